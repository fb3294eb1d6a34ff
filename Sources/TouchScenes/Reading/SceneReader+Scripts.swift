import Foundation
import TouchTrace

extension SceneReader {
  func readScript(_ json: JSON) {
    guard checkKeys(of: json, allowed: ["name", "steps", "watch", "expect"]) else { return }
    let name = json["name"].flatMap(string) ?? "script \(scene.scripts.count + 1)"
    if scene.scripts.contains(where: { $0.name == name }) { report(.repeatedScript(name), at: json["name"]?.offset) }
    let written = required("steps", in: json).flatMap(list) ?? []
    let steps = written.compactMap { step($0) }
    // After a step that could not be read, the fingers would seem wrong too.
    if steps.count == written.count, let problem = ScriptTally.firstProblem(in: steps) {
      report(problem.fault, at: problem.offset)
    }
    if (json["watch"] == nil) != (json["expect"] == nil) {
      report(.watchWithoutExpect, at: (json["watch"] ?? json["expect"])?.offset)
    }
    scene.scripts.append(
      Script(
        name: name, steps: steps, watch: json["watch"].flatMap(list)?.compactMap(pattern) ?? [],
        expect: json["expect"].flatMap(list)?.compactMap(expectation), offset: json.offset))
  }

  private func expectation(_ json: JSON) -> Expectation? {
    string(json).flatMap {
      Expectation($0, at: json.offset) ?? report(.badExpectation, at: json.offset, as: Expectation.self)
    }
  }

  private func pattern(_ json: JSON) -> CallPattern? {
    guard let text = string(json) else { return nil }
    // The object is what stands before the dot. With no dot, a star has to cover it.
    let object =
      text.contains(".") ? text.prefix { $0 != "." } : text.contains("*") ? text.prefix { $0 != "*" } + "*" : ""
    if object == "*" || scene.referent(of: String(object)) != nil { return CallPattern(text) }
    let items = ["0"] + object.split { !$0.isNumber }.map(String.init)
    let names = scene.traceNames(items: items) + ["script", "inputWindow"]
    if names.contains(where: CallPattern(String(object)).matches(name:)) { return CallPattern(text) }
    let suggestion =
      wantsSuggestions ? names.closest(to: String(object)).map { $0 + text.dropFirst(object.count) } : nil
    return report(.patternMatchesNothing(text, suggestion: suggestion), at: json.offset, as: CallPattern.self)
  }
}

/// Follows the fingers, events and time of a script without playing it, to find steps that are impossible.
package struct ScriptTally {
  private var down = Set<Int>()
  private var events = 0
  private var seconds = 0.0

  package static func firstProblem(in steps: [Step]) -> Problem? {
    var tally = ScriptTally()
    for step in steps {
      if let fault = tally.add(step.action) { return Problem(fault, at: step.offset) }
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
    case .animationSpeed, .set, .call, .hit, .read, .sweep: break
    }
    if down.count + fingersNeeded > Limits.fingers { return .tooMany(.fingers) }
    return events > Limits.events ? .tooMany(.events) : seconds > Limits.seconds ? .tooMany(.seconds) : nil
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
