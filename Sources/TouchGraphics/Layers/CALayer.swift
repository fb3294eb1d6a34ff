import Foundation
import TouchTrace

// Without Objective-C an extension's members cannot be overridden. This file has those that can, and the state behind them.

/// A rectangle that is drawn, and the geometry of a view. The model layer holds what code has set; `presentation()` gives what is drawn.
@preconcurrency @MainActor open class CALayer: NSObject {
  /// Nil until it is in a view's tree.
  private(set) final var host: (any LayerHost)?
  package final weak var owner: (any LayerOwner)?
  /// Back to front.
  package private(set) final var children: [CALayer] = []
  /// How many of those back no view.
  package private(set) final var plainChildCount = 0
  private final weak var parent: CALayer?
  /// When it came into a world. A layer does not animate by itself before it has been drawn.
  private final var arrival = Ticks.zero
  private final var isWaitingForLayout = false
  private final var needsDrawing = false
  final var madeLooks: LayerLooks?
  /// The layer whose mask it is.
  final weak var masked: CALayer?
  /// What `add` was last given under each key.
  private final var added: [String: CAAnimation] = [:]
  /// Added before it had a clock to run them on.
  private final var waitingAnimations: [(animation: CAAnimation, key: String?)] = []
  /// Set on a presentation layer only.
  private let modelLayer: CALayer?

  @exclusivity(unchecked) package final var geometry = LayerGeometry() {
    didSet {
      drawn = nil
      didChange()
      guard geometry.bounds != oldValue.bounds else { return }
      owner?.layerBoundsDidChange(from: oldValue.bounds)
      guard geometry.bounds.size != oldValue.bounds.size else { return }
      if owner == nil { setNeedsLayout() }
      if madeLooks?.needsDisplayOnBoundsChange == true || (needsDrawing && oldValue.bounds.isEmpty) {
        scheduleDisplay()
      }
    }
  }
  @exclusivity(unchecked) package final var tracks: [AnimationTrack] = [] {
    didSet {
      drawn = nil
      didChange()
    }
  }
  package final var paint = LayerPaint() { didSet { didChange() } }
  /// The last geometry that its tracks gave, since the hit tests of one instant all ask for the same.
  @exclusivity(unchecked) final var drawn: (time: Int, geometry: LayerGeometry)?

  /// The order of drawing. A view's hit test ignores it.
  open var zPosition: CGFloat = 0 { didSet { didChange() } }
  /// Whether it and its sublayers are left out of the picture.
  open var isHidden = false { didSet { didChange() } }
  /// Whether what is inside is cut off at the edges. A view's hit test ignores it.
  open var masksToBounds = false { didSet { didChange() } }
  /// Rounds the picture. A view's hit test ignores it.
  open var cornerRadius: CGFloat {
    get { paint.cornerRadius }
    set { change([.cornerRadius]) { paint.cornerRadius = newValue } }
  }

  /// A layer of no size, which backs no view.
  public override init() {
    modelLayer = nil
  }

