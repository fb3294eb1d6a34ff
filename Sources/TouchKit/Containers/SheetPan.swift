import Foundation
import TouchGraphics
import TouchTrace

/// The pan that moves a sheet, and after it the content of a scroll view that it has raised.
final class SheetPan: UIPanGestureRecognizer {
  private static let flickSpeed: CGFloat = 1000

  weak var sheet: UISheetPresentationController?
  private var startTop: CGFloat = 0
  /// The scroll view whose upward drag this has taken, and whether its content has started to move.
  private weak var content: UIScrollView?
  private var isScrolling = false

  init(of controller: UIViewController) {
    super.init(target: nil, action: nil)
    identity = Identity(part: "pan", of: controller, className: "UIPanGestureRecognizer")
    delaysTouchesEnded = false
    addAction { [unowned self] _ in follow() }
  }

  override var rule: Rule { .sheetPan }
  override var progress: GestureProgress? { .travel(abs(travel.y), needed: Self.threshold) }

  override func thresholdReached() -> CGPoint? { super.thresholdReached().flatMap { $0.y == 0 ? nil : $0 } }

  override func clearReadings() {
    super.clearReadings()
    content = nil
    isScrolling = false
  }

  /// Why a scroll view inside the sheet must leave it a drag, if it must.
  func claim(dragOf view: UIScrollView, isUpward: Bool) -> Reason? {
    guard let sheet, isUndecided else { return nil }
    let canRise = sheet.prefersScrollingExpandsWhenScrolledToEdge && sheet.detent != sheet.stops.last
    guard isUpward ? canRise : view.axes.y.isAtEdge(view.contentOffset.y, pulling: -1) else { return nil }
    if isUpward, content == nil { content = view }
    return .container(.sheetTakesDrag(from: view.id, isUpward: isUpward))
  }

  private func follow() {
    guard let sheet, let owner = sheet.owner, owner.presenter?.presentation?.phase == .shown else {
      return isScrolling ? content?.scroller.release(velocity: .zero) ?? () : ()
    }
    if state == .began { startTop = sheet.top(at: sheet.detent) }
    let (wanted, highest) = (startTop + translation(in: nil).y, sheet.top(at: sheet.stops.last ?? .large))
    if let content, isScrolling || wanted < highest {
      if !isScrolling { content.scroller.beginDrag(along: .y) }
      isScrolling = true
      content.scroller.drag(to: CGPoint(x: 0, y: wanted - highest))
    }
    sheet.draggedTop = isScrolling ? highest : max(wanted, highest)
    guard !state.isActive else { return }
    let speed = state == .ended ? velocity(in: nil).y : 0
    if isScrolling { content?.scroller.release(velocity: CGPoint(x: 0, y: -speed)) }
    release(sheet, of: owner, speed: isScrolling ? 0 : speed)
  }

  private func release(_ sheet: UISheetPresentationController, of owner: UIViewController, speed: CGFloat) {
    let from = sheet.draggedTop ?? startTop
    let stop = state == .ended ? stop(of: sheet, from: from, speed: speed) : sheet.detent
    world.tracer.overrule(.container(.sheetReleased(dismisses: stop == nil, speed: speed)))
    if stop == nil {
      guard !sheet.mayBeDismissed else { return sheet.dismissByUser() }
      world.tracer.scope(owner.subject, .didAttemptToDismiss, because: .plain(.sheetModal)) {
        sheet.delegate?.presentationControllerDidAttemptToDismiss(sheet)
      }
    }
    if case let detent = stop ?? sheet.stops[0], detent != sheet.detent {
      sheet.selectedDetentIdentifier = detent
      (sheet.delegate as? any UISheetPresentationControllerDelegate)?
        .sheetPresentationControllerDidChangeSelectedDetentIdentifier(sheet)
    }
    owner.runTransition(duration: from == sheet.top(at: sheet.detent) ? 0 : Presentation.duration) { share in
      if !owner.isBeingDismissed {
        sheet.draggedTop = share < 1 ? from + (sheet.top(at: sheet.detent) - from) * share : nil
      }
    } completion: {
    }
  }

  /// Nil is off the screen.
  private func stop(of sheet: UISheetPresentationController, from top: CGFloat, speed: CGFloat)
    -> UISheetPresentationController.Detent.Identifier?
  {
    let stops: [(detent: UISheetPresentationController.Detent.Identifier?, top: CGFloat)] =
      sheet.stops.reversed().map { (detent: Optional($0), top: sheet.top(at: $0)) } + [
        (nil, sheet.container.bounds.maxY)
      ]
    if speed >= Self.flickSpeed - 1e-6 { return stops.first { $0.top > top + lengthTolerance }?.detent }
    if speed <= 1e-6 - Self.flickSpeed, sheet.stops.count > 1 {
      return (stops.last { $0.top < top - lengthTolerance } ?? stops[0]).detent
    }
    return stops.min { abs($0.top - top) < abs($1.top - top) - lengthTolerance }?.detent
  }
}
