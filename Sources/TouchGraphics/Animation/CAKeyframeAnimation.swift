import Foundation

/// How a keyframe animation gets from one value to the next.
public enum CAAnimationCalculationMode: Sendable {
  /// In a straight line, in a jump, or in straight lines at one speed throughout.
  case linear, discrete, paced
}

/// How a layer that follows a path is turned.
public enum CAAnimationRotationMode: Sendable {
  /// To face along the path, or the other way.
  case rotateAuto, rotateAutoReverse
}

/// A layer animation through several values, or along a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
  /// In the forms that `CABasicAnimation` takes.
  open var values: [Any]?
  /// For a point, in place of `values`. The end of each line or curve is a keyframe.
  open var path: CGPath?
  /// When each keyframe is reached, from 0 to 1. Nil spreads them evenly.
  open var keyTimes: [NSNumber]?
  /// One for each stretch between keyframes.
  open var timingFunctions: [CAMediaTimingFunction]?
  /// How it gets from one value to the next.
  open var calculationMode = CAAnimationCalculationMode.linear
  /// Nil leaves the layer's angle alone.
  open var rotationMode: CAAnimationRotationMode?

  override var givenValues: [Any] { path.map { [$0.currentPoint] } ?? values ?? [] }

  package override func ramps(for layer: CALayer) -> [Ramp] {
    let stops = calculationMode == .discrete ? jumps : calculationMode == .paced ? pacedStops : evenStops
    guard let first = stops.first, let last = stops.last, first.value.count == channels.count else { return [] }
    let ramps = channels.enumerated().map { index, channel in
      Ramp(
        channel: channel, from: first.value[index], to: last.value[index],
        stops: stops.map { Ramp.Stop(progress: $0.progress, value: $0.value[index], curve: $0.curve) },
        isOffset: isAdditive)
    }
    guard let rotationMode, path != nil else { return ramps }
    let angles = zip(stops, stops.dropFirst()).filter { $0.value != $1.value }.flatMap { start, end in
      let angle = atan2(end.value[1] - start.value[1], end.value[0] - start.value[0])
      return [start.progress, end.progress].map {
        Ramp.Stop(progress: $0, value: angle + (rotationMode == .rotateAuto ? 0 : .pi))
      }
    }
    return ramps + [Ramp(channel: .angle, from: 0, to: 0, stops: angles, isOffset: true)]
  }

  private typealias Stop = (progress: Double, value: [CGFloat], curve: TimingCurve)

  /// The values from each keyframe to the next, with both ends.
  private var stretches: [[[CGFloat]]] {
    if let path { return path.outline.segments.map { $0.map { [$0.x, $0.y] } } }
    let numbers = (values ?? []).compactMap(numbers(of:))
    return numbers.count == 1 ? [numbers + numbers] : zip(numbers, numbers.dropFirst()).map { [$0, $1] }
  }

  private func times(count: Int) -> [Double] {
    let given = keyTimes?.map(\.doubleValue) ?? []
    return given.count >= count ? given : (0..<count).map { Double($0) / Double(max(count - 1, 1)) }
  }

  private var evenStops: [Stop] {
    let stretches = stretches
    let times = times(count: stretches.count + 1)
    return stretches.enumerated().flatMap { index, points in
      let curve = timingFunctions?.dropFirst(index).first?.curve ?? .linear
      return points.enumerated().map { step, value -> Stop in
        let share = curve.time(reaching: Double(step) / Double(points.count - 1))
        return (times[index] + (times[index + 1] - times[index]) * share, value, points.count == 2 ? curve : .linear)
      }
    }
  }

  private var pacedStops: [Stop] {
    let points = stretches.flatMap(\.self)
    var distances = [0.0]
    for (start, end) in zip(points, points.dropFirst()) {
      distances.append(distances[distances.count - 1] + zip(start, end).reduce(0) { hypot($0, $1.1 - $1.0) })
    }
    let whole = max(distances[distances.count - 1], .leastNormalMagnitude)
    return zip(distances, points).map { ($0 / whole, $1, .linear) }
  }

  private var jumps: [Stop] {
    let held = stretches.map { $0[0] } + (stretches.last?.suffix(1) ?? [])
    let given = keyTimes?.map(\.doubleValue) ?? []
    let times = given.count == held.count ? given + [1] : times(count: held.count + 1)
    return held.enumerated().flatMap { index, value in times[index...index + 1].map { ($0, value, .linear) } }
  }
}
