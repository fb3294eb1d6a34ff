import TouchCatalog
import TouchTrace

/// A method that a scene can override or watch.
struct Hook {
  /// What the trace calls it. Empty if it has no line.
  let member: String
  let head: String
  /// What it does unless the scene says otherwise. Empty for nothing.
  let usual: String
  /// A Swift expression for the arguments of its line.
  var arguments: String?
  var result: String?
  /// The keys that say what it does. The first that has a value counts.
  var properties: [Property] = []
  /// Whether the line shows the result.
  var showsResult = true

  /// Those of a subclass.
  static func overrides(of objectClass: ClassDescriptor) -> [Hook] {
    if objectClass.isKind(of: .recognizer) { return touches(event: "UIEvent") + [method("reset", "", "")] }
    var hooks =
      touches(event: "UIEvent?") + otherEvents + [
        property("next", "UIResponder?", .overrideNext),
        property("canBecomeFirstResponder", "Bool", .overrideCanBecomeFirstResponder),
      ]
    if objectClass.isKind(of: .view) { hooks += view }
    if objectClass.isKind(of: .control) { hooks += control }
    if objectClass.isKind(of: .scrollView) { hooks += scrollView }
    if objectClass == .window { hooks.append(method("sendEvent", "_ event: UIEvent", "event")) }
    if objectClass.isKind(of: .controller) {
      hooks += ["viewWillAppear", "viewDidAppear", "viewWillDisappear", "viewDidDisappear"].map {
        method($0, "_ animated: Bool", "animated")
      }
      hooks.append(property("preferredScreenEdgesDeferringSystemGestures", "UIRectEdge"))
    }
    return hooks
  }

  static let recognizerDelegate =
    [
      Hook(
        member: "shouldReceiveTouch",
        head: "func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool",
        usual: "true", result: "Bool", properties: [.delegateShouldReceiveTouch]),
      Hook(
        member: "shouldBegin", head: "func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool",
        usual: "true",
        result: "Bool", properties: [.delegateShouldBegin]),
    ]
    + [
      Property.delegateShouldRecognizeSimultaneously, .delegateShouldRequireFailureOf,
      .delegateShouldBeRequiredToFailBy,
    ].map {
      let label = $0 == .delegateShouldRecognizeSimultaneously ? $0.key + "With" : $0.key
      return Hook(
        member: $0.key,
        head: "func gestureRecognizer(_ recognizer: UIGestureRecognizer, \(label) other: UIGestureRecognizer) -> Bool",
        usual: "false", arguments: "describe(other)", result: "Bool", properties: [$0])
    }

  /// The protocols of an object's own delegate, and the methods by which that hears of what the trace shows.
  static func delegate(of objectClass: ClassDescriptor) -> (protocols: [String], hooks: [Hook]) {
    let told = { (member: String, head: String, arguments: String?) in
      Hook(member: member, head: "func " + head, usual: "", arguments: arguments)
    }
    let scrolling = [
      told("willBeginDragging", "scrollViewWillBeginDragging(_ view: UIScrollView)", nil),
      told("didScroll", "scrollViewDidScroll(_ view: UIScrollView)", nil),
      told(
        "willEndDragging",
        "scrollViewWillEndDragging(_ view: UIScrollView, withVelocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)",
        nil),
      told(
        "didEndDragging", "scrollViewDidEndDragging(_ view: UIScrollView, willDecelerate flag: Bool)", "String(flag)"),
      told("willBeginDecelerating", "scrollViewWillBeginDecelerating(_ view: UIScrollView)", nil),
      told("didEndDecelerating", "scrollViewDidEndDecelerating(_ view: UIScrollView)", nil),
      told("didZoom", "scrollViewDidZoom(_ view: UIScrollView)", nil),
    ]
    let (done, item) = (["didHighlight", "didUnhighlight", "didSelect", "didDeselect"], "String(path.item)")
    switch objectClass {
    case .tableView:
      let asked = ["willSelect", "willDeselect"].map {
        Hook(
          member: $0, head: "func tableView(_ view: UITableView, \($0)RowAt path: IndexPath) -> IndexPath?",
          usual: "path", arguments: item,
          result: "IndexPath?", showsResult: false)
      }
      return (
        ["UITableViewDataSource", "UITableViewDelegate"],
        scrolling + asked + done.map { told($0, "tableView(_ view: UITableView, \($0)RowAt path: IndexPath)", item) }
      )
    case .collectionView:
      return (
        ["UICollectionViewDataSource", "UICollectionViewDelegateFlowLayout"],
        scrolling + done.map { told($0, "collectionView(_ view: UICollectionView, \($0)ItemAt path: IndexPath)", item) }
      )
    case .scrollView: return (["UIScrollViewDelegate"], scrolling)
    case .navigationController:
      return (
        ["UINavigationControllerDelegate"],
        [
          told(
            "didShow",
            "navigationController(_ stack: UINavigationController, didShow shown: UIViewController, animated: Bool)",
            "describe(shown)")
        ]
      )
    case .tabBarController:
      return (
        ["UITabBarControllerDelegate"],
        [
          told(
            "didSelect", "tabBarController(_ tabs: UITabBarController, didSelect shown: UIViewController)",
            "String(tabs.selectedIndex)")
        ]
      )
    case .tabBar:
      return (
        ["UITabBarDelegate"],
        [told("didSelect", "tabBar(_ bar: UITabBar, didSelect item: UITabBarItem)", "String(item.tag)")]
      )
    default: return ([], [])
    }
  }

