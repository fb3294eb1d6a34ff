import Foundation

/// A layer animation from one value to another. An end that is left out is the model's value.
open class CABasicAnimation: CAPropertyAnimation {
  /// The start value, or nil for the model's: a number, point, size or rectangle, plain or in an `NSNumber` or `NSValue`.
  open var fromValue: Any?
  /// The end value, in the same forms.
  open var toValue: Any?
  /// The distance between the two, in place of one of them.
  open var byValue: Any?

  override var givenValues: [Any] { [fromValue, toValue, byValue].compactMap(\.self) }

  package override func ramps(for layer: CALayer) -> [Ramp] {
    let (from, to, by) = (numbers(of: fromValue), numbers(of: toValue), numbers(of: byValue))
    return channels.enumerated().map { index, channel in
      let model = isAdditive ? 0 : layer.channelValues[channel]
      var start = from?[index] ?? by.flatMap { by in to.map { $0[index] - by[index] } } ?? model
      let end = to?[index] ?? by.map { start + $0[index] } ?? model
      if keyPath == "transform", channel == .angle { start = end - (end - start).shortestTurn }
      return Ramp(channel: channel, from: start, to: end, isOffset: isAdditive)
    }
  }
}

/// A layer animation along a spring. Unless `duration` is set to `settlingDuration`, it is cut off, as on iOS.
open class CASpringAnimation: CABasicAnimation {
  /// Of what hangs on the spring.
  open var mass: CGFloat = 1
  /// How hard it pulls.
  open var stiffness: CGFloat = 100
  /// How much it is braked.
  open var damping: CGFloat = 10
  /// In whole distances per second.
  open var initialVelocity: CGFloat = 0

  /// How long it takes to come to rest.
  open var settlingDuration: TimeInterval { spring.settlingDuration }

  override func curve(over duration: TimeInterval) -> TimingCurve { spring.curve(over: duration) }

  private var spring: Spring { Spring(mass: mass, stiffness: stiffness, damping: damping, velocity: initialVelocity) }
}
