import Foundation
import TouchTrace

/// A view that scrolls its content, on two ordinary recognizers: one that delays touches, and a pan.
open class UIScrollView: UIView {
  /// Hears how it moves.
  open weak var delegate: (any UIScrollViewDelegate)?
  /// It scrolls along each axis on which this is larger than its bounds.
  open var contentSize = CGSize.zero { didSet { setNeedsDisplay() } }
  /// Whether scrolling may take a touch back from a subview.
  open var canCancelContentTouches = true
  /// Whether it can be pulled past an edge.
  open var bounces = true
  /// Whether it can be dragged up and down even if its content fits. It needs `bounces`.
  open var alwaysBounceVertical = false
  /// Whether it can be dragged sideways even if its content fits. It needs `bounces`.
  open var alwaysBounceHorizontal = false

  /// The pan that scrolls it.
  public final let panGestureRecognizer: UIPanGestureRecognizer = ScrollPanRecognizer()
  package final let delayRecognizer: UIGestureRecognizer = ScrollDelayRecognizer()
  private let panDelegate = ScrollPanDelegate()
  private lazy var scroller = Scroller(view: self)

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
    set { panGestureRecognizer.isEnabled = newValue }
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
    (
      ScrollAxis(range: scrollRange.x, length: bounds.width, bounces: bounces, alwaysBounces: alwaysBounceHorizontal),
      ScrollAxis(range: scrollRange.y, length: bounds.height, bounces: bounces, alwaysBounces: alwaysBounceVertical)
    )
  }

  /// The largest offset on each axis, which is zero if the content fits.
  final var scrollRange: CGPoint {
    let slack = { (length: CGFloat) in length > lengthTolerance ? length : 0 }
    return CGPoint(x: slack(contentSize.width - bounds.width), y: slack(contentSize.height - bounds.height))
  }

  override func handle(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?) {
    world.tracer.explain(.plain(.scrollConsumes))
  }

  override func intercept(_ touch: UITouch) -> Reason? {
    scroller.catchIfCoasting(with: touch) ? .scroll(.caught(scrollView: id)) : nil
  }

  override func objection(toDelivering touches: Set<UITouch>, to view: UIView, with event: UIEvent) -> Reason? {
    let agrees = world.tracer.call(self, .touchesShouldBegin, .object(view.id), result: Payload.flag) {
      world.tracer.explain(.plain(.scrollShouldBegin))
      return overrides?.answers[.touchesShouldBegin] ?? touchesShouldBegin(touches, with: event, in: view)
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
