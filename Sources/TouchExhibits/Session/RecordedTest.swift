import TouchCatalog
import TouchPlayback
import TouchTrace

extension Player {
  /// Everything that was done, as the steps of a script.
  package var recordedSteps: [JSON] { inputs.steps(until: inputs.last.map { _ in now }) }

  /// A script that makes a gesture again and expects its calls of these names. It has no more of what went before
  /// than the gesture needs to come out the same.
  package func test(named name: String, of gesture: Range<Int>, watching names: [String]) -> JSON? {
    guard let start = calls[gesture].first?.time else { return nil }
    let watched = { (calls: ArraySlice<Call>) in
      calls.filter { !$0.member.isNote && names.contains($0.name) }.map(\.line)
    }
    let end = gesture.upperBound < calls.count ? calls[gesture.upperBound].time : nil
    let upToEnd = inputs.filter { input in end.map { input.time < $0 } ?? true }
    let own = upToEnd.filter { $0.time >= start }
    let candidates = [own.map { TimedInput($0.input, at: $0.time - start) }, own, upToEnd]
    for (index, candidate) in candidates.enumerated() {
      let run = Player(scene)
      for input in candidate { try? run.send(input) }
      try? run.finish()
      let lines = watched(run.calls[...])
      guard lines == watched(calls[gesture]) || index == candidates.count - 1 else { continue }
      let folded = lines.reduce(into: [String]()) { folded, line in
        // Only moves fold: for anything else, how often it happens is part of the test.
        let repeats = line.contains(".touchesMoved") || line.hasSuffix(".didScroll") || line.hasSuffix("(changed)")
        if repeats, folded.last == line || folded.last == line + " ..." {
          folded[folded.count - 1] = line + " ..."
        } else {
          folded.append(line)
        }
      }
      return .object([
        ("name", .string(name)), ("steps", .array(candidate.steps())), ("watch", .strings(names)),
        ("expect", .strings(folded)),
      ])
    }
    return nil
  }
}
