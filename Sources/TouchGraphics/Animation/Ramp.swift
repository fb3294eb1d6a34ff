import Foundation

/// The way of one channel from a start value to an end value.
package struct Ramp: Equatable, Sendable {
  /// A value that is passed on the way.
  package struct Stop: Equatable, Sendable {
    package let progress: Double
    package let value: CGFloat
    /// How the value moves from the stop before.
    var curve = TimingCurve.linear
  }

  package let channel: Channel
  package let from: CGFloat
  package let to: CGFloat
  /// In order. With none, the way is straight, and a spring can carry it past either end.
  package var stops: [Stop] = []
  /// Its place in the groups that it is in, the outermost first, each in shares of that group's duration.
  var schedules: [AnimationTiming] = []
  /// Whether its values are added to the model's.
  var isOffset = false

  package var changes: Bool { abs(from - to) > 1e-9 || stops.contains { abs($0.value - to) > 1e-9 } }

  /// Nil while it has no effect.
  func value(at outer: Double) -> CGFloat? {
    var progress = outer
    for schedule in schedules {
      let elapsed = progress - schedule.delay
      guard elapsed <= schedule.length || schedule.fillsForwards, let inner = schedule.progress(after: elapsed) else {
        return nil
      }
      progress = inner
    }
    guard let last = stops.last else { return to + (from - to) * (1 - progress) }
    guard let next = stops.firstIndex(where: { $0.progress > progress }) else { return last.value }
    guard next > 0 else { return stops[0].value }
    let (start, end) = (stops[next - 1], stops[next])
    let share = end.curve.progress(at: (progress - start.progress) / (end.progress - start.progress))
    return start.value + (end.value - start.value) * share
  }

  /// The ramps between two sets of values. An angle goes the shorter way round.
  package static func between(_ start: ChannelValues, _ end: ChannelValues, channels: [Channel]) -> [Ramp] {
    channels.map { channel in
      let from = channel == .angle ? end[channel] - (end[channel] - start[channel]).shortestTurn : start[channel]
      return Ramp(channel: channel, from: from, to: end[channel])
    }
  }

  /// The ramps that reach each keyframe's values during its share of the whole, and hold them until the next.
  package static func through(
    _ keyframes: [(share: ClosedRange<Double>, values: ChannelValues)], from start: ChannelValues,
    to end: ChannelValues, channels: [Channel]
  ) -> [Ramp] {
    let ordered = keyframes.sorted { $0.share.lowerBound < $1.share.lowerBound }
    return channels.map { channel in
      var last = Stop(progress: 0, value: start[channel])
      var stops: [Stop] = []
      for (share, values) in ordered {
        let step = values[channel] - last.value
        stops.append(Stop(progress: max(share.lowerBound, last.progress), value: last.value))
        last = Stop(
          progress: max(share.upperBound, last.progress),
          value: last.value + (channel == .angle ? step.shortestTurn : step))
        stops.append(last)
      }
      return Ramp(channel: channel, from: start[channel], to: end[channel], stops: stops)
    }
  }
}
