import Foundation
import TouchKit

extension ClassDescriptor {
  package static let view = ClassDescriptor(
    UIView.self, parent: .responder, size: CGSize(width: 140, height: 100), make: { UIView() },
    keys: [.key("address", .name).ofScenesOnly.withoutSwift] + KeyOf.geometry + KeyOf.settings + KeyOf.layout
      + KeyOf.contents
      + KeyOf.readings + [
        .key("overrides.pointInside", .pointInside), .key("overrides.hitTest", .hitTest),
        .key("overrides.gestureRecognizerShouldBegin", .answer),
      ])

  package static let label = ClassDescriptor(
    UILabel.self, parent: .view, size: CGSize(width: 160, height: 30), example: [("text", .string("Label"))],
    make: { UILabel() }, defaults: ["isUserInteractionEnabled": "false"],
    keys: [
      .text, .integer("numberOfLines", \.numberOfLines, in: 0...1_000_000, default: 1).attribute("numberOfLines"),
      .number("fontSize", \.fontSize, .number(1...1000), default: 17).swift {
        ["\($0).font = .systemFont(ofSize: \(SwiftSpelling.number($1.number ?? 17)))"]
      },
    ])

  package static let imageView = ClassDescriptor(
    UIImageView.self, parent: .view, size: CGSize(width: 140, height: 100), make: { UIImageView() },
    defaults: ["isUserInteractionEnabled": "false"])

  package static let window = ClassDescriptor(
    UIWindow.self, parent: .view, example: [("frame", .numbers([40, 120, 310, 160])), ("windowLevel", .number(1000))],
    make: {
      let window = UIWindow(frame: CGRect(origin: .zero, size: World.current.screen))
      window.isHidden = false
      return window
    },
    parts: ["transition": .view, "shadow": .view, "gate": .recognizer],
    keys: [
      .key(
        "windowLevel", .number(), default: "0", get: { .number(Double($0.windowLevel.rawValue)) },
        set: { $0.windowLevel = UIWindow.Level(rawValue: $1.number ?? 0) }
      ).swift { ["\($0).windowLevel = UIWindow.Level(rawValue: \(SwiftSpelling.number($1.number ?? 0)))"] }
    ])
}

extension KeyOf where Object: UIView {
  static var text: Self {
    key("text", .text, get: { $0.caption.map { .string($0.en) } }, set: { $0.caption = $1.text })
  }
}

extension KeyOf<UIView> {
  fileprivate static var geometry: [Self] {
    [
      key("frame", .rect, default: "[0, 0, 0, 0]", get: { $0.frame.json }, set: { $0.frame = $1.rect ?? .zero })
        .forFile { $0.layer.geometry.untransformedFrame.json },
      point("boundsOrigin", \.bounds.origin).swift(path: "bounds.origin"),
      key("anchorPoint", .point, default: "[0.5, 0.5]", get: { $0.layer.anchorPoint.json }) { view, value in
        let frame = view.layer.geometry.untransformedFrame
        view.layer.anchorPoint = value.point ?? .zero
        view.layer.frame = frame
      }.swift(path: "layer.anchorPoint"),
      key(
        "transform", .transform, default: "[1, 0, 0, 1, 0, 0]", get: { $0.transform.json },
        set: { $0.transform = $1.transform ?? .identity }),
      number("zPosition", \.layer.zPosition).swift(path: "layer.zPosition"),
      key("center", .point, get: { $0.center.json }, set: { $0.center = $1.point ?? .zero }).only(.stepOnly),
    ]
  }

  fileprivate static var settings: [Self] {
    [
      key("alpha", .number(0...1), default: "1", get: { $0.layer.opacity.json }, set: { $0.alpha = $1.number ?? 1 }),
      flag("isHidden", \.isHidden).attribute("hidden"),
      flag("isUserInteractionEnabled", \.isUserInteractionEnabled, default: true),
      flag("isMultipleTouchEnabled", \.isMultipleTouchEnabled).attribute("multipleTouchEnabled"),
      flag("isExclusiveTouch", \.isExclusiveTouch).attribute("exclusiveTouch"),
      flag("clipsToBounds", \.clipsToBounds).attribute("clipsSubviews"),
      key(
        "backgroundColor", .color, get: { $0.backgroundColor.map { .string($0.color.hex) } },
        set: { view, value in
          view.backgroundColor = if case .color(let color) = value { UIColor(color) } else { nil }
          view.wantsAutomaticColor = view.backgroundColor == nil
        }),
      number("cornerRadius", \.layer.cornerRadius, .length).swift(path: "layer.cornerRadius"),
      text.withoutSwift,
    ]
  }

  fileprivate static var contents: [Self] {
    [
      key("subviews", .objects(.view), default: "[]", get: { .strings($0.subviews.map(\.id.name)) }).only(.fileOnly),
      key("recognizers", .objects(.recognizer), default: "[]", get: { .strings($0.recognizers.map(\.id.name)) }),
      key("controller", .object(.controller), get: { .string($0.controller?.id.name) }),
    ]
  }

  fileprivate static var readings: [Self] {
    [
      reading("tapCount", .number()) { $0.lastTouch.map { .number($0.tapCount) } },
      reading("touchLocation", .point) { $0.lastTouch?.location.json },
      reading("presentationCenter", .point) { $0.layer.presentation()?.position.json },
      reading("presentationAlpha", .number()) { $0.layer.presentation()?.opacity.json },
    ]
  }
}
