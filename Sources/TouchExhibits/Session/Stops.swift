import TouchScenes
import TouchTrace

/// The calls at which stepping through an exhibit stops: those that change its picture.
package struct Stops {
  private enum Rank: Int { case needed, wanted, optional }

  /// Indices of calls, rising.
  package private(set) var calls: [Int] = []

  /// - Parameters:
  ///   - watched: Calls that are stops whatever the exhibit.
  ///   - most: If there are more, the least telling go.
  package init(in all: [Call], _ range: Range<Int>, for exhibit: Beat.Exhibit, watched: [Int] = [], most: Int) {
    var ranks: [Int: Rank] = [:]
    var isInSecondPass = false
    var hitView: ObjectID?
    let watched = Set(watched)
    for index in range {
      let call = all[index]
      if call.depth == 0 { isInSecondPass = call.reason == .hit(.secondPass) }
      if call.member == .landed { hitView = call.input.object }
      let isAboutHitTest = [.tree, .layers, .sweep, .journey].contains(exhibit)
      if isInSecondPass, isAboutHitTest { continue }
      let rank: Rank? =
        switch exhibit {
        case .tree, .layers, .sweep: Self.rankGoingDown(at: index, in: all)
        case .chain: Self.rankGoingUp(call)
        case .journey: Self.rankGoingDown(at: index, in: all) ?? Self.rankGoingUp(call)
        case .contest: Self.rankInContest(call, hitView: hitView)
        case .timeline, .calls:
          watched.isEmpty
            ? Self.rankInContest(call, hitView: hitView) ?? Self.rankGoingUp(call).map { _ in .optional } : nil
        }
      ranks[index] = watched.contains(index) ? .needed : rank
    }
    // Of a long run of one rank, the last are nearest to the answer.
    calls = ranks.keys.sorted {
      (ranks[$0]?.rawValue ?? 0, ranks[$0] == .needed ? $0 : -$0) < (
        ranks[$1]?.rawValue ?? 0, ranks[$1] == .needed ? $1 : -$1
      )
    }
    .prefix(most).sorted()
  }

  private static func rankGoingDown(at index: Int, in calls: [Call]) -> Rank? {
    let call = calls[index]
    let isPlainMiss = { (ask: Call) in ask.output.object == nil && ask.reason?.ofHitTest?.isNotable != true }
    switch call.member {
    case .landed: return .needed
    case .pointInside where index > 0 && calls[index - 1].member == .hitTest:
      return isPlainMiss(calls[index - 1]) ? .optional : .wanted
    case .hitTest where calls.isLeaf(index) || calls[index + 1].member != .pointInside:
      return isPlainMiss(call) ? .optional : .wanted
    // This is where the nil of the view before it comes back.
    case .hitTest: return index > 0 && calls[index - 1].depth > call.depth && !isPlainMiss(call) ? .wanted : nil
    default: return nil
    }
  }

  private static func rankGoingUp(_ call: Call) -> Rank? {
    guard call.subject.kind != .recognizer else {
      return call.member == .action && call.input != .state(.changed) ? .wanted : nil
    }
    return switch call.member {
    case .touchesBegan, .motionBegan, .pressesBegan, .remoteControlReceived, .routerEvent:
      call.omittedSuper || call.reason == .touch(.endOfChain) || call.depth <= 2 ? .needed : .wanted
    case .handler, .withheld, .ignored, .becameFirstResponder: .needed
    case .sendAction: call.subject.role == .application && call.reason?.rule != .actionRoute ? .wanted : nil
    default: nil
    }
  }

  private static func rankInContest(_ call: Call, hitView: ObjectID?) -> Rank? {
    if call.subject.kind == .recognizer {
      return switch call.member {
      case .state: call.output == .state(.changed) ? .optional : .needed
      case .waits: .needed
      case .shouldReceiveTouch: call.output == .flag(false) ? .needed : nil
      case .action: call.input == .state(.changed) ? nil : .wanted
      case .touchesBegan: .optional
      default: nil
      }
    }
    return switch call.member {
    case .touchesBegan, .touchesEnded, .touchesCancelled: call.object == hitView ? .wanted : nil
    case .beganHeld, .endedHeld, .withheld, .handler, .didSelect, .touchUpOutside: .needed
    case .gestureRecognizerShouldBegin: call.output == .flag(false) ? .wanted : nil
    default: nil
    }
  }
}
