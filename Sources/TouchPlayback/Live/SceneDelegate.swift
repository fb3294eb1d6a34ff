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
    answer(.delegateShouldBegin, in: .init(own)) ?? object.ownDelegate?.gestureRecognizerShouldBegin(own) ?? true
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
    return answer(.delegateShouldReceiveTouch, in: .init(own, touch: touch)) ?? object.ownDelegate?.gestureRecognizer(
      own, shouldReceive: touch)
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
    let isListed = { (names: [String]) in names.contains { self.live.named($0, by: self.object)?.instance === other } }
    guard case .namesIf(let names, _) = object[property] else { return isListed(object[property]?.names ?? []) }
    return names.map(isListed) != false && answer(property, in: .init(object.recognizer, other: other)) == true
  }

  private func answer(_ property: Property, in situation: @autoclosure () -> Overrides.Situation) -> Bool? {
    object[property]?.condition.map { live.judge($0, in: situation(), of: object) }
  }
}
