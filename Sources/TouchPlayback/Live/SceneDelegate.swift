import TouchCatalog
import TouchKit

/// A recognizer's `delegate`, answering from its object's settings.
final class SceneDelegate: UIGestureRecognizerDelegate {
  private unowned let object: LiveObject
  private unowned let live: LiveScene

  init(object: LiveObject, live: LiveScene) {
    self.object = object
    self.live = live
  }

  func gestureRecognizerShouldBegin(_ own: UIGestureRecognizer) -> Bool {
    object[.delegateShouldBegin]?.bool ?? object.ownDelegate?.gestureRecognizerShouldBegin(own) ?? true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool {
    object.ownDelegate?.gestureRecognizer(own, shouldReceive: event) ?? true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
    if case .except(let names) = object[.delegateShouldReceiveTouch],
      names.compactMap({ live.named($0, by: object)?.view }).contains(where: {
        touch.view?.isDescendant(of: $0) ?? false
      }
      )
    {
      return false
    }
    return object[.delegateShouldReceiveTouch]?.bool ?? object.ownDelegate?.gestureRecognizer(own, shouldReceive: touch)
      ?? true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer)
    -> Bool
  {
    names(other, in: .delegateShouldRecognizeSimultaneously)
      || object.ownDelegate?.gestureRecognizer(own, shouldRecognizeSimultaneouslyWith: other) == true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer) -> Bool {
    names(other, in: .delegateShouldRequireFailureOf)
      || object.ownDelegate?.gestureRecognizer(own, shouldRequireFailureOf: other) == true
  }

  func gestureRecognizer(_ own: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer) -> Bool {
    names(other, in: .delegateShouldBeRequiredToFailBy)
      || object.ownDelegate?.gestureRecognizer(own, shouldBeRequiredToFailBy: other) == true
  }

  private func names(_ other: UIGestureRecognizer, in property: Property) -> Bool {
    object[property]?.names.contains { live.named($0, by: object)?.instance === other } ?? false
  }
}
