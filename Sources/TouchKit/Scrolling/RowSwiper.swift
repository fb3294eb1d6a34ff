import Foundation
import TouchGraphics
import TouchTrace

/// Draws a list's row aside to show its swipe actions.
@MainActor package final class RowSwiper {
  private struct Row {
    let cell: ListCell
    let path: IndexPath
    let configuration: UISwipeActionsConfiguration
  }

  private static let buttonWidth: CGFloat = 74
  private static let settlingTime: TimeInterval = 0.25

  /// What a scene has in place of the delegate's answer.
  package var assignedActions: [UIContextualAction] = []
  private unowned let list: UIScrollView
  private var row: Row?
  private var isOpen = false
  private var hasPan = false
  /// How far the row is drawn aside.
  private var shown: CGFloat = 0
  private var settling: Tween?
  private weak var closingTouch: UITouch?
  private lazy var pullView = list.makePart("actions", "UISwipeActionPullView")
  private lazy var pan = list.world.enter { RowPan(of: list, swiper: self) }

  init(list: UIScrollView) {
    self.list = list
  }

  func part(named name: String) -> (any Traceable)? { name == "swipe" ? pan : name == "actions" ? pullView : nil }

  func isOnlyClosing(_ touch: UITouch) -> Bool { closingTouch === touch }

  /// Told of every touch that lands in the list.
  func intercept(_ touch: UITouch) -> Reason? {
    // A list with no swipe actions is spared the recognizer.
    if !hasPan, row(at: touch.location(in: list)) != nil {
      hasPan = true
      list.addGestureRecognizer(pan)
    }
    guard isOpen, touch.view?.isDescendant(of: pullView) != true else { return nil }
    closingTouch = touch
    settle(open: false)
    return .scroll(.rowOnlyClosed(list: list.id))
  }

  /// Puts the row back at once if its cell has left the list.
  func cellsDidChange() {
    guard let row, row.cell.superview !== list || row.cell.indexPath != row.path else { return }
    settling?.cancel()
    putAway()
  }

  fileprivate func admits(_ touch: UITouch) -> Bool { !isOpen && closingTouch !== touch }

  /// Returns false if there is no row with actions at that point of the list.
  fileprivate func choose(rowAt point: CGPoint) -> Bool {
    guard let chosen = row(at: point) else { return false }
    settling?.cancel()
    putAway()
    row = chosen
    return true
  }

  fileprivate func follow() {
    guard let row else { return }
    if pan.state == .began { addButtons(of: row) }
    show(max(-pan.translation(in: list).x, 0))
    guard !pan.state.isActive else { return }
    let actions = row.configuration.actions
    let isFull =
      row.configuration.performsFirstActionWithFullSwipe && shown >= row.cell.bounds.width * 2 / 3 - lengthTolerance
    settle(open: pan.state == .ended && !isFull && shown > CGFloat(actions.count) * Self.buttonWidth / 2)
    guard pan.state == .ended, isFull, let first = actions.first else { return }
    list.world.tracer.scope(first.button.subject, .handler, because: .plain(.rowFullSwipe)) {
      first.handler(first, first.button) { _ in }
    }
  }

  private func row(at point: CGPoint) -> Row? {
    guard let items = list.listItems, !assignedActions.isEmpty || list.delegate is any UITableViewDelegate,
      let path = items.item(at: point), let cell = items.cells[path]
    else { return nil }
    let asked = (list as? UITableView).flatMap {
      (list.delegate as? any UITableViewDelegate)?.tableView($0, trailingSwipeActionsConfigurationForRowAt: path)
    }
    let configuration = asked ?? UISwipeActionsConfiguration(actions: assignedActions)
    return configuration.actions.isEmpty ? nil : Row(cell: cell, path: path, configuration: configuration)
  }

  private func addButtons(of row: Row) {
    pullView.clipsToBounds = true
    list.addSubview(pullView)
    for action in row.configuration.actions {
      pullView.addSubview(action.button)
      action.button.onTap = { [weak self, weak action] in
        self?.settle(open: false)
        if let action { action.handler(action, action.button) { _ in } }
      }
    }
  }

  private func show(_ width: CGFloat) {
    guard let row else { return }
    var area = row.cell.layer.geometry.untransformedFrame
    shown = min(width, area.width)
    row.cell.transform = CGAffineTransform(translationX: -shown, y: 0)
    pullView.frame = area.cut(.right, shown)
    var rest = pullView.bounds
    for button in pullView.subviews { button.frame = rest.cut(.right, shown / CGFloat(pullView.subviews.count)) }
  }

  private func settle(open: Bool) {
    let (from, to) = (shown, open ? CGFloat(pullView.subviews.count) * Self.buttonWidth : 0)
    settling?.cancel()
    isOpen = open
    pullView.isUserInteractionEnabled = open
    settling = Tween(in: list.world, duration: Self.settlingTime) { [weak self] in
      self?.show(from + (to - from) * $0)
    } completion: { [weak self] in
      if !open { self?.putAway() }
    }
  }

  private func putAway() {
    row?.cell.transform = .identity
    row = nil
    isOpen = false
    pullView.removeFromSuperview()
    for button in pullView.subviews { button.removeFromSuperview() }
  }
}

private final class RowPan: UIPanGestureRecognizer {
  private static let leftward: CGFloat = 15

  private weak var swiper: RowSwiper?

  init(of list: UIScrollView, swiper: RowSwiper) {
    self.swiper = swiper
    super.init(target: nil, action: nil)
    identity = Identity(part: "swipe", of: list, className: "_UISwipeActionPanGestureRecognizer")
    delaysTouchesEnded = false
    addAction { [weak swiper] _ in swiper?.follow() }
  }

  override var rule: Rule { .rowSwipe }
  override var progress: GestureProgress? { .travel(max(-travel.x, 0), needed: Self.leftward) }
  override func admits(_ touch: UITouch) -> Bool { swiper?.admits(touch) == true }

  override func thresholdReached() -> CGPoint? {
    max(abs(travel.x), abs(travel.y)) >= Self.leftward - lengthTolerance ? CGPoint(x: -Self.leftward, y: 0) : nil
  }

  override func objectionToBeginning() -> Reason? {
    guard -travel.x > abs(travel.y) else { return .scroll(.rowDraggedOtherWay) }
    let point = attempt.fingers.first.flatMap { view?.touchPoint(fromScreen: $0.landing.location) }
    return point.flatMap { swiper?.choose(rowAt: $0) } == true ? nil : .scroll(.rowHasNoActions)
  }
}
