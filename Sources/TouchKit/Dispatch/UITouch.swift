import Foundation
import TouchTrace

/// One finger, from landing to lift. Not an `NSObject`, so that it can fix the order of a set of touches.
@preconcurrency @MainActor public final class UITouch: Hashable {
  /// What a finger has just done.
  public enum Phase: Int, Sendable {
    /// It landed.
    case began
    /// It moved.
    case moved
    /// It rested while another finger made the event.
    case stationary
    /// It lifted.
    case ended
    /// It was taken away from whoever is told this.
    case cancelled
    /// A pointer's. A finger never has it.
    case regionEntered, regionMoved, regionExited
  }

  /// What is touching.
  public enum TouchType: Int, Sendable {
    /// A finger on the screen, which every touch here is.
    case direct
    /// Never the type of a touch here.
    case indirect, pencil, indirectPointer
  }

  /// What the touch reads as at one moment.
  struct Sample {
    var phase: Phase
    var location: CGPoint
    var previousLocation: CGPoint
    var time: Ticks
    var tapCount: Int
  }

  package nonisolated let finger: Int
  /// The view that was hit at touch-down, wherever the finger has gone since.
  public internal(set) var view: UIView?
  /// That view's window.
  public internal(set) var window: UIWindow?

  @exclusivity(unchecked) var sample: Sample
  /// The sample at touch-down, which a delayed `touchesBegan` shows again.
  let landing: Sample
  @exclusivity(unchecked) var recognizers: [UIGestureRecognizer] = []
  @exclusivity(unchecked) var delivery = DeliveryRecord()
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

  /// What the finger has just done.
  public var phase: Phase { sample.phase }
  /// Which tap of a quick series it is, or zero once it has gone too far or stayed too long.
  public var tapCount: Int { sample.tapCount }
  /// When it last changed, on the phone's clock.
  public var timestamp: TimeInterval { sample.time.seconds }
  /// The recognizers that still have it.
  public var gestureRecognizers: [UIGestureRecognizer]? { recognizers.isEmpty ? nil : recognizers }

  /// Always `direct`.
  public var type: TouchType { .direct }
  /// Zero, as on a screen that does not sense force.
  public var force: CGFloat { 0 }
  /// Zero, as on a screen that does not sense force.
  public var maximumPossibleForce: CGFloat { 0 }
  /// Every finger here has a radius of 20 pt, which is our own choice.
  public var majorRadius: CGFloat { 20 }
  /// Zero, since the radius is not measured.
  public var majorRadiusTolerance: CGFloat { 0 }

  /// A quarter turn, as for any finger.
  public var altitudeAngle: CGFloat { .pi / 2 }
  /// Zero, as for any finger.
  public func azimuthAngle(in view: UIView?) -> CGFloat { 0 }
  /// The same as `location(in:)`.
  public func preciseLocation(in view: UIView?) -> CGPoint { location(in: view) }
  /// The same as `previousLocation(in:)`.
  public func precisePreviousLocation(in view: UIView?) -> CGPoint { previousLocation(in: view) }

  /// Where the finger is in a view's coordinates, or with nil in its window's.
  public func location(in view: UIView?) -> CGPoint {
    (view ?? window)?.touchPoint(fromScreen: sample.location) ?? sample.location
  }

  /// Where it was before its last move.
  public func previousLocation(in view: UIView?) -> CGPoint {
    (view ?? window)?.touchPoint(fromScreen: sample.previousLocation) ?? sample.previousLocation
  }

  var subject: Subject { .touch(finger: finger) }
  var screenLocation: CGPoint { sample.location }
  var travel: CGFloat { sample.location.distance(to: landing.location) }

  /// Whether they are the same object.
  public nonisolated static func == (left: UITouch, right: UITouch) -> Bool { left === right }
  /// Hashes the finger's number.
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

  var inFingerOrder: [UITouch] { count == 1 ? Array(self) : sorted { $0.finger < $1.finger } }
  var payload: Payload { .fingers(inFingerOrder.map(\.finger)) }
}
