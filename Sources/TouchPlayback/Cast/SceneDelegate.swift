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

  func gestureRecognizerShouldBegin(_ own: UIGestureRecognizer) -> Bool {
    part[.delegateShouldBegin]?.bool ?? part.ownDelegate?.gestureRecognizerShouldBegin(own) ?? true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool {
    part.ownDelegate?.gestureRecognizer(own, shouldReceive: event) ?? true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
    if case .except(let names) = part[.delegateShouldReceiveTouch],
      names.compactMap({ cast.named($0, by: part)?.view }).contains(where: { touch.view?.isDescendant(of: $0) ?? false }
      )
    {
      return false
    }
    return part[.delegateShouldReceiveTouch]?.bool ?? part.ownDelegate?.gestureRecognizer(own, shouldReceive: touch)
      ?? true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer)
    -> Bool
  {
    names(other, in: .delegateShouldRecognizeSimultaneously)
      || part.ownDelegate?.gestureRecognizer(own, shouldRecognizeSimultaneouslyWith: other) == true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer) -> Bool {
    names(other, in: .delegateShouldRequireFailureOf)
      || part.ownDelegate?.gestureRecognizer(own, shouldRequireFailureOf: other) == true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer) -> Bool {
    names(other, in: .delegateShouldBeRequiredToFailBy)
      || part.ownDelegate?.gestureRecognizer(own, shouldBeRequiredToFailBy: other) == true
  }

  private func names(_ other: UIGestureRecognizer, in property: Property) -> Bool {
    part[property]?.names.contains { cast.named($0, by: part)?.object === other } ?? false
  }
}
