import TouchCatalog
import TouchTrace

/// Follows the fingers, events and time of a script without playing it, to find steps that are impossible.
package struct ScriptTally {
  private var down = Set<Int>()
  private var events = 0
  private var seconds = 0.0

  package static func firstProblem(
    in steps: [Step], mostEvents: Int = Limits.events, mostSeconds: Double = Limits.seconds
  ) -> Problem? {
    var tally = ScriptTally()
    for step in steps {
      let fault =
        tally.add(step.action)
        ?? (tally.events > mostEvents ? .tooMany(.events) : tally.seconds > mostSeconds ? .tooMany(.seconds) : nil)
      if let fault { return Problem(fault, at: step.offset) }
    }
    return nil
  }

  private mutating func add(_ action: Step.Action) -> Fault? {
    var fingersNeeded = 0
    switch action {
    case .tap(_, let hold, let count, let gap, _):
      (fingersNeeded, events, seconds) = (1, events + 2 * count, seconds + (hold + gap) * Double(count) - gap)
    case .drag(_, _, let hold, let duration, let rest):
      (fingersNeeded, events, seconds) = (
        1, events + 2 + Step.moveCount(duration: duration), seconds + hold + duration + rest
      )
    case .pinch(_, _, _, let duration), .rotate(_, _, _, let duration):
      (fingersNeeded, events, seconds) = (2, events + 2 + Step.moveCount(duration: duration), seconds + duration)
    case .fingers(let steps):
      if let fault = add(steps) { return fault }
    case .wait(let duration): seconds += duration
    case .interrupt: (down, events) = ([], events + 1)
    case .shake, .remoteControl, .press: events += 1
    case .animationSpeed, .set, .call, .after, .device, .hit, .read, .sweep: break
    }
    return down.count + fingersNeeded > Limits.fingers ? .tooMany(.fingers) : nil
  }

  private mutating func add(_ steps: [FingerStep]) -> Fault? {
    var seen = Set<Int>()
    var longest = 0.0
    for step in steps {
      guard seen.insert(step.finger).inserted else { return .fingerTwice(step.finger) }
      switch step.action {
      case .down: guard down.insert(step.finger).inserted else { return .fingerAlreadyDown(step.finger) }
      case .up: guard down.remove(step.finger) != nil else { return .fingerNotDown(step.finger) }
      case .move(_, let duration):
        guard down.contains(step.finger) else { return .fingerNotDown(step.finger) }
        longest = max(longest, duration)
      }
    }
    events += Step.moveCount(duration: longest)
    seconds += longest
    return nil
  }
}
