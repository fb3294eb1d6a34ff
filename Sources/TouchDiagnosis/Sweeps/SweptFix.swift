import Foundation
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Changes to a scene, and what a second sweep over the same time made of them.
package struct SweptFix: Sendable {
  /// To be made together.
  package let fixes: [Fix]
  package let worst: Double
  package let hasGhost: Bool
  fileprivate let mean: Double
}

extension Sweep {
  private static let mostRemedies = 4
  private static let mostChanges = 3

  /// The fixes that a sweep shows to help, the best first. It stops looking at the first that mends everything.
  /// - Parameter minimum: The share that counts as mended.
  package func fixes(minimum: Double = 1) -> [SweptFix] {
    guard !isPredicted, isFinished else { return [] }
    let found = fixes(after: [], minimum: minimum)
    let isWhole = { (fix: SweptFix) in fix.worst >= minimum - 1e-9 && !fix.hasGhost }
    // Short of that, only a change that helps at the worst instant is worth offering.
    guard found.contains(where: isWhole) else {
      return found.filter { $0.worst > (worst?.fires ?? 0) + 0.1 }.max { $0.worst < $1.worst }.map { [$0] } ?? []
    }
    return found.filter(isWhole)
  }

  private var mean: Double { samples.map(\.fires).reduce(0, +) / Double(max(samples.count, 1)) }

  private func fixes(after earlier: [Fix], minimum: Double) -> [SweptFix] {
    guard earlier.count < Self.mostChanges, let worst, worst.fires < minimum, let cause = worst.cause,
      let point = worst.failure
    else { return [] }
    let maker = RemedyMaker(
      culprit: cause.culprit, target: view, point: point, player: source.copy(at: worst.time, recording: .nothing))
    var tried: [(fix: SweptFix, sweep: Sweep)] = []
    for remedy in cause.remedies(maker).filter({ !$0.isEmpty }).prefix(Self.mostRemedies) {
      let undoes = earlier.flatMap(\.assignments).contains { made in
        remedy.assignments.contains { $0.object == made.object && $0.property == made.property }
      }
      guard !undoes, let (fix, edited) = Fix.make(remedy, in: source.scene) else { continue }
      let player = Replay(edited, sending: source.inputs[...], until: source.now, recording: .nothing).finished()
      guard let sweep = Sweep(of: view, in: player, from: span.lowerBound, to: span.upperBound) else { continue }
      sweep.work()
      // Keeping a view out of sight is no fix.
      guard let least = sweep.worst?.fires, 2 * sweep.samples.count >= samples.count else { continue }
      let swept = SweptFix(fixes: earlier + [fix], worst: least, hasGhost: !sweep.ghosts.isEmpty, mean: sweep.mean)
      if least >= minimum - 1e-9, !swept.hasGhost { return [swept] }
      if sweep.mean > mean + 0.01 || sweep.worst?.cause?.persists(as: cause) == false { tried.append((swept, sweep)) }
    }
    guard let best = tried.max(by: { $0.fix.mean < $1.fix.mean }) else { return [] }
    return tried.map(\.fix) + best.sweep.fixes(after: best.fix.fixes, minimum: minimum)
  }
}
