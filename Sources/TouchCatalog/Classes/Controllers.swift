import Foundation
import TouchGraphics
import TouchKit
import TouchTrace

extension ClassDescriptor {
  package static let controller = ClassDescriptor(
    UIViewController.self, parent: .responder, make: { UIViewController() },
    parts: [
      "presentation": .view, "dimming": .view, "tap": .tap, "card": .view, "pan": .pan, "outer": .view, "inner": .view,
    ],
    keys: [
      .key("presentedBy", .reference(.controller)).ofScenesOnly.swift { controller, value in
        value.name.map { ["\(SwiftSpelling.name($0)).present(\(controller), animated: true)"] } ?? []
      },
      .key("title", .text, get: { $0.caption.map { .string($0.en) } }, set: { $0.caption = $1.text }),
      .key("leftBarButtonItem", .object(.barItem)), .key("rightBarButtonItem", .object(.barItem)),
      .flag("hidesBackButton", \.navigationItem.hidesBackButton).swift(path: "navigationItem.hidesBackButton"),
      .flag("hidesBottomBarWhenPushed", \.hidesBottomBarWhenPushed).attribute("hidesBottomBarWhenPushed"),
      .options(
        "edgesForExtendedLayout", \.edgesForExtendedLayout, [("top", .top), ("bottom", .bottom)],
        default: #"["top", "bottom"]"#),
      .options(
        "preferredScreenEdgesDeferringSystemGestures", \.deferredEdges, [("top", .top), ("bottom", .bottom)],
        default: "[]"
      ).swift { controller, value in
        [
          "// in \(controller)'s class: override var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { \(SwiftSpelling.literal(value) ?? "[]") }"
        ]
      },
      .reading("presentedViewController", .name) { .string($0.presentedViewController?.id.name) },
    ] + KeyOf.presentation)

  package static let navigationController = ClassDescriptor(
    UINavigationController.self, parent: .controller, make: { UINavigationController() },
    parts: ["bar": .navigationBar, "back": .button, "pop": .edgePan, "transition": .view, "wrapper": .view],
    keys: [
      .screens { $0.viewControllers }, .key("bar", .object(.bar)).only(.fileOnly),
      .flag("isNavigationBarHidden", \.isNavigationBarHidden).attribute("navigationBarHidden"),
      .reading("topViewController", .name) { .string($0.topViewController?.id.name) },
    ])

  package static let tabBarController = ClassDescriptor(
    UITabBarController.self, parent: .controller, make: { UITabBarController() },
    parts: ["bar": .tabBar, "transition": .view, "wrapper": .view],
    keys: [
      .screens { $0.viewControllers ?? [] }, .key("bar", .object(.bar)).only(.fileOnly),
      .integer("selectedIndex", \.selectedIndex, in: 0...1000),
    ])

  package static let alert = ClassDescriptor(
    UIAlertController.self, parent: .controller, make: { UIAlertController() }, parts: ["header": .view],
    keys: [
      .key("message", .text, get: { $0.note.map { .string($0.en) } }, set: { $0.note = $1.text }),
      .key("actions", .objects(.alertAction), default: "[]"),
    ])

  /// Whether it shows other controllers' views.
  package var isContainer: Bool { self == .navigationController || self == .tabBarController }
}

extension KeyOf where Object: UIViewController {
  /// It is written with the screens' ids, and reads as their controllers'.
  fileprivate static func screens(_ get: @escaping @MainActor @Sendable (Object) -> [UIViewController]) -> Self {
    key("viewControllers", .references(.screen), default: "[]", get: { .strings(get($0).map(\.id.name)) }).ofScenesOnly
      .withoutSwift
  }
}

extension KeyOf<UIViewController> {
  private typealias Detent = UISheetPresentationController.Detent

  fileprivate static var presentation: [Self] {
    let styles: [String: UIModalPresentationStyle] = [
      "pageSheet": .pageSheet, "fullScreen": .fullScreen, "overFullScreen": .overFullScreen,
    ]
    let detents = ["medium", "large"]
    let member = { @Sendable (path: String) -> @Sendable (String, Value) -> [String] in
      { ["\($0).\(path) = \($1.name.map { "." + $0 } ?? "nil")"] }
    }
    return [
      key(
        "modalPresentationStyle", .choice(["pageSheet", "fullScreen", "overFullScreen"]), default: #""pageSheet""#,
        set: {
          $0.modalPresentationStyle = $1.name.flatMap { styles[$0] } ?? .pageSheet
        }
      ).swift(member("modalPresentationStyle")),
      key(
        "detents", .choices(detents), default: #"["large"]"#,
        set: {
          $0.sheet.detents = $1.names.map { $0 == "medium" ? .medium() : .large() }
        }
      ).swift {
        ["\($0).sheetPresentationController?.detents = [\($1.names.map { ".\($0)()" }.joined(separator: ", "))]"]
      },
      key(
        "largestUndimmedDetent", .choice(detents),
        set: {
          $0.sheet.largestUndimmedDetentIdentifier = $1.name.flatMap(Detent.Identifier.init)
        }
      ).swift(member("sheetPresentationController?.largestUndimmedDetentIdentifier")),
      key(
        "selectedDetent", .choice(detents), get: { .string($0.sheet.detent.rawValue) },
        set: {
          $0.sheet.selectedDetentIdentifier = $1.name.flatMap(Detent.Identifier.init)
        }
      ).ofScenesOnly.swift(member("sheetPresentationController?.selectedDetentIdentifier")),
      flag("isModalInPresentation", \.isModalInPresentation),
    ]
  }
}
