import Foundation
import TouchKit

extension ClassDescriptor {
  package static let scrollView = ClassDescriptor(
    UIScrollView.self, parent: .view, size: CGSize(width: 280, height: 300),
    example: [("contentSize", .numbers([280, 900]))], make: { UIScrollView() },
    parts: ["pan": .pan, "delay": .scrollDelay, "pinch": .pinch],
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
      .insets("contentInset", \.contentInset),
      .key(
        "contentInsetAdjustment", .choice(["always", "never"]), default: #""never""#,
        set: { $0.takesInsetFromSafeArea = $1.name == "always" }
      ).ofScenesOnly.withoutSwift,
      .point("contentOffset", \.bounds.origin),
      .flag("isScrollEnabled", \.isScrollEnabled, default: true).attribute("scrollEnabled"),
      .flag("delaysContentTouches", \.delaysContentTouches, default: true).attribute("delaysContentTouches"),
      .flag("canCancelContentTouches", \.canCancelContentTouches, default: true).attribute("canCancelContentTouches"),
      .flag("bounces", \.bounces, default: true).attribute("bounces"),
      .flag("alwaysBounceVertical", \.alwaysBounceVertical).attribute("alwaysBounceVertical"),
      .flag("alwaysBounceHorizontal", \.alwaysBounceHorizontal).attribute("alwaysBounceHorizontal"),
      .flag("isPagingEnabled", \.isPagingEnabled).attribute("pagingEnabled"),
      .flag("isDirectionalLockEnabled", \.isDirectionalLockEnabled).attribute("directionalLockEnabled"),
      .number("minimumZoomScale", \.minimumZoomScale, .scale, default: 1).attribute("minimumZoomScale"),
      .number("maximumZoomScale", \.maximumZoomScale, .scale, default: 1).attribute("maximumZoomScale"),
      .key("viewForZooming", .reference(.view)).ofScenesOnly.swift { view, value in
        ["\(view).delegate = self  // whose viewForZooming(in:) returns \(SwiftSpelling.name(value.name ?? "nil"))"]
      },
      .key(
        "zoomScale", .scale, default: "1", get: { .number(Double($0.zoomScale)) },
        set: { $0.startZoomed(at: $1.number ?? 1) }),
      .key("overrides.touchesShouldBegin", .answer), .key("overrides.touchesShouldCancel", .answer),
    ])

  package static let textView = ClassDescriptor(
    UITextView.self, parent: .scrollView, size: CGSize(width: 240, height: 100),
    example: [("text", .string("Some text"))],
    make: { UITextView() }, parts: ["tap": .tap],
    keys: [.text, .flag("isEditable", \.isEditable, default: true).attribute("editable")])

  /// The recognizer behind `delaysContentTouches`, which a scroll view makes for itself.
  package static let scrollDelay = ClassDescriptor(
    UIGestureRecognizer.self, name: "UIScrollViewDelayedTouchesBeganGestureRecognizer", parent: .recognizer,
    defaults: ["delaysTouchesBegan": "true"])
}

extension Value {
  fileprivate var size: CGSize { CGSize(width: point?.x ?? 0, height: point?.y ?? 0) }
}
