import Foundation
import TouchDiagnosis

/// How much of a moving view can be tapped, over time.
public struct SweepReport: Sendable, CustomStringConvertible {
  /// One instant at which the view is visible.
  public struct Sample: Sendable {
    /// On the phone's clock.
    public let time: TimeInterval
    /// The share of the drawn view where a touch-down reaches it, from 0 to 1.
    public let reachable: Double
    /// The share where it gets a whole tap.
    public let fires: Double
  }

  /// A stretch of time in which a tap on something else fires the view.
  public struct Ghost: Sendable {
    /// On the phone's clock.
    public let time: Range<TimeInterval>
    /// Around the places where that happens, on the screen.
    public let area: CGRect
  }

  /// In order of time.
  public let ghosts: [Ghost]
  /// In order of time.
  public let samples: [Sample]
  /// True if copies of the phone were tapped, which takes `Phone(building:)`. Otherwise `fires` comes from the hit test
  /// and a control's margin alone, along the animations that are running now, and no recognizer has had a say.
  public let isFromRealTaps: Bool
  /// A chart, the verdict on each stretch in which taps are lost, and with real taps a fix that has been swept too.
  public let description: String
  private let view: String?

  /// - Parameter minimum: The share below which fixes are looked for.
  @MainActor init(_ sweep: Sweep?, fixingBelow minimum: Double) {
    ghosts = sweep?.ghosts.map { Ghost(time: $0.start.seconds..<$0.end.seconds, area: $0.box) } ?? []
    let fixes = sweep?.fixes(minimum: minimum).flatMap { $0.lines(in: .en) } ?? []
    samples = sweep?.samples.map { Sample(time: $0.time.seconds, reachable: $0.reachable, fires: $0.fires) } ?? []
    (view, isFromRealTaps) = (sweep?.view.name, sweep?.isPredicted == false)
    let method = isFromRealTaps ? [] : ["No real tap was tried: this is from the hit test and a control's margin."]
    description =
      (sweep.map { [$0.title.en] + $0.chart + $0.intervalLines(in: .en) + fixes + method } ?? ["Nothing moves."])
      .joined(separator: "\n")
  }

  /// The least share that gets a tap at any instant. Zero if there is no sample.
  public var worst: Double { samples.map(\.fires).min() ?? 0 }

  /// Nil too if there was nothing to sweep, which has been reported already.
  @MainActor func failure(below minimum: Double) -> String? {
    guard let view, samples.isEmpty || worst < minimum - 1e-9 else { return nil }
    return
      "At worst a tap fires on \(Sweep.percent(worst)) of \(view), and \(Sweep.percent(minimum)) is needed.\n\(description)"
  }
}
