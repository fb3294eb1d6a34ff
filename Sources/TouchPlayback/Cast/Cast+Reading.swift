import TouchKit
import TouchScenes
import TouchTrace

extension Cast {
  /// A property's value now. What the engine never changes reads as it was set.
  package func read(_ property: Property, of part: Part) -> JSON {
    if scene.code != nil, let coded = codedValue(property, of: part) { return coded }
    if let live = liveValue(property, of: part) { return live }
    if case .group = property.definition.type, part[property] != nil {
      return .object(Property.allCases.filter { $0.group == property }.map { ($0.key, part.settings[$0]?.json) })
    }
    return part.settings[property]?.json ?? property.defaultText(for: part.objectClass).flatMap { try? JSON(typed: $0) }
      ?? .null
  }

  func liveValue(_ property: Property, of part: Part) -> JSON? {
    let (responder, view, recognizer) = (part.responder, part.view, part.recognizer)
    let scrollView = view as? UIScrollView
    let pan = recognizer as? UIPanGestureRecognizer
    let pinch = recognizer as? UIPinchGestureRecognizer
    let rotation = recognizer as? UIRotationGestureRecognizer
    return switch property {
    case .frame:
      view?.frame.json
    case .center: view?.center.json
    case .boundsOrigin, .contentOffset: view?.bounds.origin.json
    case .transform: (view?.transform).map { .numbers([$0.a, $0.b, $0.c, $0.d, $0.tx, $0.ty].map(Double.init)) }
    case .alpha: view?.layer.opacity.json
    case .subviews: view.map { .strings($0.subviews.map(\.id)) }
    case .recognizers: view.map { .strings($0.recognizers.map(\.id)) }
    case .controller: .string(view?.controller?.id)
    case .inputView: .string(responder?.inputView?.id)
    case .isEnabled: recognizer.map { .bool($0.isEnabled) }
    case .isScrollEnabled: scrollView.map { .bool($0.isScrollEnabled) }
    case .delaysContentTouches: scrollView.map { .bool($0.delaysContentTouches) }
    case .delaysTouchesEnded: recognizer.map { .bool($0.delaysTouchesEnded) }
    case .isOn: (view as? UISwitch).map { .bool($0.isOn) }
    case .value:
      (view as? UISlider)?.value.json ?? (view as? UISegmentedControl).map { .number($0.selectedSegmentIndex) }
    case .contentSize: scrollView.map { CGPoint(x: $0.contentSize.width, y: $0.contentSize.height).json }
    case .fractionComplete: part.animation.map { .number($0.fractionComplete) }
    case .isReversed: part.animation.map { .bool($0.isReversed) }
    case .state: .string(recognizer?.state.name)
    case .translation: pan?.translation(in: nil).json
    case .velocity:
      pan?.velocity(in: nil).json ?? (pinch?.velocity ?? rotation?.velocity.degrees).map { .number(Double($0)) }
    case .scale: pinch.map { .number(Double($0.scale)) }
    case .rotation: rotation.map { .number(Double($0.rotation.degrees)) }
    case .isHighlighted: .bool((view as? UIControl)?.isHighlighted ?? (view as? ListCell)?.isHighlighted ?? false)
    case .isSelected: .bool((view as? ListCell)?.isSelected ?? false)
    case .isFirstResponder: .bool(responder?.isFirstResponder ?? false)
    case .isInputViewShown: .bool(responder?.isFirstResponder == true && world.application.isInputViewShown)
    case .tapCount: view?.lastTouch.map { .number($0.tapCount) }
    case .touchLocation: view?.lastTouch?.location.json
    case .responderChain: responder.map { .strings($0.responderChain.map(\.id)) }
    case .presentationCenter: view?.layer.presentation()?.position.json
    case .presentationAlpha: view?.layer.presentation()?.opacity.json
    default: nil
    }
  }
}

extension CGPoint {
  package var json: JSON { .numbers([Double(x), Double(y)]) }
}

extension CGRect {
  package var json: JSON { .numbers([minX, minY, width, height].map(Double.init)) }
}

extension Float {
  /// By way of its shortest decimal, so that 0.2 does not come out as 0.20000000298.
  fileprivate var json: JSON { .number(Double(description) ?? Double(self)) }
}
