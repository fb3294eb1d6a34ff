import TouchKit
import TouchScenes
import TouchTrace

extension Cast {
  /// The settings that would make an object as Swift code has left it.
  func values(of part: Part) -> [(property: Property, value: JSON)] {
    Property.allCases.filter { $0.definition.access == .everywhere && !$0.definition.type.holdsObjects }
      .filter { $0.applies(to: part.objectClass) && !$0.isOfScenesOnly }
      .compactMap { property in
        (codedValue(property, of: part) ?? liveValue(property, of: part)).map { (property, $0) }
      }
  }

  /// The properties that only a step can change in a scene, and that code can change at any time.
  func codedValue(_ property: Property, of part: Part) -> JSON? {
    let (view, recognizer) = (part.view, part.recognizer)
    let (tap, press) = (recognizer as? UITapGestureRecognizer, recognizer as? UILongPressGestureRecognizer)
    let (pan, swipe) = (recognizer as? UIPanGestureRecognizer, recognizer as? UISwipeGestureRecognizer)
    let flag = { (value: Bool?) in value.map(JSON.bool) }
    let length = { (value: CGFloat?) in value.map { JSON.number(Double($0)) } }
    let count = { (value: Int?) in value.map { JSON.number(min($0, 1000)) } }
    return switch property {
    case .frame: view?.layer.geometry.untransformedFrame.json
    case .anchorPoint: view?.layer.anchorPoint.json
    case .zPosition: length(view?.layer.zPosition)
    case .cornerRadius: length(view?.layer.cornerRadius)
    case .isHidden: flag(view?.isHidden)
    case .isUserInteractionEnabled: flag(view?.isUserInteractionEnabled)
    case .isMultipleTouchEnabled: flag(view?.isMultipleTouchEnabled)
    case .isExclusiveTouch: flag(view?.isExclusiveTouch)
    case .clipsToBounds: flag(view?.clipsToBounds)
    case .backgroundColor: view?.backgroundColor.map { .string($0.color.hex) }
    case .text: view?.caption.map { .string($0.en) }
    case .windowLevel: length((view as? UIWindow)?.windowLevel.rawValue)
    case .isEnabled: flag((view as? UIControl)?.isEnabled)
    case .segments: (view as? UISegmentedControl).map { .strings($0.titles.map(\.en)) }
    case .canCancelContentTouches: flag((view as? UIScrollView)?.canCancelContentTouches)
    case .bounces: flag((view as? UIScrollView)?.bounces)
    case .alwaysBounceVertical: flag((view as? UIScrollView)?.alwaysBounceVertical)
    case .alwaysBounceHorizontal: flag((view as? UIScrollView)?.alwaysBounceHorizontal)
    case .allowsSelection: flag((view as? UITableView)?.allowsSelection ?? (view as? UICollectionView)?.allowsSelection)
    case .cancelsTouchesInView: flag(recognizer?.cancelsTouchesInView)
    case .delaysTouchesBegan: flag(recognizer?.delaysTouchesBegan)
    case .numberOfTapsRequired: count(tap?.numberOfTapsRequired ?? press?.numberOfTapsRequired)
    case .numberOfTouchesRequired:
      count(tap?.numberOfTouchesRequired ?? press?.numberOfTouchesRequired ?? swipe?.numberOfTouchesRequired)
    case .minimumPressDuration: press.map { .number($0.minimumPressDuration) }
    case .allowableMovement: length(press?.allowableMovement)
    case .minimumNumberOfTouches: count(pan?.minimumNumberOfTouches)
    case .maximumNumberOfTouches: count(pan.map { min($0.maximumNumberOfTouches, Limits.fingers) })
    case .direction: swipe.map { Self.names(["right", "left", "up", "down"], of: $0.direction.rawValue) }
    case .edges:
      (pan as? UIScreenEdgePanGestureRecognizer).map {
        Self.names(["top", "left", "bottom", "right"], of: $0.edges.rawValue)
      }
    case .requireToFail: recognizer.map { .strings($0.requiredToFail.map(\.id)) }
    default: nil
    }
  }

  private static func names(_ names: [String], of bits: UInt) -> JSON {
    let chosen = names.enumerated().filter { bits >> $0.offset & 1 == 1 }.map(\.element)
    return chosen.count == 1 ? .string(chosen[0]) : .strings(chosen)
  }
}

extension Color {
  fileprivate var hex: String {
    "#"
      + [red, green, blue, alpha].prefix(alpha < 1 ? 4 : 3).map {
        String(256 + Int(($0 * 255).rounded()), radix: 16).dropFirst()
      }.joined()
  }
}
