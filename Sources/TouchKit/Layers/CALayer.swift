import Foundation

/// The geometry of a view. The model layer holds what code has set; `presentation()` gives what is drawn.
@MainActor open class CALayer {
  let world: World
  weak var view: UIView?
  /// Set on a presentation layer only.
  private let modelLayer: CALayer?

  @exclusivity(unchecked) package final var geometry = LayerGeometry() {
    didSet {
      view?.setNeedsDisplay()
      guard geometry.bounds != oldValue.bounds else { return }
      view?.resizeSubviews(from: oldValue.bounds.size)
      view?.boundsDidChange(from: oldValue.bounds)
    }
  }
  @exclusivity(unchecked) package internal(set) final var tracks: [AnimationTrack] = [] {
    didSet { view?.setNeedsDisplay() }
  }

  /// The order of drawing. A view's hit test ignores it.
  open var zPosition: CGFloat = 0 { didSet { view?.setNeedsDisplay() } }
  /// Whether it and its sublayers are left out of the picture.
  open var isHidden = false { didSet { view?.setNeedsDisplay() } }
  /// Whether what is inside is cut off at the edges. A view's hit test ignores it.
  open var masksToBounds = false { didSet { view?.setNeedsDisplay() } }
  /// Rounds the picture. A view's hit test ignores it.
  open var cornerRadius: CGFloat = 0 { didSet { view?.setNeedsDisplay() } }

  init(world: World) {
    self.world = world
    modelLayer = nil
  }

  private init(presenting model: CALayer) {
    world = model.world
    modelLayer = model
    geometry = model.geometry(in: .drawn)
    zPosition = model.zPosition
    isHidden = model.isHidden
    masksToBounds = model.masksToBounds
    cornerRadius = model.cornerRadius
  }

  /// Where the anchor point is, in the superlayer.
  open var position: CGPoint {
    get { geometry.position }
    set { change(Channel.position) { $0.position = newValue } }
  }

  /// Its own coordinate system.
  open var bounds: CGRect {
    get { geometry.bounds }
    set { change(Channel.bounds) { $0.bounds = newValue.standardized } }
  }

  /// The point that it turns about, from 0 to 1 on each axis.
  open var anchorPoint: CGPoint {
    get { geometry.anchorPoint }
    set { geometry.anchorPoint = newValue }
  }

  /// Reads as the box around the transformed layer; is set as if there were no transform.
  open var frame: CGRect {
    get { geometry.frame }
    set { change(Channel.position + Channel.bounds) { $0.untransformedFrame = newValue } }
  }

  /// From 0 for invisible to 1 for opaque.
  open var opacity: Float {
    get { geometry.opacity }
    set { change([.opacity]) { $0.opacity = newValue } }
  }

  /// Its transform about the anchor point.
  open func affineTransform() -> CGAffineTransform { geometry.transform }

  /// Sets the transform.
  open func setAffineTransform(_ transform: CGAffineTransform) {
    change(Channel.transform) { $0.transform = transform }
  }

  /// Its view's background.
  open var backgroundColor: CGColor? {
    get { model().view?.backgroundColor?.cgColor }
    set { view?.backgroundColor = newValue.map(UIColor.init(cgColor:)) }
  }

  /// The view that this layer backs.
  open var delegate: AnyObject? { model().view }

  /// The layer of its view's superview.
  open var superlayer: CALayer? { (model().view?.superview?.layer).flatMap(counterpart) }

  /// The layers of its view's subviews, back to front.
  open var sublayers: [CALayer]? {
    let layers = model().view?.subviews.compactMap { counterpart($0.layer) } ?? []
    return layers.isEmpty ? nil : layers
  }

  /// A copy of the layer with the values that are on the screen now.
  open func presentation() -> CALayer? { modelLayer == nil ? CALayer(presenting: self) : self }

  /// The layer that a presentation layer is a copy of, or else itself.
  open func model() -> CALayer { modelLayer ?? self }

  /// Whether a point is within the bounds.
  open func contains(_ point: CGPoint) -> Bool { bounds.holds(point) }

  /// The frontmost layer under a point that is in the superlayer's coordinates.
  open func hitTest(_ point: CGPoint) -> CALayer? {
    guard !isHidden, let local = geometry.fromSuperlayer(point) else { return nil }
    let isInside = contains(local)
    guard isInside || !masksToBounds else { return nil }
    for sublayer in (sublayers ?? []).sorted(by: { $0.zPosition < $1.zPosition }).reversed() {
      if let found = sublayer.hitTest(local) { return found }
    }
    return isInside ? self : nil
  }

  /// Converts to another layer's coordinates, or with nil to the screen's.
  open func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    point.applying(Self.mapping(from: self, to: layer, in: .model))
  }

  /// Converts from another layer's coordinates, or with nil from the screen's.
  open func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    point.applying(Self.mapping(from: layer, to: self, in: .model))
  }

  /// The box around a rectangle, in the other's coordinates.
  open func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect {
    rect.applying(Self.mapping(from: self, to: layer, in: .model))
  }

  /// The box around the other's rectangle, in this one's coordinates.
  open func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect {
    rect.applying(Self.mapping(from: layer, to: self, in: .model))
  }

  /// Starts an animation of the picture alone. It replaces one with the same key.
  open func add(_ animation: CAAnimation, forKey key: String?) {
    animation.start(on: self, key: key)
  }

  /// Takes an animation away, so that the picture jumps to the model.
  open func removeAnimation(forKey key: String) {
    world.animations.removeTracks(from: self) { $0.key == key }
  }

  /// Takes every animation away.
  open func removeAllAnimations() {
    world.animations.removeTracks(from: self) { _ in true }
  }

  /// The keys of its animations, or nil if it has none.
  open func animationKeys() -> [String]? {
    let keys = tracks.compactMap(\.key)
    return keys.isEmpty ? nil : keys
  }

  /// The layer's counterpart in this layer's tree, be that the model or the presentation tree.
  private func counterpart(_ layer: CALayer) -> CALayer? { modelLayer == nil ? layer : layer.presentation() }

  private func change(_ channels: [Channel], _ edit: (inout LayerGeometry) -> Void) {
    if modelLayer == nil { world.animations.layerWillChange(self, channels: channels) }
    edit(&geometry)
  }
}