  /// The same. It is here so that subclasses compile: a presentation layer is always a plain `CALayer`.
  public init(layer: Any) {
    modelLayer = nil
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// Makes it a view's.
  package final func back(_ view: any LayerOwner, in host: any LayerHost, frame: CGRect) {
    self.host = host
    geometry.untransformedFrame = frame
    owner = view
  }

  private init(presenting model: CALayer) {
    modelLayer = model
    super.init()
    host = model.host
    paint = model.drawnPaint
    geometry = model.geometry(in: .drawn)
    zPosition = model.zPosition
    isHidden = model.isHidden
    masksToBounds = model.masksToBounds
  }

  /// Where the anchor point is, in the superlayer.
  open var position: CGPoint {
    get { geometry.position }
    set { change(Channel.position) { geometry.position = newValue } }
  }

  /// Its own coordinate system.
  open var bounds: CGRect {
    get { geometry.bounds }
    set { change(Channel.bounds) { geometry.bounds = newValue.standardized } }
  }

  /// The point that it turns about, from 0 to 1 on each axis.
  open var anchorPoint: CGPoint {
    get { geometry.anchorPoint }
    set { geometry.anchorPoint = newValue }
  }

  /// Reads as the box around the transformed layer; is set as if there were no transform.
  open var frame: CGRect {
    get { geometry.frame }
    set { change(Channel.position + Channel.bounds) { geometry.untransformedFrame = newValue } }
  }

  /// From 0 for invisible to 1 for opaque.
  open var opacity: Float {
    get { geometry.opacity }
    set { change([.opacity]) { geometry.opacity = newValue } }
  }

  /// Its transform about the anchor point.
  open func affineTransform() -> CGAffineTransform { geometry.transform }

  /// Sets the transform.
  open func setAffineTransform(_ transform: CGAffineTransform) {
    change(Channel.transform) { geometry.transform = transform }
  }

  /// What it is filled with.
  open var backgroundColor: CGColor? {
    get { paint.color.map(CGColor.init) }
    set { change(Channel.color) { paint.color = newValue?.color } }
  }

  /// The view that this layer backs.
  open var delegate: AnyObject? { model().owner }
  /// The layer that it is in.
  open var superlayer: CALayer? { model().parent.flatMap(counterpart) }

  /// Back to front. The layers of its view's subviews are among them.
  open var sublayers: [CALayer]? {
    get { model().children.isEmpty ? nil : model().children.compactMap(counterpart) }
    set {
      for old in children { old.removeFromSuperlayer() }
      for (index, new) in (newValue ?? []).enumerated() { insertSublayer(new, at: UInt32(index)) }
    }
  }

  /// Adds a layer in front of the others. It is drawn, and takes no touches.
  open func addSublayer(_ layer: CALayer) {
    insertSublayer(layer, at: .max)
  }

  /// Adds a layer at a place counted from the back. A view's layer goes only where its view does.
  open func insertSublayer(_ layer: CALayer, at index: UInt32) {
    guard layer.owner == nil, !sequence(first: self, next: \.parent).contains(where: { $0 === layer }) else { return }
    layer.detach()
    attach(layer, at: min(Int(index), children.count))
    if let host { layer.enter(host) }
    didChange()
  }

  /// Adds a layer just behind another, or with nil behind all.
  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    insertSublayer(layer, at: UInt32(children.filter { $0 !== layer }.firstIndex { $0 === sibling } ?? 0))
  }

