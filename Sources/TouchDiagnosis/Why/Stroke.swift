import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// One gesture among those of a script: from a finger landing until all have lifted and no further tap follows.
@MainActor struct Stroke {
  let time: Ticks
  let point: CGPoint
  /// Places in the player's inputs, and in its trace.
  let firstInput: Int
  private(set) var calls: Range<Int>
  private(set) var travel = CGPoint.zero
  private(set) var duration = 0.0
  /// Where each finger landed, in order.
  private var landings: [CGPoint] = []

  static func all(in calls: ArraySlice<Call>, inputs: ArraySlice<TimedInput>) -> [Stroke] {
    var strokes: [Stroke] = []
    var (down, lastLift, leader, landing): (Set<Int>, Ticks?, (finger: Int, start: CGPoint)?, Ticks) = (
      [], nil, nil, .zero
    )
    for (index, timed) in zip(inputs.indices, inputs) {
      if case .interrupt = timed.input { down = [] }
      guard case .fingers(let changes) = timed.input else { continue }
      for change in changes {
        switch change.kind {
        case .down(let point):
          let isFurtherTap =
            lastLift.map { (timed.time - $0).seconds <= 0.35 } == true
            && strokes.last.map { $0.point.distance(to: point) <= 45 && $0.travel.length <= 45 } == true
          if down.isEmpty {
            let first = calls.partitionPoint { $0.time >= timed.time }
            // The end of the gesture before may share the instant.
            let own = calls[first...].firstIndex { $0.member == .hitTest || $0.member == .landed } ?? first
            if !isFurtherTap {
              if let last = strokes.last {
                strokes[strokes.count - 1].calls = last.calls.lowerBound..<max(own, last.calls.lowerBound)
              }
              strokes.append(Stroke(time: timed.time, point: point, firstInput: index, calls: own..<calls.endIndex))
            }
            (leader, landing) = ((change.finger, point), timed.time)
          }
          if let last = strokes.indices.last { strokes[last].landings.append(point) }
          down.insert(change.finger)
        case .move(let point):
          guard let leader, leader.finger == change.finger, let last = strokes.indices.last else { continue }
          if (point - leader.start).length > strokes[last].travel.length { strokes[last].travel = point - leader.start }
        case .up:
          down.remove(change.finger)
          lastLift = timed.time
          if let last = strokes.indices.last { strokes[last].duration = (timed.time - landing).seconds }
        }
      }
    }
    return strokes
  }

  /// Nil if no view has to do with what is amiss.
  func cause(of lack: Wish.Lack, in all: ArraySlice<Call>, before: Player) -> (cause: Cause, isOnTarget: Bool)? {
    guard let (goal, view) = goal(for: lack, before: before) else { return nil }
    // Of several fingers, the one on the view is judged, from its own hit test on.
    let finger = landings.firstIndex(where: view.holds) ?? 0
    let notes = calls.filter { all[$0].member == .landed }
    let isLater = finger > 0 && finger < notes.count
    let (point, start) = isLater ? (landings[finger], notes[finger - 1] + 1) : (point, calls.lowerBound)
    var recording = Recording(all[start..<calls.upperBound], against: goal, before: .init(view, at: point))
    recording.travel = travel
    recording.duration = duration
    switch lack {
    case .missing:
      if !view.holds(point), recording.miss != nil, view.window != nil, goal.formerView == nil,
        recording.gesture.hitView != nil, !view.bounds.isEmpty, view.layer.tracks.isEmpty
      {
        return (Elsewhere.cause(in: recording), false)
      }
      return recording.causeOfFailure.map { ($0, view.window != nil) }
    case .late(_, let index): return (Late.cause(ofCallAt: index, in: recording), true)
    case .unwanted(let index): return (Unwanted.cause(ofCallAt: index, in: recording), true)
    }
  }

  func target(of lack: Wish.Lack?, before: Player) -> ObjectID? {
    lack.flatMap { goal(for: $0, before: before)?.view.id }
  }

  private func goal(for lack: Wish.Lack, before: Player) -> (goal: Goal, view: UIView)? {
    switch lack {
    case .missing(let line), .late(let line, _):
      Goal.bringing(line, in: before, near: point, isDrag: travel.length >= 10)
    case .unwanted:
      before.world.tracer.silently { before.world.hitTest(at: point) }.map {
        (Goal(view: $0.view.id, route: .touchMethods), $0.view)
      }
    }
  }

  /// For a call that no touch leads to.
  static func unexplained(_ lack: Wish.Lack, in calls: ArraySlice<Call>) -> Cause {
    switch lack {
    case .missing(let line):
      let sentence = Phrase(
        en: "Nothing that the script touches leads to \(line.name).", zh: "脚本触摸到的东西都不会带来 \(line.name)。")
      return Elsewhere.cause(
        ObjectID(line.object), .actionRoute, sentence,
        advice: Phrase(
          en: "Check the call's name, and that something is connected to it.", zh: "请检查这个调用的名字，以及是否有东西连到了它。"))
    case .late(_, let index), .unwanted(let index):
      let call = calls[index]
      let sentence = Phrase(
        en: "\(call.name) comes at \(call.time.seconds.trimmed()) s, and from no touch.",
        zh: "\(call.name) 出现在 \(call.time.seconds.trimmed()) 秒，与触摸无关。")
      return Elsewhere.cause(call.object, call.reason?.rule ?? .actionRoute, sentence.then(call.reason?.sentence))
    }
  }
}

extension [Stroke] {
  /// Those that may be behind what is amiss, the likeliest first.
  @MainActor func concerning(_ lack: Wish.Lack) -> [Stroke] {
    switch lack {
    case .missing: reversed().prefix(4).map(\.self)
    case .late(_, let index), .unwanted(let index): filter { $0.calls.contains(index) }
    }
  }
}
