import Foundation
import TouchKit

extension ClassDescriptor {
  package static let scrollView = ClassDescriptor(
    UIScrollView.self, parent: .view, size: CGSize(width: 280, height: 300),
    example: [("contentSize", .numbers([280, 900]))], make: { UIScrollView() },
    defaults: ["clipsToBounds": "true", "isMultipleTouchEnabled": "true"],
    keys: [
      .key(
        "contentSize", .size, default: "[0, 0]", get: { .numbers([$0.contentSize.width, $0.contentSize.height]) },
        set: { $0.contentSize = $1.size }
      ).swift {
        [
          "\($0).contentSize = CGSize(width: \(SwiftSpelling.number($1.size.width)), height: \(SwiftSpelling.number($1.size.height)))"
        ]
      },
      .point("contentOffset", \.bounds.origin),
      .flag("isScrollEnabled", \.isScrollEnabled, default: true).attribute("scrollEnabled"),
      .flag("delaysContentTouches", \.delaysContentTouches, default: true).attribute("delaysContentTouches"),
      .flag("canCancelContentTouches", \.canCancelContentTouches, default: true).attribute("canCancelContentTouches"),
      .flag("bounces", \.bounces, default: true).attribute("bounces"),
      .flag("alwaysBounceVertical", \.alwaysBounceVertical).attribute("alwaysBounceVertical"),
      .flag("alwaysBounceHorizontal", \.alwaysBounceHorizontal).attribute("alwaysBounceHorizontal"),
      .key("overrides.touchesShouldBegin", .bool), .key("overrides.touchesShouldCancel", .bool),
    ])

  /// The recognizer behind `delaysContentTouches`, which a scroll view makes for itself.
  package static let scrollDelay = ClassDescriptor(
    UIGestureRecognizer.self, name: "UIScrollViewDelayedTouchesBeganGestureRecognizer", parent: .recognizer,
    defaults: ["delaysTouchesBegan": "true"])
}

extension Value {
  fileprivate var size: CGSize { CGSize(width: point?.x ?? 0, height: point?.y ?? 0) }
}
