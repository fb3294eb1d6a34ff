import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// The finger events that a step stands for, from now on.
@MainActor package struct InputSchedule {
  package private(set) var inputs: [TimedInput] = []
  /// When the step is over.
  package private(set) var end: Ticks
  private let player: Player
  private let offset: Int?

  package init(_ step: Step, for player: Player) throws(Problem) {
    self.player = player
    offset = step.offset
    end = player.now
    switch step.action {
    case .tap(let place, let hold, let count, let gap, _):
      let (finger, point) = (try freeFingers(1)[0], try player.point(of: place, at: offset))
      for tap in 0..<count {
        wait(tap == 0 ? 0 : gap)
        add([FingerChange(finger, .down(point))])
        wait(hold)
        add([FingerChange(finger, .up)])
      }
    case .drag(let place, let by, let hold, let duration, let rest):
      let start = try player.point(of: place, at: offset)
      try stroke(fingers: 1, hold: hold, duration: duration, rest: rest) { [start + by * $0] }
    case .pinch(let place, let from, let to, let duration):
      let middle = try player.point(of: place, at: offset)
      try stroke(fingers: 2, duration: duration) { Self.pair(about: middle, span: from + (to - from) * $0, angle: 0) }
    case .rotate(let place, let degrees, let span, let duration):
      let middle = try player.point(of: place, at: offset)
      try stroke(fingers: 2, duration: duration) { Self.pair(about: middle, span: span, angle: (degrees * $0).radians) }
    case .fingers(let steps): try merge(steps)
    case .wait(let seconds): wait(seconds)
    case .animationSpeed(let speed): add(.animationSpeed(speed))
    case .interrupt: add(.interrupt)
    case .shake: add(.shake)
    case .remoteControl(let command): add(.remoteControl(command))
    case .press(let type): add(.press(type))
    case .set, .call, .after, .device: add(.effect(step))
    case .hit, .read, .sweep: break
    }
  }

  private static func pair(about middle: CGPoint, span: CGFloat, angle: CGFloat) -> [CGPoint] {
    let arm = CGPoint(x: cos(angle), y: sin(angle)) * (span / 2)
    return [middle - arm, middle + arm]
  }

  /// The even moves of a duration: when each comes, and what share of the way it has gone.
  private func moves(over duration: Double) -> [(time: Ticks, share: CGFloat)] {
    let count = Step.moveCount(duration: duration)
    return (1...count).map {
      (end + Ticks(seconds: duration * Double($0) / Double(count)), CGFloat($0) / CGFloat(count))
    }
  }

  private func freeFingers(_ count: Int) throws(Problem) -> [Int] {
    let down = player.world.dispatcher.fingersDown
    let free = TouchDispatcher.fingerNumbers.filter { !down.contains($0) }
    guard free.count >= count else { throw Problem(.tooMany(.fingers), at: offset) }
    return Array(free.prefix(count))
  }

  private mutating func stroke(
    fingers count: Int, hold: Double = 0, duration: Double, rest: Double = 0, at points: (CGFloat) -> [CGPoint]
  )
    throws(Problem)
  {
    let fingers = try freeFingers(count)
    add(zip(fingers, points(0)).map { FingerChange($0, .down($1)) })
    wait(hold)
    for move in moves(over: duration) {
      end = move.time
      add(zip(fingers, points(move.share)).map { FingerChange($0, .move(to: $1)) })
    }
    wait(rest)
    add(fingers.map { FingerChange($0, .up) })
  }

  /// Changes that fall on the same instant share an event.
  private mutating func merge(_ steps: [FingerStep]) throws(Problem) {
    var events: [Ticks: [FingerChange]] = [:]
    for step in steps {
      let location = player.world.dispatcher.location(ofFinger: step.finger)
      switch (step.action, location) {
      case (.down(let place), nil):
        events[end, default: []].append(FingerChange(step.finger, .down(try player.point(of: place, at: offset))))
      case (.up, _?): events[end, default: []].append(FingerChange(step.finger, .up))
      case (.move(let by, let duration), let start?):
        for move in moves(over: duration) {
          events[move.time, default: []].append(FingerChange(step.finger, .move(to: start + by * move.share)))
        }
      default:
        throw Problem(location == nil ? .fingerNotDown(step.finger) : .fingerAlreadyDown(step.finger), at: offset)
      }
    }
    for (time, changes) in events.sorted(by: { $0.key < $1.key }) {
      end = time
      add(changes)
    }
  }

  private mutating func wait(_ seconds: Double) { end += Ticks(seconds: seconds) }
  private mutating func add(_ input: Input) { inputs.append(TimedInput(input, at: end)) }
  private mutating func add(_ changes: [FingerChange]) { add(.fingers(changes)) }
}
