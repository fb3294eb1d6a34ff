import Foundation

/// How near an undecided stock recognizer is to what it needs.
package enum GestureProgress: Equatable, Sendable {
  case taps(Int, needed: Int)
  /// Its timer is all that it waits for.
  case hold
  case scrollDelay
  case travel(CGFloat, needed: CGFloat)
  case swipe(CGFloat, needed: CGFloat)
  case span(CGFloat, needed: CGFloat)
  case turn(degrees: CGFloat, needed: CGFloat)
  case fingers(Int, needed: Int)
}
