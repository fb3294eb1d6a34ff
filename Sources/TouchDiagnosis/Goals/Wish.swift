import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The calls that should come of a gesture, and those that should not.
package struct Wish: Sendable {
  /// What is still amiss after a run.
  enum Lack {
    case missing(Expectation)
    case late(Expectation, Int)
    /// With the call's place in the trace.
    case unwanted(Int)
  }

  /// Each is met by any one of its lines.
  package let wanted: [[Expectation]]
  package let unwanted: [Expectation]
  /// Seconds after the first touch-down, past which a wanted call does not count.
  package let within: Double?

  package init(wanted: [[Expectation]], unwanted: [Expectation] = [], within: Double? = nil) {
    self.wanted = wanted
    self.unwanted = unwanted
    self.within = within
  }

  func firstLack(in calls: ArraySlice<Call>) -> Lack? {
    let place = { (lines: [Expectation]) in
      calls.firstIndex { call in !call.member.isNote && lines.contains { $0.matches(call) } }
    }
    let start = calls.first { $0.member == .landed }?.time ?? .zero
    for lines in wanted {
      guard let line = lines.first else { continue }
      guard let index = place(lines) else { return .missing(line) }
      if let within, (calls[index].time - start).seconds > within + 1e-9 { return .late(line, index) }
    }
    return place(unwanted).map(Lack.unwanted)
  }
}

/// A gesture, and what is wished of it.
package struct Inquiry: Sendable {
  package enum Gesture: Sendable {
    case steps([Step])
    /// As it was recorded.
    case inputs([TimedInput])
  }

  package let gesture: Gesture
  package let wish: Wish
  /// The view and the gesture that were asked about, if the wish was worked out from them.
  package var subject: (view: ObjectID, gesture: PlainGesture)?

  package init(_ gesture: Gesture, _ wish: Wish) {
    self.gesture = gesture
    self.wish = wish
  }

  /// A scene's own question, if it is about a script.
  package init?(_ question: Question) {
    guard let script = question.script else { return nil }
    self.init(
      .steps(script.steps),
      Wish(wanted: question.wanted.map { [$0] }, unwanted: question.unwanted, within: question.within))
  }

  @MainActor func play(on player: Player) throws(Problem) {
    switch gesture {
    case .steps(let steps): for step in steps { try player.perform(step) }
    case .inputs(let inputs): for input in inputs { try player.send(input) }
    }
    // Long enough for any transition or coast, and no longer, since a scene may never come to rest.
    player.world.runUntilIdle(limit: Ticks(seconds: 10))
    try player.throwIfFaulted()
  }
}

extension Expectation {
  /// The id before the dot.
  package var object: String { String(name.prefix { $0 != "." }) }
  var member: String { String(name.dropFirst(object.count + 1)) }
}
