import Foundation
import TouchTrace

// Without Objective-C an extension's members cannot be overridden. This file has those that can, and the stored state.

/// A rectangle on the screen that can be hit and can respond to touches.
@preconcurrency @MainActor open class UIView: UIResponder {
  /// Holds its geometry and its animations.
  public let layer: CALayer
  /// The view that it is in.
  public internal(set) weak var superview: UIView?
  /// The window at the top of this view's tree, which for a window is itself.
  public internal(set) final weak var window: UIWindow?
  /// Back to front.
  public internal(set) final var subviews: [UIView] = [] {
    didSet {
      hitIndex?.pointee.isStale = true
      pictureDidChange()
    }
  }

  /// If off, neither it nor a subview is hit.
  open var isUserInteractionEnabled = true { didSet { pictureDidChange() } }
  /// Whether it gets a second finger while it has one.
  open var isMultipleTouchEnabled = false
  /// Whether it and the window's other views cannot have touches at the same time.
  open var isExclusiveTouch = false
  /// What it is filled with. A clear view is hit like any other.
  open var backgroundColor: UIColor? {
    get { layer.backgroundColor.map(UIColor.init(cgColor:)) }
    set { layer.backgroundColor = newValue?.cgColor }
  }
  /// A number of your own, for `viewWithTag`.
  open var tag = 0
  /// What stretches when the superview changes size.
  open var autoresizingMask: AutoresizingMask = []
  /// Whether the subviews follow their `autoresizingMask`.
  open var autoresizesSubviews = true
  /// Setting it also names the view in the trace.
  open var accessibilityIdentifier: String? {
    didSet { if let accessibilityIdentifier { named(accessibilityIdentifier) } }
  }

  /// The text that is drawn in the view.
  package final var caption: Phrase? {
    didSet {
      pictureDidChange()
      invalidateLayoutInputs()
    }
  }
  /// A scene's view with no colour of its own is given one when drawn.
  package final var wantsAutomaticColor = false { didSet { pictureDidChange() } }
  package internal(set) final var recognizers: [UIGestureRecognizer] = [] { didSet { pictureDidChange() } }
  /// The controller whose root view this is.
  package internal(set) final weak var controller: UIViewController?
  /// What the touch read as in the view's last touch call, if its world keeps that.
  package internal(set) final var lastTouch: (tapCount: Int, location: CGPoint)?
  @exclusivity(unchecked) package internal(set) final var madeLayoutState: LayoutState?
  private var needsConstraintUpdate = true
  final var cachedSnapshot: ViewSnapshot?
  final var ownTint: UIColor?
  /// What has been set of the properties that are only kept.
  final var kept = KeptSettings()
  /// The control that draws it, for a label or an image view that is in no tree.
  final weak var drawer: UIView?
  final var lastSafeArea = UIEdgeInsets.zero
  @exclusivity(unchecked) nonisolated(unsafe) final var hitIndex: UnsafeMutablePointer<HitIndex>?
  @exclusivity(unchecked) final var cachedHitEntry: HitIndex.Entry?
  final let isOfStockClass: Bool

