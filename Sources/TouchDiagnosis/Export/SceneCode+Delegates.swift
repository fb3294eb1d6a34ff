import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

extension SceneCode {
  /// Gives a recognizer the delegate that a setting stands for.
  func delegating(_ setting: Setting, of id: String, index: Int?) -> [String] {
    if index == nil, !id.hasSuffix("/pop") {
      return omit(
        "\(id).delegate",
        Phrase(
          en: "iOS raises an exception if a scroll view's recognizer is given another", zh: "给滚动视图的识别器换代理，iOS 会抛出异常"))
    }
    if case .absent = setting.value, setting.property == .delegate {
      return ["\(name(id)).delegate = nil"] + choosing(setting, of: id, index: index)
    }
    let (own, type) = (
      index.map { scene.objects[$0].id } ?? id,
      index.map { typeName(for: $0, "Delegate") } ?? SwiftSpelling.typeName(id) + "Delegate"
    )
    let scope = index.flatMap { scene.objects[$0].template } != nil && isForFile
    declare(type) {
      let outer = current
      current = index ?? current
      defer { current = outer }
      return
        ((scope ? ["var scope = \"\""] : [])
        + Hook.recognizerDelegate.flatMap { method($0, of: own, index: index, subject: "recognizer") })
        .braced("\(isForFile ? "@MainActor " : "")\(access)final class \(type): NSObject, UIGestureRecognizerDelegate")
    }
    guard isForFile else {
      return ["\(name(id)).delegate = \(SwiftSpelling.identifier(own))Delegate  // a \(type), held elsewhere"]
    }
    return ["\(name(id)).delegate = kept(\(type)())"]
      + (scope ? ["(\(name(id)).delegate as? \(type))?.scope = item(of: \(name(id)))"] : [])
      + choosing(setting, of: id, index: index)
  }

  /// Gives a recognizer a target, if its action is watched or does anything.
  func acting(_ id: String, index: Int?) -> [String] {
    let (object, own) = (index.map { scene.objects[$0] }, name(id))
    var body =
      isWatched("action", of: id, index: index) ? ["log(\(own), \"action\", states[\(own).state.rawValue])"] : []
    if let object, let view = object[.moves]?.name.map(name) {
      switch object.objectClass {
      case .pinch:
        body += [
          "\(view).transform = \(view).transform.scaledBy(x: \(own).scale, y: \(own).scale)", "\(own).scale = 1",
        ]
      case .rotation:
        body += ["\(view).transform = \(view).transform.rotated(by: \(own).rotation)", "\(own).rotation = 0"]
      default:
        body += [
          "let moved = \(own).translation(in: \(view).superview)",
          "\(view).center = CGPoint(x: \(view).center.x + moved.x, y: \(view).center.y + moved.y)",
          "\(own).setTranslation(.zero, in: \(view).superview)",
        ]
      }
    }
    body += scene.animations.map { scene.objects[$0] }.filter { $0[.scrubbedBy]?.name == id }.flatMap {
      scrubbing($0, by: own)
    }
    if case .stepsByState(let table) = object?[.steps] {
      body += table.sorted { $0.key < $1.key }.flatMap { running($1).braced("if \(own).state == .\($0)") }
    } else {
      body += running(object?[.steps]?.steps ?? [])
    }
    guard !isForFile else { return body.isEmpty ? [] : body.braced("onAction(of: \(own))") }
    let method = SwiftSpelling.identifier(id) + "Acted"
    return ["\(own).addTarget(self, action: #selector(\(method)))"]
      + (body.isEmpty ? [] : body.braced("@objc func \(method)()"))
  }

  /// Gives a scroll view, a list, a bar or a controller its delegate, and names the recognizers that UIKit gives it.
  func connecting(_ index: Int) -> [String] {
    let object = scene.objects[index]
    let (own, objectClass) = (name(object.id), object.objectClass)
    let parts =
      objectClass.isKind(of: .scrollView) ? ["pan", "delay"] : objectClass == .navigationController ? ["pop"] : []
    var lines = (isForFile ? parts : []).flatMap { part -> [String] in
      let id = "\(object.id)/\(part)"
      let loading = part == "pop" ? ["\(own).loadViewIfNeeded()"] : []
      guard object.template == nil else { return [] }
      let naming = "named(\(name(id)), \(SwiftSpelling.string(id)))"
      // The delaying recognizer is private to UIKit, and some version of iOS may lack it.
      let guarded = "if \(own).gestureRecognizers?.contains(where: \\.delaysTouchesBegan) == true"
      let lines = loading + [naming] + acting(id, index: nil)
      return part == "delay" ? lines.braced(guarded) : lines
    }
    let (protocols, hooks) = Hook.delegate(of: objectClass)
    let logged = hooks.flatMap { method($0, of: object.id, index: index, subject: "id") }
    let members = logged + (objectClass.isKind(of: .scrollView) ? contents(of: index) : [])
    if !members.isEmpty, !protocols.isEmpty {
      let type = declareDelegate(for: index, "Delegate", protocols, members)
      lines.append("\(own).delegate = kept(\(type)(\(key(of: object))))")
      if objectClass.isKind(of: .list) { lines.append("\(own).dataSource = \(own).delegate as? \(type)") }
    }
    let sheet =
      objectClass.isKind(of: .controller)
      ? Hook.sheetDelegate.flatMap { method($0, of: object.id, index: index, subject: "id") } : []
    if !sheet.isEmpty {
      _ = declareDelegate(for: index, "SheetDelegate", ["UIAdaptivePresentationControllerDelegate"], sheet)
    }
    return lines
  }