  static let sheetDelegate = ["DidDismiss", "DidAttemptToDismiss"].map {
    Hook(
      member: "d" + $0.dropFirst(), head: "func presentationController\($0)(_ sheet: UIPresentationController)",
      usual: "")
  }

  private static let view = [
    method(
      "hitTest", "_ point: CGPoint, with event: UIEvent?", "point, with: event", result: "UIView?", [.overrideHitTest]),
    method(
      "point", as: "pointInside", "inside point: CGPoint, with event: UIEvent?", "inside: point, with: event",
      result: "Bool", [.overridePointInside]),
    method(
      "gestureRecognizerShouldBegin", "_ recognizer: UIGestureRecognizer", "recognizer",
      arguments: "describe(recognizer)", result: "Bool", [.overrideGestureRecognizerShouldBegin]),
    property("intrinsicContentSize", "CGSize", .intrinsicSize), property("alignmentRectInsets", "UIEdgeInsets"),
  ]

  private static let control = [
    method(
      "beginTracking", "_ touch: UITouch, with event: UIEvent?", "touch, with: event", result: "Bool",
      [.overrideBeginTracking]),
    {
      var hook = method(
        "continueTracking", "_ touch: UITouch, with event: UIEvent?", "touch, with: event", result: "Bool")
      hook.showsResult = false
      return hook
    }(),
    method("endTracking", "_ touch: UITouch?, with event: UIEvent?", "touch, with: event"),
    method("cancelTracking", "with event: UIEvent?", "with: event"),
    method(
      "sendAction", "_ action: Selector, to target: Any?, for event: UIEvent?", "action, to: target, for: event",
      arguments: "actionName(action)", [.overrideSendAction]),
  ]

  private static let scrollView = [
    method(
      "touchesShouldBegin", "_ touches: Set<UITouch>, with event: UIEvent?, in view: UIView",
      "touches, with: event, in: view", arguments: "describe(view)",
      result: "Bool", [.overrideTouchesShouldBegin]),
    method(
      "touchesShouldCancel", "in view: UIView", "in: view", arguments: "describe(view)", result: "Bool",
      [.overrideTouchesShouldCancel]),
  ]

  private static let otherEvents =
    Member.motionMethods.map {
      method(
        $0.rawValue, "_ motion: UIEvent.EventSubtype, with event: UIEvent?", "motion, with: event", [.overrideMotion])
    }
    + Member.pressMethods.map {
      method(
        $0.rawValue, "_ presses: Set<UIPress>, with event: UIPressesEvent?", "presses, with: event", [.overridePresses])
    }
    + [
      method(
        "remoteControlReceived", "with event: UIEvent?", "with: event", arguments: "command(event)",
        [.overrideRemoteControl]),
      method(
        "routerEvent", "_ name: String, userInfo: [String: Any]? = nil", "name, userInfo: userInfo", arguments: "name"),
    ]

  private static func touches(event: String) -> [Hook] {
    Member.touchMethods.map {
      method(
        $0.rawValue, "_ touches: Set<UITouch>, with event: \(event)", "touches, with: event",
        arguments: "numbers(of: touches)",
        [.named("overrides." + $0.rawValue), .overrideTouches])
    }
  }

  private static func method(
    _ name: String, as member: String? = nil, _ parameters: String, _ passed: String, arguments: String? = nil,
    result: String? = nil,
    _ properties: [Property] = []
  ) -> Hook {
    Hook(
      member: member ?? name, head: "override func \(name)(\(parameters))" + (result.map { " -> " + $0 } ?? ""),
      usual: "super.\(name)(\(passed))",
      arguments: arguments, result: result, properties: properties)
  }

  private static func property(_ name: String, _ type: String, _ key: Property? = nil) -> Hook {
    Hook(
      member: "", head: "override var \(name): \(type)", usual: "super.\(name)", result: type,
      properties: [key ?? .named(name)])
  }
}
