import Foundation
import TouchCatalog
import TouchKit

/// The navigation and tab controllers that a storyboard's screen is in, found by following its segues backwards.
struct NibContainers {
  private let controller: Element
  private var stack: Element?
  /// The screen that it is pushed from.
  private var previous: Element?
  private var tabController: Element?
  private var tabs: [Element] = []

  /// Nil if it is in neither.
  init?(around controller: Element, among controllers: [Element]) {
    self.controller = controller
    let segues = controllers.flatMap { source in
      source.descendants.filter { $0.tag == "segue" }.map { (source: source, segue: $0) }
    }
    let sources = { (target: Element, kinds: [String]) in
      segues.filter { $0.segue["destination"] == target["id"] && kinds.contains($0.segue["kind"] ?? "") }.map(\.source)
    }
    var reached = [(screen: controller, from: nil as Element?)]
    var index = 0
    while stack == nil, index < reached.count {
      let (screen, from) = reached[index]
      stack = sources(screen, ["relationship"]).first { $0.tag == "navigationController" }
      previous = stack == nil ? nil : from
      for source in sources(screen, ["show", "push"]) where !reached.contains(where: { $0.screen === source }) {
        reached.append((source, from ?? source))
      }
      index += 1
    }
    tabController = sources(stack ?? controller, ["relationship"]).first { $0.tag == "tabBarController" }
    tabs = segues.filter { $0.source === tabController && $0.segue["kind"] == "relationship" }.compactMap { link in
      controllers.first { $0["id"] == link.segue["destination"] }
    }
    guard stack != nil || tabController != nil else { return nil }
  }

  private var navigationBar: Element? { stack?.child(key: "navigationBar") }
  private var isBarHidden: Bool { stack?["navigationBarHidden"] == "YES" }
  private var hidesTabBar: Bool { previous != nil && controller["hidesBottomBarWhenPushed"] == "YES" }

  /// The scene's `screen`, `safeArea`, `root` and `screens`. The other screens of its containers are left empty.
  /// - Parameter keys: Those of the screen's own controller.
  func sceneKeys(showing top: ImportedView, controller keys: [(String, JSON?)], ids: inout IDMaker) -> [(String, JSON?)]
  {
    let extended = controller.child(key: "edgesForExtendedLayout")
    let isUnder = { (edge: String, bar: Element?) in
      extended.map { $0[edge] == "YES" } ?? true && bar?["translucent"] != "NO"
    }
    let edges = [("top", navigationBar), ("bottom", tabController?.child(key: "tabBar"))].filter(isUnder).map(\.0)
    // Where the canvas has no status bar, the screen gets none, so that its views stay where they were drawn.
    let usual = top.frame.size.usualStatusBar
    let statusBar = (navigationBar?.child(key: "frame")?.number("y") ?? usual).clamped(0, 100)
    let (homeBar, barBottom) = (statusBar >= 44 ? 34.0 : 0, stack == nil || isBarHidden ? 0 : statusBar + 44)
    let tabHeight = tabController == nil || hidesTabBar ? 0 : 49 + homeBar
    let (above, below) = (edges.contains("top") ? 0 : barBottom, edges.contains("bottom") ? 0 : tabHeight)
    adjustInsets(in: top)

    top[.controller] = .object(
      keys + [
        ("edgesForExtendedLayout", edges.count == 2 ? nil : .strings(edges)),
        ("hidesBottomBarWhenPushed", hidesTabBar ? .bool(true) : nil),
      ])
    var (screens, shown) = ([top.json], top.id)
    var outermost: [(String, JSON?)] = []
    let blank = { (id: String, title: String?) in
      JSON.object([("id", .string(id)), ("controller", title.map { .object([("title", .string($0))]) })])
    }
    if let stack {
      let lower = previous.map {
        (
          id: ids.make(className: "Screen", preferred: "previousScreen"),
          title: $0.child(key: "navigationItem")?["title"]
        )
      }
      screens += lower.map { [blank($0.id, $0.title)] } ?? []
      outermost = [
        ("id", .string(ids.make(className: "Nav", preferred: "nav"))),
        ("class", .string(ClassDescriptor.navigationController.name)),
        ("className", stack["customClass"].map(JSON.string)),
        ("isNavigationBarHidden", isBarHidden ? .bool(true) : nil),
        ("viewControllers", .strings([lower?.id, top.id].compactMap(\.self))),
      ]
    }
    if let tabController {
      if stack != nil {
        shown = ids.make(className: "Screen", preferred: "stack")
        screens.append(
          .object([
            ("id", .string(shown)),
            (
              "controller",
              .object(outermost + [("title", stack?.child(key: "tabBarItem").map { .string($0.itemTitle) })])
            ),
          ]))
      }
      let own = tabs.firstIndex { $0 === stack ?? controller } ?? 0
      let names = tabs.indices.map { $0 == own ? shown : ids.make(className: "Tab") }
      screens += tabs.indices.filter { $0 != own }.map {
        blank(names[$0], tabs[$0].child(key: "tabBarItem")?.itemTitle)
      }
      outermost = [
        ("id", .string(ids.make(className: "Tabs", preferred: "tabs"))),
        ("class", .string(ClassDescriptor.tabBarController.name)),
        ("className", tabController["customClass"].map(JSON.string)), ("viewControllers", .strings(names)),
        ("selectedIndex", own == 0 ? nil : .number(own)),
      ]
    }
    let side = { (length: CGFloat) in length.rounded(.up).clamped(1, 100_000) }
    return [
      ("screen", .lengths([side(top.frame.width), side(top.frame.height + above + below)])),
      ("safeArea", .lengths([statusBar, 0, homeBar, 0])),
      ("root", .object([("controller", .object(outermost))])), ("screens", .array(screens)),
    ]
  }

  /// iOS keeps the content of a scroll view clear of the bars that it lies under.
  private func adjustInsets(in top: ImportedView) {
    var pending = [top]
    while let view = pending.popLast() {
      if !view.objectClass.isKind(of: .scrollView) {
        pending += view.subviews
      } else if view.adjustsInset {
        view[.named("contentInsetAdjustment")] = .string("always")
      }
    }
  }
}