  /// A view in the current world.
  public init(frame: CGRect) {
    layer = Self.makeLayer()
    isOfStockClass = Self.isStockClass
    super.init()
    layer.back(self, in: world, frame: frame)
    if !isOfStockClass, Self.isOfApp { layer.setNeedsDisplay() }
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// A view of no size.
  public convenience override init() {
    self.init(frame: .zero)
  }

  deinit {
    hitIndex?.pointee.free()
    hitIndex?.deallocate()
  }

  // MARK: Geometry

  /// The box around it in its superview. It is set as if there were no transform.
  open var frame: CGRect {
    get { layer.frame }
    set { layer.frame = newValue }
  }

  /// Its own coordinate system.
  open var bounds: CGRect {
    get { layer.bounds }
    set { layer.bounds = newValue }
  }

  /// Where its anchor point is, in its superview.
  open var center: CGPoint {
    get { layer.position }
    set { layer.position = newValue }
  }

  /// Its transform about the anchor point.
  open var transform: CGAffineTransform {
    get { layer.affineTransform() }
    set { layer.setAffineTransform(newValue) }
  }

  /// Below 0.01, neither it nor a subview is hit.
  open var alpha: CGFloat {
    get { CGFloat(layer.opacity) }
    set { layer.opacity = Float(newValue) }
  }

  /// If on, neither it nor a subview is hit.
  open var isHidden: Bool {
    get { layer.isHidden }
    set { layer.isHidden = newValue }
  }

  /// Whether what is inside is cut off at the edges. A view's hit test ignores it.
  open var clipsToBounds: Bool {
    get { layer.masksToBounds }
    set { layer.masksToBounds = newValue }
  }

  // MARK: Hierarchy

  /// Adds a subview in front of the others.
  open func addSubview(_ view: UIView) {
    attach(view) { $0.count }
  }

  /// Adds a subview at a place counted from the back.
  open func insertSubview(_ view: UIView, at index: Int) {
    attach(view) { index.clamped(0, $0.count) }
  }

  /// Leaves its superview. Touches on it are cancelled.
  open func removeFromSuperview() {
    if superview != nil { move(to: nil) { _ in 0 } }
  }

  /// Called when a subview has been added. Does nothing.
  open func didAddSubview(_ subview: UIView) {}
  /// Called before a subview is removed. Does nothing.
  open func willRemoveSubview(_ subview: UIView) {}
  /// Called before the superview changes. Does nothing.
  open func willMove(toSuperview newSuperview: UIView?) {}
  /// Called when the superview has changed. Does nothing.
  open func didMoveToSuperview() {}
  /// Called before the window changes. Does nothing.
  open func willMove(toWindow newWindow: UIWindow?) {}
  /// Called when the window has changed. Does nothing.
  open func didMoveToWindow() {}

  /// Its controller if it is a root view, or else its superview.
  open override var next: UIResponder? { controller ?? superview }

  // MARK: Hit-testing

  /// The frontmost view in this subtree that takes a touch at the point, which is in this view's coordinates.
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    world.tracer.base(self, .hitTest, point.payload, result: Self.describeHit) {
      standardHitTest(point, with: event) { askPointInside(point, with: event) }
    }
  }

