import TestSupport
import TouchKit
import TouchPlayback
import TouchTrace

/// What must hold of any run that has ended with all fingers up. Each check returns what is wrong.
@MainActor struct Invariants {
  let player: Player

  var violations: [String] {
    unbalancedTouches + illegalStateChanges + unendedAppearances + leftovers + rivalsThatBothActed
  }

  /// `touch.balance`, for each responder and finger number.
  private var unbalancedTouches: [String] {
    var open: [String: Int] = [:]
    var faults: [String] = []
    for call in player.calls where call.subject.kind == .responder && Member.touchMethods.contains(call.member) {
      for finger in call.arguments {
        let key = "\(call.object.name)(\(finger))"
        if call.member != .touchesBegan, open[key, default: 0] == 0 { faults.append("\(call.line) with no began") }
        open[key, default: 0] += call.member == .touchesBegan ? 1 : call.member == .touchesMoved ? 0 : -1
      }
    }
    return faults + open.filter { $0.value > 0 }.map { "\($0.key) never ended" }
  }

  private var illegalStateChanges: [String] {
    let legal = [
      "possible": ["began", "ended", "failed"], "began": ["changed", "ended", "cancelled"],
      "changed": ["ended", "cancelled"],
      "ended": ["reset"], "failed": ["reset"], "cancelled": ["reset"],
    ]
    var states: [String: String] = [:]
    let faults = player.calls.filter { $0.member == .state || $0.member == .reset }.compactMap { call -> String? in
      let (old, new) = (states[call.object.name] ?? "possible", call.result ?? "reset")
      states[call.object.name] = call.result
      return legal[old]?.contains(new) == true ? nil : "\(call.object.name) went from \(old) to \(new)"
    }
    return faults + states.map { "\($0.key) stayed \($0.value)" }
  }

  /// Every will call is followed by its did call, or by the opposite will call.
  private var unendedAppearances: [String] {
    var last: [ObjectID: Member] = [:]
    var faults: [String] = []
    for call in player.calls where call.memberName.hasPrefix("view") {
      let owed: Member? =
        call.member == .viewDidAppear ? .viewWillAppear : call.member == .viewDidDisappear ? .viewWillDisappear : nil
      if let owed, last[call.object] != owed { faults.append("\(call.line) with no will call") }
      last[call.object] = call.member
    }
    return faults + last.filter { $1 == .viewWillAppear || $1 == .viewWillDisappear }.map { "\($0) stayed at \($1)" }
      + (player.world.application.isIgnoringInteractionEvents ? ["touches are still ignored"] : [])
  }

  private var leftovers: [String] {
    let views = player.scene.ids.compactMap { player.live.object($0)?.view }
    let busy = views.filter { view in
      (view as? UIControl).map { $0.isTracking || $0.isHighlighted } ?? false
        || (view as? UIScrollView).map { $0.isDragging || $0.isDecelerating || $0.isZooming } ?? false
        || view.listItems?.cells.values.contains(where: \.isHighlighted) ?? false
    }
    return busy.map { "\($0.id) is still busy" }
      + (player.world.dispatcher.isIdle && player.world.clock.nextDeadline == nil ? [] : ["something is still held"])
  }

  /// Two attempts that have a touch in common when the second recognizes, with no leave to go together.
  private var rivalsThatBothActed: [String] {
    var landings: [String: Int] = [:]
    var touches: [String: Set<Int>] = [:]
    var winners: [(id: String, touches: Set<Int>)] = []
    var underWay: Set<String> = []
    var faults: [String] = []
    for (index, call) in player.calls.enumerated() {
      if call.member == .landed { landings[String(call.object.name.drop { !$0.isNumber })] = index }
      guard call.subject.kind == .recognizer else { continue }
      switch (call.member, call.result) {
      case (.touchesBegan, _):
        let new = Set(call.arguments.compactMap { landings[$0] })
        touches[call.object.name, default: []].formUnion(new)
        if underWay.contains(call.object.name) { winners.append((call.object.name, new)) }
      case (.ignored, _):
        let dropped = call.arguments.compactMap { landings[$0] }
        touches[call.object.name]?.subtract(dropped)
        for index in winners.indices where winners[index].id == call.object.name {
          winners[index].touches.subtract(dropped)
        }
      case (.reset, _):
        touches[call.object.name] = nil
        underWay.remove(call.object.name)
      case (.state, "began"), (.state, "ended"):
        guard underWay.insert(call.object.name).inserted else { continue }
        let own = touches[call.object.name] ?? []
        for earlier in winners
        where earlier.id != call.object.name && !own.isDisjoint(with: earlier.touches)
          && excludes(earlier.id, call.object.name)
        {
          faults.append("\(earlier.id) and \(call.object.name) both recognized")
        }
        winners.append((call.object.name, own))
      default: break
      }
    }
    return faults
  }

  private func excludes(_ first: String, _ second: String) -> Bool {
    let (one, other) = (player.live.object(first), player.live.object(second))
    let taps = [one, other].compactMap { ($0?.recognizer as? UITapGestureRecognizer)?.numberOfTapsRequired }
    let isPanWithPinch =
      one?.recognizer?.view === other?.recognizer?.view
      && [one, other].allSatisfy { $0?.recognizer?.subject.role == .scrollPan }
    return !isPanWithPinch && !(taps.count == 2 && taps[0] < taps[1])
      && one?[.delegateShouldRecognizeSimultaneously]?.names.contains(second) != true
      && other?[.delegateShouldRecognizeSimultaneously]?.names.contains(first) != true
  }
}