  /// Adds a layer just in front of another, or with nil in front of all.
  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    insertSublayer(
      layer, at: children.filter { $0 !== layer }.firstIndex { $0 === sibling }.map { UInt32($0 + 1) } ?? .max)
  }

  /// Puts a layer in another's place.
  open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
    insertSublayer(newLayer, above: oldLayer)
    oldLayer.removeFromSuperlayer()
  }

  /// Leaves its superlayer, unless it is a view's.
  open func removeFromSuperlayer() {
    guard owner == nil else { return }
    didChange()
    detach()
  }

  /// Asks for `layoutSublayers` before the next event or picture.
  open func setNeedsLayout() {
    guard !isWaitingForLayout, let host else { return }
    isWaitingForLayout = true
    host.layoutPass.add(self)
  }

  /// Called when its size has changed or layout was asked for. A view's layer has its view lay out.
  open func layoutSublayers() {
    owner?.layOutLayer()
  }

  /// Does the pending layout of this layer and those inside it now.
  open func layoutIfNeeded() {
    host?.layoutPass.run(within: self) { _ in }
  }

  /// Asks for `display` after the next layout.
  open func setNeedsDisplay() {
    if !needsDrawing { scheduleDisplay() }
  }

  /// Calls `display` now, if that has been asked for. A layer of no size waits until it has one.
  open func displayIfNeeded() {
    guard needsDrawing, !bounds.isEmpty else { return }
    display()
    needsDrawing = false
  }

  /// Records what `draw(in:)` draws as its contents.
  open func display() {
    let context = CGContext(bounds: bounds, scale: contentsScale)
    draw(in: context)
    guard !context.marks.isEmpty || contents != nil, let image = context.makeImage() else { return }
    contents = CGImage(
      [.group(clip: .rect(CGRect(origin: .zero, size: image.size)), image.marks)], size: image.size,
      scale: contentsScale)
  }

  /// Draws its contents. A view's layer has its view do that.
  open func draw(in ctx: CGContext) {
    owner?.draw(self, in: ctx)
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
    if let key { added[key] = animation }
    guard let host else { return waitingAnimations.append((animation, key)) }
    host.start(animation, on: self, key: key)
  }

  /// Takes an animation away, so that the picture jumps to the model.
  open func removeAnimation(forKey key: String) {
    waitingAnimations.removeAll { $0.key == key }
    host?.removeTracks(from: self) { $0.key == key }
  }

  /// Takes every animation away.
  open func removeAllAnimations() {
    waitingAnimations = []
    host?.removeTracks(from: self) { _ in true }
  }

  /// The animation that was added under a key, while it lasts.
  open func animation(forKey key: String) -> CAAnimation? { tracks.contains { $0.key == key } ? added[key] : nil }

  /// The keys of its animations, or nil if it has none.
  open func animationKeys() -> [String]? {
    let keys = tracks.compactMap(\.key)
    return keys.isEmpty ? nil : keys
  }

  /// What a subclass draws over its contents.
  var ownMarks: [Mark] { [] }
  /// What it covers, as a mask.
  var silhouette: Outline { Outline(bounds, radii: CGSize(width: cornerRadius, height: cornerRadius)) }
  var isEvenOdd: Bool { false }

  /// Puts a view's layer behind another, or with nil in front of all.
  package final func attach(_ layer: CALayer, behind next: CALayer?) {
    layer.detach()
    attach(layer, at: next.flatMap { next in children.lastIndex { $0 === next } } ?? children.count)
  }

  package final func detach() {
    guard let parent, let index = parent.children.lastIndex(where: { $0 === self }) else { return }
    parent.children.remove(at: index)
    if owner == nil { parent.plainChildCount -= 1 }
    self.parent = nil
  }

  final func performLayout() {
    layoutSublayers()
    // Cleared afterwards, so that a layout that resizes its own layer does not ask for another.
    isWaitingForLayout = false
  }

  private func attach(_ layer: CALayer, at index: Int) {
    children.insert(layer, at: index)
    if layer.owner == nil { plainChildCount += 1 }
    layer.parent = self
  }

  private func scheduleDisplay() {
    needsDrawing = true
    host?.layoutPass.afterwards.append { [weak self] in self?.displayIfNeeded() }
  }

  private func enter(_ newHost: any LayerHost) {
    guard host !== newHost else { return }
    (host, arrival) = (newHost, newHost.animationTime)
    setNeedsLayout()
    if needsDrawing { scheduleDisplay() }
    for (animation, key) in waitingAnimations { newHost.start(animation, on: self, key: key) }
    waitingAnimations = []
    for child in children { child.enter(newHost) }
  }

  final func didChange() {
    if let owner { owner.layerDidChange() } else { (parent ?? masked)?.didChange() }
  }

  /// The layer's counterpart in this layer's tree, be that the model or the presentation tree.
  private func counterpart(_ layer: CALayer) -> CALayer? { modelLayer == nil ? layer : layer.presentation() }

  private func change(_ channels: [Channel], _ edit: () -> Void) {
    guard modelLayer == nil, let host else { return edit() }
    if owner != nil {
      host.layerWillChange(self, channels: channels)
      edit()
    } else if parent != nil, host.animationTime > arrival,
      !Channel.keys.contains(where: { $0.channels[0] == channels[0] && actions?[$0.key] != nil })
    {
      host.animateImplicitly(self, channels: channels, edit)
    } else {
      edit()
    }
  }
}