  /// Whether a point, in its own coordinates, counts as on it. By default, whether it is within the bounds.
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    world.tracer.base(self, .pointInside, point.payload, result: Payload.flag) {
      layer.geometry(in: .touch).bounds.holds(point)
    }
  }

  // MARK: Recognizers

  /// Nil if it has none.
  open var gestureRecognizers: [UIGestureRecognizer]? {
    get { recognizers.isEmpty ? nil : recognizers }
    set {
      for old in recognizers where newValue?.contains(old) != true { removeGestureRecognizer(old) }
      for new in newValue ?? [] where new.view !== self { addGestureRecognizer(new) }
      recognizers = (newValue ?? []).uniqued
    }
  }

  /// Takes the recognizer from any other view, and keeps it alive.
  open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    world.noteIfForeign(recognizer.world, id: recognizer.id)
    recognizer.view?.removeGestureRecognizer(recognizer)
    recognizers.append(recognizer)
    recognizer.view = self
  }

  /// Lets go of the recognizer, which ends its attempt.
  open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    guard recognizer.view === self else { return }
    recognizers.removeAll { $0 === recognizer }
    recognizer.view = nil
    recognizer.abandonAttempt(because: .gesture(.disabled))
  }

  /// Asked of a hit view before a recognizer takes its touch.
  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    world.tracer.base(self, .gestureRecognizerShouldBegin, .object(gestureRecognizer.id), result: Payload.flag) {
      guard refuses(gestureRecognizer) else { return true }
      world.tracer.explain(.control(.refusesOwnGesture(gestureRecognizer.id)))
      return false
    }
  }

  // MARK: Layout

  /// How far the screen's edges and the bars reach into it. Hit-testing ignores this.
  open var safeAreaInsets: UIEdgeInsets { computedSafeArea }

  /// On, it is placed by its frame. Off, it is placed by constraints.
  open var translatesAutoresizingMaskIntoConstraints: Bool {
    get { madeLayoutState?.isPlacedByFrame ?? true }
    set {
      guard newValue != madeLayoutState?.isPlacedByFrame ?? true else { return }
      layoutState.isPlacedByFrame = newValue
      invalidateLayoutInputs()
    }
  }

  /// The size that its content asks for, with `noIntrinsicMetric` on an axis that has none.
  open var intrinsicContentSize: CGSize {
    madeLayoutState?.intrinsicSize ?? naturalSize
      ?? CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric)
  }

  /// Has `intrinsicContentSize` asked for again at the next layout.
  open func invalidateIntrinsicContentSize() { invalidateLayoutInputs() }

  /// How far its frame reaches beyond the rectangle that constraints place.
  open var alignmentRectInsets: UIEdgeInsets { madeLayoutState?.alignmentInsets ?? usualAlignmentInsets }

  /// The room to keep inside its edges. It reads with the safe area added.
  open var layoutMargins: UIEdgeInsets {
    get { computedMargins }
    set {
      layoutState.margins = newValue
      world.layoutPass.noteChange()
    }
  }

  /// The size that suits its content, or else the size that it has.
  open func sizeThatFits(_ size: CGSize) -> CGSize {
    guard let natural = naturalSize else { return bounds.size }
    let insets = alignmentRectInsets
    return CGSize(
      width: natural.width < 0 ? bounds.width : natural.width + insets.left + insets.right,
      height: natural.height < 0 ? bounds.height : natural.height + insets.top + insets.bottom)
  }

  /// Takes the size that `sizeThatFits` gives.
  open func sizeToFit() {
    frame = CGRect(origin: layer.geometry.untransformedFrame.origin, size: sizeThatFits(bounds.size))
  }

  /// The size nearest to the target that its constraints allow.
  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
  }

  /// The same, with a priority for each side of the target.
  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    let measured = (self as? ListCell)?.storedContentView ?? self
    for view in subtree.reversed() { view.updateConstraintsIfNeeded() }
    return world.layout.size(
      of: measured, fitting: targetSize, priorities: [horizontalFittingPriority, verticalFittingPriority])
  }

  /// Called before its first layout, and after `setNeedsUpdateConstraints`. Does nothing.
  open func updateConstraints() {}

  /// Asks for `updateConstraints`.
  open func setNeedsUpdateConstraints() {
    needsConstraintUpdate = true
    setNeedsOwnLayout()
  }

  /// Calls `updateConstraints` now, if that has been asked for.
  open func updateConstraintsIfNeeded() {
    guard needsConstraintUpdate else { return }
    needsConstraintUpdate = false
    if let controller { controller.updateViewConstraints() } else { updateConstraints() }
  }

  /// Called before the next event or hit test when its size or subviews have changed. It applies pending constraints.
  open func layoutSubviews() {
    if world.layoutPass.solveConstraints != nil { world.layout.solveIfEdited() }
  }

  /// Asks for `layoutSubviews`, and for constrained views to be put back where their constraints say.
  open func setNeedsLayout() {
    if madeLayoutState != nil, !placesSubviews { world.layout.setNeedsFrames() }
    setNeedsOwnLayout()
  }

  /// Does the pending layout of this view and its subviews now, and solves all pending constraints.
  open func layoutIfNeeded() {
    world.layOutIfNeeded(within: self)
  }

  final func setNeedsOwnLayout() {
    if !isOfStockClass || controller != nil || placesSubviews { layer.setNeedsLayout() }
  }

  // MARK: Drawing

  /// The class of its layer.
  open class var layerClass: AnyClass { CALayer.self }
  /// Kept, and of no effect.
  open class var requiresConstraintBasedLayout: Bool { false }

  /// The colour of its template images and titles. Unless it is set, its superview's.
  open var tintColor: UIColor! {
    get { ownTint ?? superview?.tintColor ?? .systemBlue }
    set {
      ownTint = newValue
      spreadTint()
    }
  }

  /// How its picture is fitted to a new size, and an image to an image view.
  open var contentMode = ContentMode.scaleToFill {
    didSet { (layer.contentsGravity, layer.needsDisplayOnBoundsChange) = (contentMode.gravity, contentMode == .redraw) }
  }

  /// Its size classes, scale and kind of device.
  open var traitCollection: UITraitCollection { UITraitCollection(world.device) }

  /// Draws it, in the current context. It is called once it has a size, and after `setNeedsDisplay`. Does nothing.
  open func draw(_ rect: CGRect) {}

  /// Makes the context current, and calls `draw(_:)`.
  open func draw(_ layer: CALayer, in ctx: CGContext) {
    ctx.asCurrent { draw(bounds) }
  }

  /// Asks for `draw(_:)` after the next layout.
  open func setNeedsDisplay() {
    layer.setNeedsDisplay()
  }

  /// The same: all of it is drawn again.
  open func setNeedsDisplay(_ rect: CGRect) {
    setNeedsDisplay()
  }

  /// Calls `layoutSubviews`, and its controller's methods around that.
  open func layoutSublayers(of layer: CALayer) {
    layOut()
  }

  /// Called when its tint has changed. Does nothing.
  open func tintColorDidChange() {}
  /// Called before a layout in which the safe area is another than in the last. Does nothing.
  open func safeAreaInsetsDidChange() {}
  /// Called when the device has turned or changed. Does nothing.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  // MARK: What stock subclasses add

  /// What the view shows besides its background.
  var content: ViewContent { .plain }
  /// A cause, besides those of any view, for `hitTest` to answer nil at once.
  var ownIneligibility: Ineligibility? { nil }
  /// How it is drawn, if it is one of UIKit's own views.
  var ownLook: Look? { nil }
  /// What it draws, if the app has given it an image, a font or a colour. Nil leaves that to the stand-in.
  var ownMarks: [Mark]? { nil }
  /// The rule that says why a touch ends here, for one of UIKit's own views.
  var ruleOfHit: Rule? { nil }
  /// The intrinsic size of a stock view that has one.
  var naturalSize: CGSize? { nil }
  var usualAlignmentInsets: UIEdgeInsets { .zero }
  func usualHugging(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority { .defaultLow }
  /// Whether its height depends on its width, as `sizeThatFits` says.
  var wrapsText: Bool { false }
  var baselines: (belowTop: CGFloat, aboveBottom: CGFloat) { (0, 0) }
  /// Most stock views do nothing in layout, and are spared it.
  var placesSubviews: Bool { false }
  /// Whether it is one of UIKit's classes, and still has a hit test of its own.
  class var overridesHitTesting: Bool { false }
  var startsWithInteractionOff: Bool { false }
  override var hostWindow: UIWindow? { window }

  override func traitsDidChange() { pictureDidChange() }

  func refuses(_ recognizer: UIGestureRecognizer) -> Bool { false }

  /// Told of a touch that lands in this subtree. A reason keeps it from the subviews and their recognizers.
  func intercept(_ touch: UITouch) -> Reason? { nil }

  /// Asked before a descendant gets began. A reason keeps the touches from it.
  func objection(toDelivering touches: Set<UITouch>, to view: UIView, with event: UIEvent) -> Reason? { nil }

  func boundsDidChange(from old: CGRect) {
    if old.size != bounds.size { setNeedsOwnLayout() }
  }
}
