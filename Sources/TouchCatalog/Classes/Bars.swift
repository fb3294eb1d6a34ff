import Foundation
import TouchGraphics
import TouchKit
import TouchTrace

extension ClassDescriptor {
  package static let navigationBar = ClassDescriptor(
    UINavigationBar.self, parent: .view, size: CGSize(width: 280, height: 44), example: [("title", .string("Title"))],
    make: { UINavigationBar() },
    parts: Dictionary(uniqueKeysWithValues: ["background", "content", "left", "right"].map { ($0, .view) }),
    keys: [
      .flag("isTranslucent", \.isTranslucent, default: true).attribute("translucent"),
      .key("title", .text, set: { $0.ownItem.caption = $1.text }).ofScenesOnly.withoutSwift,
      .key("leftBarButtonItem", .object(.barItem)), .key("rightBarButtonItem", .object(.barItem)),
    ])

  package static let tabBar = ClassDescriptor(
    UITabBar.self, parent: .view, size: CGSize(width: 280, height: 49), example: [("items", .strings(["One", "Two"]))],
    make: { UITabBar() }, parts: ["background": .view],
    keys: [
      .flag("isTranslucent", \.isTranslucent, default: true).attribute("translucent"),
      .key(
        "items", .texts, default: "[]",
        set: { bar, value in
          bar.items = value.texts.map { text in
            let item = UITabBarItem()
            item.caption = text
            return item
          }
          bar.selectedItem = bar.items?.first
        }
      ).ofScenesOnly.swift { bar, value in
        [
          "\(bar).items = [\(value.texts.enumerated().map { "UITabBarItem(title: \(SwiftSpelling.string($1.en)), image: nil, tag: \($0))" }.joined(separator: ", "))]"
        ]
      },
    ])

  /// In a scene, an item or an action and its button are one object.
  package static let barItem = ClassDescriptor(
    BarButton.self, name: "UIBarButtonItem", parent: .button, make: { BarButton() },
    keys: KeyOf.item + [
      .key("action", .name).ofScenesOnly.withoutSwift, .key("target", .next).ofScenesOnly.withoutSwift,
      .key("customView", .object(.view)),
    ])

  package static let alertAction = ClassDescriptor(
    AlertButton.self, name: "UIAlertAction", parent: .button, make: { AlertButton() }, keys: KeyOf.item)

  package static let swipeAction = ClassDescriptor(
    SwipeButton.self, name: "UIContextualAction", parent: .button, make: { SwipeButton() }, keys: KeyOf.item)

  /// Whether it looks as on iOS, and so needs no colour picked for it.
  package var isDrawnByUIKit: Bool { self == .navigationBar || self == .tabBar || parent == .button }
}

extension UINavigationBar {
  /// The item on show, which a bar that stands alone gets when it first needs one.
  package var ownItem: UINavigationItem {
    let item = topItem ?? UINavigationItem()
    if topItem == nil { items = [item] }
    return item
  }
}

extension KeyOf where Object: SystemButton {
  fileprivate static var item: [Self] {
    [
      key(
        "title", .text,
        set: { button, value in
          button.caption = value.text
          button.lineage.first { $0 is UINavigationBar }?.setNeedsLayout()
        }
      ).ofScenesOnly.withoutSwift,
      key("do", .steps, default: "[]").ofScenesOnly.withoutSwift,
    ]
  }
}
