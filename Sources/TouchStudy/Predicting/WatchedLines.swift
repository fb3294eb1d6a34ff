import TouchCatalog
import TouchDiagnosis
import TouchPlayback
import TouchScenes
import TouchTrace

/// The calls that a script watches, as a short list that a student can compare with another.
@MainActor struct WatchedLines {
  private struct Line {
    let call: Call
    let index: Int
    var count = 1
  }

  private static let wrongChoices = 2
  /// In a larger scene, replays under other settings would hold up the window.
  private static let mostObjectsToVary = 200

  private var lines: [Line] = []
  private let showsTimes: Bool
  private let showsFingers: Bool

  init(_ script: Script, in calls: [Call]) {
    showsTimes = script.expect?.contains { $0.time ?? 0 > 0 } ?? false
    showsFingers = calls.contains { $0.subject.finger ?? 1 > 1 }
    for (index, call) in calls.enumerated() where script.watch.contains(where: { $0.matches(call) }) {
      // The second pass of a hit test only repeats the first.
      let isRepeat =
        call.member == .hitTest && lines.contains { $0.call.line == call.line && $0.call.time == call.time }
      if lines.last?.call.line == call.line {
        lines[lines.count - 1].count += 1
      } else if !isRepeat {
        lines.append(Line(call: call, index: index))
      }
    }
  }

  var count: Int { lines.count }
  var isEmpty: Bool { lines.isEmpty }
  var areAboutOrderOfAsking: Bool { Set(lines.filter { $0.call.member == .hitTest }.map(\.call.object)).count > 1 }
  var readValues: Bool { lines.contains { $0.call.member == .read } }

  private var texts: [String] {
    lines.map { line in
      let call = line.call
      let isBare = (Member.touchMethods.contains(call.member) && !showsFingers) || call.input == .state(.ended)
      let text =
        call.member == .read
        ? "\(call.input.text) = \(call.result ?? "nil")"
        : isBare && !isContinuous(call.object) ? call.name : call.line
      return text + (line.count == 1 ? "" : line.count <= 3 ? " ×\(line.count)" : " ×n")
        + (showsTimes ? " @\(call.time.seconds.trimmed(2)) s" : "")
    }
  }

  private func isContinuous(_ object: ObjectID) -> Bool {
    lines.contains { $0.call.object == object && $0.call.input == .state(.began) }
  }

  /// The list as it is, among what other settings would give and then what people often expect.
  func choices(for script: Script, in scene: Scene) -> [Prediction.Choice] {
    let right = texts
    guard !right.isEmpty else { return [] }
    let others = (alternatives(to: script, in: scene) + Self.mistakes(in: right)).withoutRepeats.filter {
      $0 != right && $0.count <= right.count + 2
    }
    let wrong = (others.filter { !$0.isEmpty } + [[]]).prefix(Self.wrongChoices)
    let dice = Dice(seed: (script.name + right.joined()).utf8.reduce(0) { $0 &* 31 &+ Int($1) })
    return dice.shuffled([right] + wrong).map { list in
      let place = zip(list, right).prefix { $0 == $1 }.count
      return Prediction.Choice(
        title: list.isEmpty
          ? Phrase(en: "none of these calls", zh: "这些调用都不会发生") : Phrase(verbatim: list.joined(separator: ",  ")),
        isRight: list == right, parting: list == right ? nil : lines[min(place, lines.count - 1)].index)
    }
  }

  private func alternatives(to script: Script, in scene: Scene) -> [[String]] {
    guard scene.objects.count <= Self.mostObjectsToVary else { return [] }
    let rest = script.withoutOpeningSets.steps
    var search = VariationSearch(scene, after: script.openingSets) { try? $0.play(rest, runningOut: false) }
    search.work { true }
    return search.found.compactMap { variation in
      guard let edited = try? [variation].applied(to: scene) else { return nil }
      let player = Player(edited)
      guard (try? player.play([variation].applied(to: script.steps))) != nil else { return nil }
      return WatchedLines(script, in: player.calls).texts
    }
  }

  private static func mistakes(in right: [String]) -> [[String]] {
    let opposites = [("touchesCancelled", "touchesEnded"), ("true", "false"), ("touchUpOutside", "touchUpInside")]
    let swapped = opposites.flatMap { [($0, $1), ($1, $0)] }.map { old, new in
      right.map { $0.replacing(old, with: new) }
    }
    let hasOrder = !right.contains { $0.contains(" @") || $0.contains(" = ") }
    // Values that are read are all true together, so leaving one out would make no wrong answer.
    let shortened = right.contains { $0.contains(" = ") } ? [] : [Array(right.dropLast()), Array(right.dropFirst())]
    return swapped + (hasOrder ? [right.reversed()] : []) + shortened
  }
}