  private func declareDelegate(for index: Int, _ role: String, _ protocols: [String], _ members: [String]) -> String {
    let type = typeName(for: index, role)
    declare(type) {
      (scopeProperty(index, from: "id") + members).braced(
        "\(access)final class \(type): \(isForFile ? "Delegate" : "NSObject"), \(protocols.joined(separator: ", "))")
    }
    return type
  }

  /// The methods that give a scroll view its zoomed view, and a list its cells.
  private func contents(of index: Int) -> [String] {
    let list = scene.objects[index]
    var lines =
      list[.viewForZooming]?.name.map { ["func viewForZooming(in view: UIScrollView) -> UIView? { \(name($0)) }"] }
      ?? []
    guard list.objectClass.isKind(of: .list) else { return lines }
    let (columns, height) = (Int(list[.columns]?.number ?? 1), SwiftSpelling.number(list[.rowHeight]?.number ?? 44))
    let count = list[.cells]?.objects.count ?? Int(list[.rows]?.number ?? 0) * columns
    guard list.objectClass == .tableView else {
      // A collection view takes only the cells that it has dequeued.
      let template = list[.cell]?.objects.first
      let type = template.map(className) ?? "UICollectionViewCell"
      if list[.cells] != nil { omit("\(list.id).cells") }
      return lines + ["func collectionView(_ view: UICollectionView, numberOfItemsInSection: Int) -> Int { \(count) }"]
        + ["CGSize(width: view.bounds.width / \(columns), height: \(height))"].braced(
          "func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath) -> CGSize"
        )
        + ([
          "view.register(\(type).self, forCellWithReuseIdentifier: String(path.item))",
          "let cell = view.dequeueReusableCell(withReuseIdentifier: String(path.item), for: path)",
        ] + filling(template, with: "cell", isMade: true) + ["return cell"])
        .braced("func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell")
    }
    lines.append("func tableView(_ view: UITableView, numberOfRowsInSection: Int) -> Int { \(count) }")
    let fixed = list[.cells]?.objects.map { name(scene.objects[$0].id) }
    let body =
      fixed.map { ["[\($0.joined(separator: ", "))][path.item]"] }
      ?? filling(list[.cell]?.objects.first, with: "UITableViewCell()", isMade: false) + [
        "return \(isForFile ? "find(UITableViewCell.self, String(scope.dropLast()))" : "cell")"
      ]
    lines += body.braced("func tableView(_ view: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell")
    if list[.sizesRows]?.bool != true {
      let heights = list[.cells]?.objects.map {
        scene.objects[$0][.frame]?.rect.map { SwiftSpelling.number($0.height) } ?? height
      }
      lines.append(
        "func tableView(_ view: UITableView, heightForRowAt path: IndexPath) -> CGFloat { \(heights.map { "[\($0.joined(separator: ", "))][path.item]" } ?? (list[.rowHeight] == nil ? height : "view.rowHeight")) }"
      )
    }
    if let actions = list[.swipeActions]?.objects.map({ name(scene.objects[$0].id) }) {
      lines += ["UISwipeActionsConfiguration(actions: [\(actions.joined(separator: ", "))])"].braced(
        "func tableView(_ view: UITableView, trailingSwipeActionsConfigurationForRowAt path: IndexPath) -> UISwipeActionsConfiguration?"
      )
    }
    return lines
  }

  /// Builds an item's cell the first time that it is asked for. Each is kept, as a scene's are.
  private func filling(_ template: Int?, with cell: String, isMade: Bool) -> [String] {
    guard isForFile else { return isMade ? [] : ["let cell = UITableViewCell()  // with what the cell template has"] }
    var lines = template.map { building([$0]) } ?? [""]
    if template == nil || isMade { lines[0] = "named(\(cell), String(scope.dropLast()))" }
    let condition = isMade ? "objects[String(scope.dropLast())] !== cell" : "objects[String(scope.dropLast())] == nil"
    return ["let scope = \"\\(id)/\\(path.item)/\""] + lines.braced("if \(condition)")
  }
}
