import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// Reads one screen's views from Interface Builder's elements.
final class NibViewReader {
  private static let classNames = [
    "mapView": "MKMapView", "mtkView": "MTKView", "wkWebView": "WKWebView", "glkView": "GLKView", "skView": "SKView",
    "sceneKitView": "SCNView", "arscnView": "ARSCNView", "containerView": "UIView",
  ]
  private static let plainTags: Set<String> = [
    "view", "window", "tableViewCell", "tableViewCellContentView", "collectionViewCell",
    "collectionViewCellContentView",
    "collectionReusableView", "visualEffectView", "pickerView", "progressView", "activityIndicatorView",
    "toolbar", "searchBar", "webView",
  ]

  static let barSides = [Property.leftBarButtonItem, .rightBarButtonItem]

  let objects: [Element]
  var ids = IDMaker()
  var notes: [ImportNote] = []
  var withDelegates: [String] = []
  var nilTargetActions: [String] = []
  /// By Interface Builder's id: the scene's id, and the name of an outlet to it.
  var sceneIDs: [String: String] = [:]
  private(set) var outletNames: [String: String] = [:]
  /// Those of the screen's controller, with what it shows in a navigation bar.
  private(set) var controllerKeys: [(String, JSON?)] = []
  /// The outlets to each of Interface Builder's ids, those of collections too.
  private(set) var outletsByTarget: [String: [DesignFacts.Outlet]] = [:]
  private(set) var made: [(element: Element, view: ImportedView)] = []
  var facts = DesignFacts()
  var variations = NibVariations()
  /// The guides that lie along the top or bottom of a view, by Interface Builder's ids.
  var edgeGuides: [String: (view: String, edge: NSLayoutConstraint.Attribute)] = [:]
  var canvasTopInset: CGFloat?
  var stale: [String] = []
  var framelessCount = 0
  private var scrolling: [String] = []
  private var withRuntimeAttributes: [String] = []

  init(objects: [Element]) {
    self.objects = objects
    for owner in objects + objects.flatMap(\.descendants) {
      for outlet in owner.items(in: "connections") where outlet.tag.hasPrefix("outlet") {
        guard let target = outlet["destination"], let name = outlet["property"],
          !["view", "delegate", "dataSource", "gestureRecognizers"].contains(name)
        else { continue }
        outletsByTarget[target, default: []].append(DesignFacts.Outlet(owner: owner["customClass"], name: name))
        if outlet.tag == "outlet", outletNames[target] == nil { outletNames[target] = name }
      }
    }
  }

  var cells: [String] {
    made.filter { $0.element.tag.hasSuffix("ViewCell") && $0.view.objectClass != .fixedCell }.map(\.view.id)
  }
  var outlets: [String] { outletNames.filter { sceneIDs[$0.key] == $0.value }.values.sorted() }

  static func isView(_ element: Element) -> Bool {
    plainTags.contains(element.tag) || classNames[element.tag] != nil
      || ClassDescriptor.nearest(toUIKitName: uiKitName(of: element)) != nil
      || element.child(key: "frame") != nil
  }

  static func uiKitName(of element: Element) -> String {
    classNames[element.tag] ?? "UI" + element.tag.prefix(1).uppercased() + element.tag.dropFirst()
  }

  /// - Parameter hasBar: Whether its controller is in a container, and so shows its navigation item.
  func read(_ element: Element, controller: Element?, hasBar: Bool) -> ImportedView {
    let top = makeView(element)
    let items =
      [hasBar ? controller?.child(key: "navigationItem") : nil]
      + made.filter { $0.view.objectClass == .navigationBar }.map { $0.element.items(in: "items").last }
    for item in items {
      for side in Self.barSides { _ = item?.barItems(on: side).first?.child(key: "customView").map { makeView($0) } }
    }
    var own: [(String, JSON?)] = []
    if let controller {
      let className = controller["customClass"] ?? Self.uiKitName(of: controller)
      let id = ids.make(className: className, preferred: "viewController")
      sceneIDs[controller["id"] ?? ""] = id
      own = [("id", .string(id)), ("className", .string(className))]
      top[.controller] = .object(own)
    }
    // Last, since a connection can point at a view that comes later.
    for (element, view) in made { connect(view, as: element) }
    readLayout(top: top, controller: controller)
    if let controller, hasBar {
      controllerKeys = own + barKeys(of: controller.child(key: "navigationItem"), title: controller["title"])
    }
    for (element, view) in made where view.objectClass == .navigationBar {
      for (key, value) in barKeys(of: element.items(in: "items").last) { view[.named(key)] = value }
    }
    return top
  }

  func madeView(of element: Element) -> ImportedView? { made.last { $0.element === element }?.view }

  func finishNotes() -> [ImportNote] {
    let lists: [ImportNote?] = [
      framelessCount == 0 ? nil : .noFrames(count: framelessCount), stale.isEmpty ? nil : .staleFrames(stale),
      scrolling.isEmpty ? nil : .contentSizeGuessed(scrolling),
      withRuntimeAttributes.isEmpty ? nil : .runtimeAttributes(withRuntimeAttributes),
      nilTargetActions.isEmpty ? nil : .nilTargets(nilTargetActions),
    ]
    return notes + lists.compactMap(\.self)
  }

