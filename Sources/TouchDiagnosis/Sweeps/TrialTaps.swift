import Foundation
import TouchKit
import TouchPlayback
import TouchTrace

/// Finds out whether taps on a patch fire, by real taps on copies of the world. It skips those whose outcome is known.
@MainActor struct TrialTaps {
  struct Outcome {
    /// Of the patch.
    let share: Double
    /// Where a tap was lost, if one was.
    let failure: CGPoint?
  }

  private struct Known {
    let outcome: Outcome
    let turn: Int
    /// How long the recognizers took to decide.
    let length: Ticks
    var uses = 0
  }

  /// An outcome is checked again after this many instants.
  private static let mostUses = 3
  private static let pointsIfUneven = 55

  private let source: Player
  private let view: ObjectID
  private var known: [TapSurvey.Kind: Known] = [:]
  private var tapsMade = 0
  /// Set once two taps that should have been alike were not. From then on none is skipped, and a patch gets many.
  private(set) var isUneven = false

  init(on view: ObjectID, in source: Player) {
    self.view = view
    self.source = source
  }

  /// - Parameter probe: A copy that stands at the instant, and is not touched.
  mutating func outcome(of patch: TapSurvey.Patch, goal: Goal, in probe: Player) -> Outcome {
    let (world, kind) = (probe.world, patch.answer)
    // No timer has fired since that tap began, and none will while this one lasts.
    let earlier = known[kind].flatMap { known in
      known.turn == world.tracer.turn && world.clock.nextDeadline.map { $0 > probe.now + known.length } ?? true
        ? known : nil
    }
    if let earlier, earlier.uses < Self.mostUses, !isUneven {
      known[kind]?.uses += 1
      return Outcome(share: earlier.outcome.share, failure: earlier.outcome.failure.map { _ in patch.point })
    }
    let isPlain = kind.hit.flatMap { probe.live.object($0)?.view }?.mayTellPointsApart == false
    let points = isUneven ? spread(Self.pointsIfUneven, over: patch) : isPlain ? [patch.point] : spread(3, over: patch)
    var (lost, length) = ([CGPoint](), Ticks.zero)
    for point in points {
      let copy = source.copy(at: probe.now, recording: .nothing)
      copy.world.tracesHitTests = false
      let calls = copy.world.tracer.aside { _ = copy.tapAndSettle(at: point, count: goal.tapCount) }
      if !goal.isMet(by: calls[...]) { lost.append(point) }
      length = max(length, copy.now - probe.now)
    }
    let outcome = Outcome(share: 1 - Double(lost.count) / Double(points.count), failure: lost.first)
    if (outcome.share > 0 && outcome.share < 1) || earlier.map({ $0.outcome.share != outcome.share }) == true {
      isUneven = true
    }
    known[kind] = Known(outcome: outcome, turn: world.tracer.turn, length: length)
    return outcome
  }

  /// Points by area. They differ from call to call, so that over a sweep they cover the patch.
  private mutating func spread(_ count: Int, over patch: TapSurvey.Patch) -> [CGPoint] {
    let fraction = { (number: Int, step: Double) in (0.5 + Double(number) * step).truncatingRemainder(dividingBy: 1) }
    defer { tapsMade += count }
    return (0..<count).map { index in
      var area = patch.area * (Double(index) + fraction(tapsMade / count, 0.754_877_666)) / Double(count)
      let piece = patch.pieces.first {
        area -= $0.box.width * $0.box.height
        return area <= 0
      }
      guard let (point, box) = piece else { return patch.point }
      // Only a large piece is sure to be alike throughout.
      guard box.width * box.height > patch.area / 8 else { return point }
      let across = -area / (box.width * box.height)
      return CGPoint(
        x: box.minX + box.width * fraction(tapsMade + index, 0.618_033_989).clamped(0.01, 0.99),
        y: box.minY + box.height * (1 - across).clamped(0.01, 0.99))
    }
  }
}
