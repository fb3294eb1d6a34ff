import TouchKit
import TouchTrace

extension Obstacle {
  /// Why a tap that hit the view, or something inside it, did not come to what the view is for.
  @MainActor init(inDeliveryOf gesture: GestureSummary, calls: ArraySlice<Call>, for target: UIView, goal: TapGoal) {
    if case .touch(.swallowed(let view, _, let style, _)) = gesture.landing?.reason,
      let reason = gesture.landing?.reason
    {
      self.init(view, .animating(style), because: reason)
    } else if goal.selection != nil, let list = target.lineage.first(where: \.refusesSelection),
      list.id == goal.selection?.list
    {
      self.init(list.id, .selectionOff, .listAllowsSelection)
    } else if !(target is UIControl), goal.selection == nil, let own = goal.tapRecognizers.first {
      self = Self.onRecognizer(own, gesture: gesture, calls: calls)
    } else {
      self =
        Self.onLoss(gesture) ?? Self.onChain(
          calls, target: target, listener: goal.selection?.list ?? target.id, hit: gesture.hitView)
        ?? Self.onControl(gesture, target: target)
        ?? Obstacle(target.id, .other, goal.selection == nil ? .touchBalance : .listSelect)
    }
  }

  private static func onRecognizer(_ id: String, gesture: GestureSummary, calls: ArraySlice<Call>) -> Obstacle {
    let own = calls.filter { $0.object == id }
    if let skipped = own.first(where: { $0.omittedSuper && Member.touchMethods.contains($0.member) }) {
      return Obstacle(id, .omitsSuper(skipped.member), .gestureReset)
    }
    guard
      let reason = own.first(where: { $0.member == .state || $0.result == "false" && $0.member == .shouldReceiveTouch }
      )?.reason
    else {
      return Obstacle(id, .recognizerDisabled, .gestureDisable)
    }
    switch reason {
    case .gesture(.delegateRefusedTouch):
      return Obstacle(id, .delegateRefuses(.delegateShouldReceiveTouch), because: reason)
    case .gesture(.delegateRefusedBegin): return Obstacle(id, .delegateRefuses(.delegateShouldBegin), because: reason)
    case .gesture(.viewRefused(let view)):
      return Obstacle(
        view, .viewRefusesRecognizer(id),
        because: gesture.veto?.reason.flatMap { $0.rule == .controlVeto ? $0 : nil } ?? reason)
    case .gesture(.prevented(let winner)), .gesture(.lostTie(let winner)), .gesture(.lostToMoreTaps(let winner)),
      .gesture(.requiredOneRecognized(let winner)):
      return Obstacle(winner, .recognizerLost(id), because: reason)
    case .gesture(.waitedInCircle): return Obstacle(id, .recognizerLost(id), because: reason)
    default: return Obstacle(id, .other, because: reason)
    }
  }

  /// The hit view was cancelled, or never told.
  private static func onLoss(_ gesture: GestureSummary) -> Obstacle? {
    guard let loss = gesture[.touchesCancelled] ?? gesture[.withheld], let reason = loss.reason else { return nil }
    return switch reason {
    case .touch(.cancelled(let recognizer)), .touch(.droppedUnseen(let recognizer)),
      .touch(.droppedByDelayer(let recognizer)):
      Obstacle(recognizer, .takenByRecognizer, because: reason)
    case .scroll(.contentRefused(let view)): Obstacle(view, .refusedByScrollView, because: reason)
    case .scroll(.caught(let view)), .touch(.exclusive(let view)), .touch(.secondFinger(let view)),
      .touch(.viewRemoved(let view)):
      Obstacle(view, .other, because: reason)
    default: Obstacle(loss.object, .other, because: reason)
    }
  }

  /// - Parameter listener: The responder that has to hear began and ended: for a cell, its list.
  @MainActor private static func onChain(_ calls: ArraySlice<Call>, target: UIView, listener: String, hit: String?)
    -> Obstacle?
  {
    if target is UIControl, hit != target.id,
      let child = target.subviews.first(where: { $0.subtree.contains { $0.id == hit } })
    {
      return Obstacle(child.id, .subviewOfControl, .controlSubview)
    }
    for method in [Member.touchesBegan, .touchesEnded] {
      let walk = calls.filter { $0.member == method && $0.subject.kind == .responder }
      if let own = walk.first(where: { $0.object == listener }) {
        // A plain view has got its touch by now, but a control and a list do their work in super.
        guard own.omittedSuper, target is UIControl || listener != target.id || target.listItems != nil else {
          continue
        }
        return Obstacle(listener, .omitsSuper(method), target is UIControl ? .controlTracking : .listSelect)
      }
      let inside = target.subtree
      guard
        let last = walk.last(where: { call in
          inside.contains { $0.id == call.object || $0.controller?.id == call.object }
        })
      else { continue }
      if last.omittedSuper { return Obstacle(last.object, .omitsSuper(method), .chainForward) }
      let view = inside.first { $0.id == last.object }
      if view is UIScrollView || (view is UIControl && last.object == hit) {
        return Obstacle(last.object, .keepsTouches, view is UIControl ? .controlConsumes : .scrollConsumes)
      }
      return Obstacle(last.object, .chainRewired, .chainNext)
    }
    return nil
  }

  @MainActor private static func onControl(_ gesture: GestureSummary, target: UIView) -> Obstacle? {
    if gesture[.beginTracking]?.call.result == "false" { return Obstacle(target.id, .trackingRefused, .controlRefuse) }
    if let reason = gesture[.touchUpOutside]?.reason {
      guard let moving = target.lineage.first(where: { !$0.layer.tracks.isEmpty }),
        let style = moving.layer.tracks.decidingStyle
      else {
        return Obstacle(target.id, .other, because: reason)
      }
      return Obstacle(moving.id, .animating(style), because: reason)
    }
    guard let lost = gesture.unhandledAction, let reason = lost.reason else { return nil }
    return Obstacle(target.id, .unhandledAction(lost.call.arguments.first ?? ""), because: reason)
  }
}

extension UIView {
  var refusesSelection: Bool {
    ((self as? UITableView)?.allowsSelection ?? (self as? UICollectionView)?.allowsSelection) == false
  }
}
