import Foundation
import TouchTrace

/// One finger, from landing to lift. Not an `NSObject`, so that it can fix the order of a set of touches.
@MainActor public final class UITouch: Hashable {
  public enum Phase: Int, Sendable { case began, moved, stationary, ended, cancelled }

  /// What the touch reads as at one moment.
  struct Sample {
    var phase: Phase
    var location: CGPoint
    var previousLocation: CGPoint
    var time: Ticks
    var tapCount: Int
  }

  package nonisolated let finger: Int
  public internal(set) var view: UIView?
  public internal(set) var window: UIWindow?

  var sample: Sample
  /// The sample at touch-down, which a delayed `touchesBegan` shows again.
  let landing: Sample
  var recognizers: [UIGestureRecognizer] = []
  var delivery = DeliveryRecord()
  /// Whether the finger has left the glass, or has been given up on.
  var isFinished = false
  /// Called when that happens.
  var whenFinished: [() -> Void] = []
  /// The latest places and the hit view's chain, for drawing.
  var trail: [CGPoint]
  var chain: [Subject] = []

  init(finger: Int, at location: CGPoint, time: Ticks, tapCount: Int) {
    self.finger = finger
    landing = Sample(phase: .began, location: location, previousLocation: location, time: time, tapCount: tapCount)
    sample = landing
    trail = [location]
  }

  public var phase: Phase { sample.phase }
  public var tapCount: Int { sample.tapCount }
  public var timestamp: TimeInterval { sample.time.seconds }
  public var gestureRecognizers: [UIGestureRecognizer]? { recognizers.isEmpty ? nil : recognizers }

  /// Where the finger is in a view's coordinates, or with nil in its window's.
  public func location(in view: UIView?) -> CGPoint {
    (view ?? window)?.touchPoint(fromScreen: sample.location) ?? sample.location
  }

  public func previousLocation(in view: UIView?) -> CGPoint {
    (view ?? window)?.touchPoint(fromScreen: sample.previousLocation) ?? sample.previousLocation
  }

  var subject: Subject { .touch(finger: finger) }
  var screenLocation: CGPoint { sample.location }
  var travel: CGFloat { sample.location.distance(to: landing.location) }

  public nonisolated static func == (left: UITouch, right: UITouch) -> Bool { left === right }
  public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(finger) }

  /// Ignores the process's random seed, so that `touches.first` is the lowest finger on every run.
  public nonisolated func _rawHashValue(seed: Int) -> Int { finger }
}

extension Set<UITouch> {
  /// A set with a bucket for every finger number, which therefore iterates in their order.
  init(fingers: [UITouch]) {
    self.init(minimumCapacity: 12)
    formUnion(fingers)
  }

  var inFingerOrder: [UITouch] { sorted { $0.finger < $1.finger } }
  var fingerNames: [String] { inFingerOrder.map { String($0.finger) } }
}