  /// - Parameter parent: The view that it is in, and that view's element.
  func makeView(_ element: Element, in parent: (element: Element, view: ImportedView)? = nil, isInList: Bool = false)
    -> ImportedView
  {
    let stockName = Self.uiKitName(of: element)
    let className = element["customClass"] ?? stockName
    let objectClass = isInList ? .fixedCell : ClassDescriptor.nearest(toUIKitName: stockName) ?? .view
    let contentID = parent.flatMap {
      $0.view.objectClass == .fixedCell && element["key"] == "contentView" ? $0.view.id + "/content" : nil
    }
    let view = ImportedView(
      id: contentID ?? ids.make(className: className, preferred: element["id"].flatMap { outletNames[$0] }),
      className: className,
      objectClass: objectClass)
    if let id = element["id"] { sceneIDs[id] = view.id }
    made.append((element, view))
    if objectClass == .view, !Self.plainTags.contains(element.tag), Self.classNames[element.tag] == nil {
      notes.append(.unknownTag(element.tag, id: view.id))
    }
    if let rect = element.child(key: "frame") {
      let parts = ["x", "y", "width", "height"].map { rect.number($0) ?? 0 }
      if ["x", "y", "width", "height"].contains(where: { rect[$0] != nil && rect.number($0) == nil }) {
        notes.append(.leftOut(["frame"], of: view.id))
      }
      view.frame = CGRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3]).standardized
    }
    readSettings(of: element, into: view)
    recordFacts(of: element, as: view.id, title: view[.text]?.string)
    variations.add(element, in: parent?.element, as: view.id)
    if let parent, element["key"] == "contentView" { fit(view, of: element, in: parent.view) }
    view.subviews = subviewElements(of: element).map { makeView($0, in: (element, view)) }
    if objectClass.isKind(of: .list) { readCells(of: element, into: view) }
    if objectClass.isKind(of: .scrollView), let first = (view.subviews + view.cells).first {
      let content = (view.subviews + view.cells).reduce(first.frame) { $0.union($1.frame) }
      view[.contentSize] = .lengths([objectClass == .tableView ? 0 : max(content.maxX, 0), max(content.maxY, 0)])
      if objectClass == .scrollView, element.items(in: "constraints").allSatisfy({ $0["secondItem"] == nil }) {
        scrolling.append(view.id)
      }
    }
    return view
  }

  private func subviewElements(of element: Element) -> [Element] {
    let parts = [
      "backgroundView", "contentView", "tableHeaderView", "tableFooterView", "sectionHeaderView", "sectionFooterView",
    ].compactMap(element.child(key:))
    let all = (element.items(in: "subviews") + parts).filter { !$0.tag.hasSuffix("LayoutGuide") }
    for unused in all where !variations.isEverUsed(unused, in: element) { variations.drop(unused) }
    return all.filter { !variations.isDropped($0["id"]) }
  }

  private func readSettings(of element: Element, into view: ImportedView) {
    for key in view.objectClass.keys {
      if let attribute = key.attribute { view[key.property] = element.value(of: attribute, as: key.type) }
    }
    let unused = element["alpha"] != nil && element.number("alpha") == nil ? ["alpha"] : []
    if !element.items(in: "userDefinedRuntimeAttributes").isEmpty { withRuntimeAttributes.append(view.id) }
    if !unused.isEmpty { notes.append(.leftOut(unused, of: view.id)) }
    view.setInteraction(isOff: element["userInteractionEnabled"] == "NO")
    view[.address] = element["id"].map(JSON.string)
    view[.alpha] = element.number("alpha").map { .number((min(max($0, 0), 1) * 1e6).rounded() / 1e6) }
    let normal = element.children.first { $0.tag == "state" && $0["key"] == "normal" }
    let titles = [
      element.child(key: "configuration")?["title"], element["text"], element.child(key: "text")?.text,
      normal?["title"], normal?.child(key: "title")?.text, element["placeholder"],
    ]
    view[.text] = titles.compactMap(\.self).first { !$0.isEmpty }.map { .string(String($0.prefix(200))) }
    view[.backgroundColor] =
      Self.color(element.child(key: "backgroundColor")).map(JSON.string)
      ?? (view.objectClass == .view ? .string("clear") : nil)
    view.adjustsInset = element["contentInsetAdjustmentBehavior"] != "never"
    if view.objectClass == .tabBar { view[.items] = .strings(element.items(in: "items").map(\.itemTitle)) }
    if view.objectClass == .segmentedControl {
      view[.segments] = .strings(element.items(in: "segments").map { $0["title"] ?? "" })

    } else if view.objectClass == .slider, let value = element.number("value") {
      let (least, most) = (element.number("minValue") ?? 0, element.number("maxValue") ?? 1)
      view[.value] = most > least ? .number(min(max((value - least) / (most - least), 0), 1)) : nil
    }
  }

  private static func color(_ element: Element?) -> String? {
    guard let element else { return nil }
    let parts = ["red", "green", "blue"].compactMap { element.number($0) ?? element.number("white") }
    guard parts.count == 3 else {
      let name = (element["systemColor"] ?? element["cocoaTouchSystemColor"] ?? "").replacing("Color", with: "")
      return Color(named: name) == nil ? "white" : name
    }
    return "#"
      + (parts + [element.number("alpha") ?? 1]).map {
        String(256 + Int(min(max($0, 0), 1) * 255), radix: 16).dropFirst()
      }.joined()
  }
}
