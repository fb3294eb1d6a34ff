import Foundation
import TouchTrace

/// A view that scrolls its content, on two ordinary recognizers: one that delays touches, and a pan.
open class UIScrollView: UIView {
  /// When the safe area is added to a scroll view's insets.
  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    /// The first two act as `never` here.
    case automatic, scrollableAxes, never, always
  }

  /// Kept. No indicator is drawn.
  open var showsVerticalScrollIndicator = true
  /// Kept. No indicator is drawn.
  open var showsHorizontalScrollIndicator = true
  /// Kept. No indicator is drawn.
  open var scrollIndicatorInsets = UIEdgeInsets.zero
  /// Whether the safe area is added to its insets. Here only `always` does that.
  open var contentInsetAdjustmentBehavior = ContentInsetAdjustmentBehavior.automatic {
    didSet { takesInsetFromSafeArea = contentInsetAdjustmentBehavior == .always }
  }
  /// Kept. The status bar cannot be tapped.
  open var scrollsToTop = true

  /// Hears how it moves.
  open weak var delegate: (any UIScrollViewDelegate)?
  /// It scrolls along each axis on which this is larger than its bounds.
  open var contentSize = CGSize.zero { didSet { pictureDidChange() } }
  /// Whether scrolling may take a touch back from a subview.
  open var canCancelContentTouches = true
  /// Whether it can be pulled past an edge.
  open var bounces = true
  /// Whether it can be dragged up and down even if its content fits. It needs `bounces`.
  open var alwaysBounceVertical = false
  /// Whether it can be dragged sideways even if its content fits. It needs `bounces`.
  open var alwaysBounceHorizontal = false

  /// Whether it comes to rest on multiples of its size.
  open var isPagingEnabled = false
  /// Whether a drag that sets out close to an axis keeps to it.
  open var isDirectionalLockEnabled = false
  /// Whether its inset above and below follows its safe area, as that of a storyboard's scroll view does.
  package final var takesInsetFromSafeArea = false { didSet { setNeedsLayout() } }
  /// Further room to scroll to on each side. The safe area is not added to it.
  open var contentInset = UIEdgeInsets.zero {
    didSet {
      let offset = contentOffset
      contentOffset = CGPoint(
        x: offset.x == -oldValue.left ? 0 - contentInset.left : offset.x,
        y: offset.y == -oldValue.top ? 0 - contentInset.top : offset.y)
    }
  }
  /// It zooms if this is below the maximum, and the delegate has a view for zooming.
  open var minimumZoomScale: CGFloat = 1 { didSet { zoomer.limitsDidChange() } }
  /// The most that it zooms to.
  open var maximumZoomScale: CGFloat = 1 { didSet { zoomer.limitsDidChange() } }
  /// Whether a pinch can go past those two.
  open var bouncesZoom = true
  /// The pan that scrolls it.
  public final let panGestureRecognizer: UIPanGestureRecognizer = ScrollPanRecognizer()
  package final let delayRecognizer: UIGestureRecognizer = ScrollDelayRecognizer()
  private let panDelegate = ScrollPanDelegate()
  /// What a scene has in place of the delegate's `viewForZooming`.
  package final weak var assignedZoomView: UIView?
  final lazy var scroller = Scroller(view: self)
  final lazy var zoomer = Zoomer(view: self)

  /// A scroll view with no content.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
    isMultipleTouchEnabled = true
    addGestureRecognizer(delayRecognizer)
    addGestureRecognizer(panGestureRecognizer)
    panGestureRecognizer.delaysTouchesEnded = false
    panGestureRecognizer.addAction { [weak self] _ in self?.scroller.followPan() }
    nameRecognizers()
    guard !isOfStockClass else { return }
    // On iOS a scroll view is its pan's delegate, which is how a subclass has a say in it.
    panGestureRecognizer.delegate = self as? any UIGestureRecognizerDelegate ?? panDelegate
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// The origin of the bounds.
  open var contentOffset: CGPoint {
    get { bounds.origin }
    set { bounds.origin = newValue }
  }

  /// Whether its pan is enabled.
  open var isScrollEnabled: Bool {
    get { panGestureRecognizer.isEnabled }
    set {
      panGestureRecognizer.isEnabled = newValue
      invalidateLayoutInputs()
    }
  }

  /// Whether subviews wait up to 0.15 s for began.
  open var delaysContentTouches: Bool {
    get { delayRecognizer.isEnabled }
    set { delayRecognizer.isEnabled = newValue }
  }

  /// Sets the offset at once, whatever `animated` says, which also stops a coast.
  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
    scroller.stopCoasting(self)
    self.contentOffset = contentOffset
  }

  /// The same as `contentInset`.
  open var adjustedContentInset: UIEdgeInsets { contentInset }

  /// Scrolls at once, just far enough to show a rectangle of the content.
  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    let (seen, (x, y)) = (bounds.inset(by: contentInset), axes)
    let shift = CGPoint(
      x: min(rect.minX - seen.minX, max(rect.maxX - seen.maxX, 0)),
      y: min(rect.minY - seen.minY, max(rect.maxY - seen.maxY, 0)))
    setContentOffset(
      CGPoint(x: x.clamped(contentOffset.x + shift.x), y: y.clamped(contentOffset.y + shift.y)), animated: animated)
  }

  /// The scale of the view for zooming. Setting it keeps the middle of what is seen in place.
  open var zoomScale: CGFloat {
    get { zoomer.scale }
    set { zoomer.zoom(to: newValue, keepingMiddle: true) }
  }

  /// Sets it at once, whatever `animated` says.
  open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }

  /// Zooms at once, so that a rectangle of the view for zooming fills the bounds.
  open func zoom(to rect: CGRect, animated: Bool) {
    zoomer.zoom(to: min(bounds.width / rect.width, bounds.height / rect.height), centring: rect.middle)
  }

  /// The pinch that zooms it, while there is room between the two scales.
  open var pinchGestureRecognizer: UIPinchGestureRecognizer? { zoomer.pinch.view == nil ? nil : zoomer.pinch }
  /// Whether fingers are zooming it.
  open var isZooming: Bool { zoomer.isZooming }

  /// Sets the scale as a scene does, with no change to the offset.
  package final func startZoomed(at scale: CGFloat) { zoomer.zoom(to: scale, keepingMiddle: false) }

  /// Called when its size, offset or subviews have changed.
  open override func layoutSubviews() {
    super.layoutSubviews()
    guard takesInsetFromSafeArea, case let safe = safeAreaInsets,
      safe.top != contentInset.top || safe.bottom != contentInset.bottom
    else { return }
    contentInset = UIEdgeInsets(top: safe.top, left: 0, bottom: safe.bottom, right: 0)
  }

  package override func part(named name: String) -> (any Traceable)? {
    switch name {
    case "pan": panGestureRecognizer
    case "delay": delayRecognizer
    case "pinch": zoomer.pinch
    default: listItems?.swiper.part(named: name)
    }
  }

  /// Whether a finger is down that may scroll it, or is scrolling it.
  open var isTracking: Bool { !panGestureRecognizer.attempt.fingers.isEmpty }
  /// Whether a finger is scrolling it.
  open var isDragging: Bool { panGestureRecognizer.attempt.state.isActive }
  /// Whether it is coasting.
  open var isDecelerating: Bool { scroller.isCoasting }

  /// Asked before content gets began. Returning false keeps the touches from it.
  open func touchesShouldBegin(_ touches: Set<UITouch>, with event: UIEvent?, in view: UIView) -> Bool {
    world.tracer.base(self, .touchesShouldBegin, .object(view.id), result: Payload.flag) { true }
  }

  /// Asked before a scroll takes a touch back from content.
  open func touchesShouldCancel(in view: UIView) -> Bool {
    world.tracer.base(self, .touchesShouldCancel, .object(view.id), result: Payload.flag) { !(view is UIControl) }
  }

  override var content: ViewContent { .scroll(contentSize: contentSize) }

  final var axes: (x: ScrollAxis, y: ScrollAxis) {
    let range = { (least: CGFloat, most: CGFloat) in
      least.isFinite ? least...(most > least + lengthTolerance ? most : least) : 0...0
    }
    let (inset, size) = (contentInset, bounds.size)
    return (
      ScrollAxis(
        range: range(0 - inset.left, contentSize.width + inset.right - size.width), length: size.width,
        bounces: bounces, alwaysBounces: alwaysBounceHorizontal),
      ScrollAxis(
        range: range(0 - inset.top, contentSize.height + inset.bottom - size.height), length: size.height,
        bounces: bounces, alwaysBounces: alwaysBounceVertical)
    )
  }

  override var placesSubviews: Bool { true }

  override func handle(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?) {
    world.tracer.explain(.plain(.scrollConsumes))
  }

  override func intercept(_ touch: UITouch) -> Reason? {
    scroller.catchIfCoasting(with: touch) ? .scroll(.caught(scrollView: id)) : listItems?.swiper.intercept(touch)
  }

  override func objection(toDelivering touches: Set<UITouch>, to view: UIView, with event: UIEvent) -> Reason? {
    let agrees = world.tracer.call(self, .touchesShouldBegin, .object(view.id), result: Payload.flag) {
      world.tracer.explain(.plain(.scrollShouldBegin))
      return overrides?.answers[.touchesShouldBegin]?(.init(touch: touches.inFingerOrder.first))
        ?? touchesShouldBegin(touches, with: event, in: view)
    }
    return agrees ? nil : .scroll(.contentRefused(scrollView: id))
  }

  override func boundsDidChange(from old: CGRect) {
    setNeedsLayout()
    guard old.origin != contentOffset else { return }
    world.tracer.scope(subject, .didScroll) { delegate?.scrollViewDidScroll(self) }
  }

  private func nameRecognizers() {
    delayRecognizer.identity = Identity(
      className: "UIScrollViewDelayedTouchesBeganGestureRecognizer", role: .scrollDelay)
    panGestureRecognizer.identity = Identity(className: "UIScrollViewPanGestureRecognizer", role: .scrollPan)
    delayRecognizer.identity.derivedID = { [weak self] in self?.id.part("delay") }
    panGestureRecognizer.identity.derivedID = { [weak self] in self?.id.part("pan") }
  }
}
