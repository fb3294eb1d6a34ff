import Foundation
import TouchTrace

/// What pinch and rotation share.
extension UIGestureRecognizer {
  /// From the first finger to the second, on the screen.
  var fingerAxis: CGPoint? {
    attempt.fingers.count < 2 ? nil : attempt.fingers[1].screenLocation - attempt.fingers[0].screenLocation
  }

  func ignoreFingersAfterTheSecond() {
    for extra in attempt.fingers.dropFirst(2) { ignore(extra, for: world.touchEvent) }
  }

  func endIfAllFingersAreUp(rule: Rule) {
    guard attempt.fingers.isEmpty else { return }
    if isUnderWay { request(.ended, because: .gesture(.fingersLifted)) } else { fail(.liftedBeforeThreshold(rule)) }
  }
}
