import Foundation
import TouchKit
import TouchTrace

extension ClassDescriptor {
  /// A constraint that has an id. It is written as a line of `constraints`, so only a step can set its keys.
  package static let constraint = ClassDescriptor(
    NSLayoutConstraint.self, parent: nil,
    keys: [
      .number("constant", \.constant).only(.stepOnly),
      .key(
        "priority", .number(1...1000), get: { $0.priority.rawValue.json },
        set: { $0.priority = UILayoutPriority(Float($1.number ?? 1000)) }
      )
      .only(.stepOnly).swift { ["\($0).priority = UILayoutPriority(\(SwiftSpelling.number($1.number ?? 1000)))"] },
      .flag("isActive", \.isActive, default: true).only(.stepOnly),
    ])

  package static let stackView = ClassDescriptor(
    UIStackView.self, parent: .view, size: CGSize(width: 140, height: 100), make: { UIStackView() },
    keys: [
      .key("axis", .choice(["horizontal", "vertical"])).ofScenesOnly.swiftCase,
      .number("spacing", \.spacing).attribute("spacing"),
      .choice(
        "distribution", \.distribution,
        [
          ("fill", .fill), ("fillEqually", .fillEqually), ("fillProportionally", .fillProportionally),
          ("equalSpacing", .equalSpacing), ("equalCentering", .equalCentering),
        ]
      ).attribute("distribution"),
      .choice(
        "alignment", \.alignment,
        [
          ("fill", .fill), ("leading", .leading), ("top", .top), ("center", .center), ("trailing", .trailing),
          ("bottom", .bottom),
          ("firstBaseline", .firstBaseline), ("lastBaseline", .lastBaseline),
        ]
      ).attribute("alignment"),
      .flag("isLayoutMarginsRelativeArrangement", \.isLayoutMarginsRelativeArrangement),
    ])
}

extension KeyOf<UIView> {
  static var layout: [Self] {
    [
      key("constraints", .constraints, default: "[]").ofScenesOnly.swift { $1.constraints.flatMap(\.swift) },
      key(
        "intrinsicSize", .pair(-1...Limits.magnitude),
        set: { view, value in
          view.layoutState.intrinsicSize = value.point.map { CGSize(width: $0.x, height: $0.y) }
          view.invalidateIntrinsicContentSize()
        }
      ).ofScenesOnly.swift { view, value in
        let size =
          "CGSize(width: \(SwiftSpelling.number(value.point?.x ?? -1)), height: \(SwiftSpelling.number(value.point?.y ?? -1)))"
        return ["// in \(view)'s class: override var intrinsicContentSize: CGSize { \(size) }"]
      },
      priorities("contentHugging", "setContentHuggingPriority", default: 250) {
        $0.setContentHuggingPriority($1, for: $2)
      },
      priorities("compressionResistance", "setContentCompressionResistancePriority", default: 750) {
        $0.setContentCompressionResistancePriority($1, for: $2)
      },
      key(
        "alignmentRectInsets", .insets,
        set: { view, value in
          view.layoutState.alignmentInsets = value.insets
          view.world.layout.startAfresh()
        }
      ).ofScenesOnly.swift {
        [
          "// in \($0)'s class: override var alignmentRectInsets: UIEdgeInsets { \(SwiftSpelling.literal($1) ?? ".zero") }"
        ]
      },
      key(
        "layoutMargins", .insets,
        set: { view, value in
          view.layoutMargins = value.insets
          if case .absent = value { view.layoutState.margins = nil }
        }),
      flag("insetsLayoutMarginsFromSafeArea", \.insetsLayoutMarginsFromSafeArea, default: true).attribute(
        "insetsLayoutMarginsFromSafeArea"),
      flag("preservesSuperviewLayoutMargins", \.preservesSuperviewLayoutMargins).attribute(
        "preservesSuperviewLayoutMargins"),
      key(
        "autoresizingMask", .choices(UIView.AutoresizingMask.names.map(\.0)), default: "[]",
        set: {
          $0.autoresizingMask = $1.options(Dictionary(uniqueKeysWithValues: UIView.AutoresizingMask.names))
        }),
      key("designSize", .size).only(.fileOnly).ofScenesOnly.withoutSwift,
      reading("safeAreaInsets", .insets) { $0.safeAreaInsets.json },
    ]
  }

  private static func priorities(
    _ name: String, _ method: String, default usual: Double,
    set: @escaping @MainActor @Sendable (UIView, UILayoutPriority, NSLayoutConstraint.Axis) -> Void
  ) -> Self {
    key(
      name, .pair(1...1000), default: JSON.numbers([usual, usual]).text,
      set: { view, value in
        set(view, UILayoutPriority(Float(value.point?.x ?? CGFloat(usual))), .horizontal)
        set(view, UILayoutPriority(Float(value.point?.y ?? CGFloat(usual))), .vertical)
      }
    ).swift { view, value in
      zip([value.point?.x, value.point?.y] as [CGFloat?], ["horizontal", "vertical"]).map {
        "\(view).\(method)(UILayoutPriority(\(SwiftSpelling.number($0 ?? CGFloat(usual)))), for: .\($1))"
      }
    }
  }
}

extension UIView.AutoresizingMask {
  fileprivate static let names: [(String, Self)] = [
    ("flexibleLeftMargin", .flexibleLeftMargin), ("flexibleWidth", .flexibleWidth),
    ("flexibleRightMargin", .flexibleRightMargin),
    ("flexibleTopMargin", .flexibleTopMargin), ("flexibleHeight", .flexibleHeight),
    ("flexibleBottomMargin", .flexibleBottomMargin),
  ]
}
