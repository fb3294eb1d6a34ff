import TouchKit
import TouchScenes

/// A recognizer's `delegate`, answering from its part's settings.
final class SceneDelegate: UIGestureRecognizerDelegate {
  private unowned let part: Part
  private unowned let cast: Cast

  init(part: Part, cast: Cast) {
    self.part = part
    self.cast = cast
  }

  func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool { part[.delegateShouldBegin]?.bool ?? true }

  func gestureRecognizer(_: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
    guard case .except(let names) = part[.delegateShouldReceiveTouch] else {
      return part[.delegateShouldReceiveTouch]?.bool ?? true
    }
    return !names.compactMap { cast.named($0, by: part)?.view }.contains { touch.view?.isDescendant(of: $0) ?? false }
  }

  func gestureRecognizer(_: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer) -> Bool {
    names(other, in: .delegateShouldRecognizeSimultaneously)
  }

  func gestureRecognizer(_: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer) -> Bool {
    names(other, in: .delegateShouldRequireFailureOf)
  }

  func gestureRecognizer(_: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer) -> Bool {
    names(other, in: .delegateShouldBeRequiredToFailBy)
  }

  private func names(_ other: UIGestureRecognizer, in property: Property) -> Bool {
    part[property]?.names.contains { cast.named($0, by: part)?.object === other } ?? false
  }
}
