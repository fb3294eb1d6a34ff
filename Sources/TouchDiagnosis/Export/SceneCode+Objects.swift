import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

extension SceneCode {
  /// Makes some objects and all inside them, and then gives them their settings, in the order in which a live scene does.
  func building(_ indices: [Int], then install: [String] = []) -> [String] {
    var (queue, next) = (indices, 0)
    while next < queue.count {
      queue += scene.objects[queue[next]].settings.filter { $0.property != .cell }.flatMap(\.value.objects)
      next += 1
    }
    let outer = current
    defer { current = outer }
    let isPart = { (index: Int) in self.ownerOfView(index) != nil }
    var lines = (queue.filter { !isPart($0) } + queue.filter(isPart)).flatMap(making)
    for index in queue {
      current = index
      if let setting = scene.objects[index].setting(.controller) {
        lines += statements(for: setting, of: scene.objects[index].id, index: index)
      }
    }
    lines += install
    let late: [Property] = [.axis, .constraints, .zoomScale]
    for isLate in [false, true] {
      for index in queue {
        current = index
        for setting in scene.objects[index].settings
        where late.contains(setting.property) == isLate && setting.property != .controller {
          lines += statements(for: setting, of: scene.objects[index].id, index: index)
        }
      }
    }
    return lines
  }

  /// The frame that a plain view is made with, if it has one.
  func startingFrame(of object: SceneObject) -> String? {
    let isPlain =
      object.objectClass != .collectionView && object.objectClass != .window && !object.objectClass.isKind(of: .cell)
    return isPlain && !isForFile ? object[.frame].flatMap(SwiftSpelling.literal) : nil
  }

  /// For a view that UIKit makes: the container or alert whose view or bar it is, or the cell whose content view.
  func ownerOfView(_ index: Int) -> SceneObject? {
    let object = scene.objects[index]
    if object.id.contains("/") { return object.parent.map { scene.objects[$0] } }
    return object[.controller]?.objects.first.map { scene.objects[$0] }.flatMap {
      $0.objectClass == .controller ? nil : $0
    }
  }

  /// The statements that make one object, with none of its settings.
  func making(_ index: Int) -> [String] {
    current = index
    let object = scene.objects[index]
    guard !Self.singletons.contains(object.id), object.objectClass != .animation else { return [] }
    if let owner = ownerOfView(index) {
      if object.objectClass == .tabBar, case let own = className(of: index), own != object.objectClass.name {
        return ["\(name(owner.id)).setValue(\(named(own + "()", object)), forKey: \"tabBar\")"]
      }
      if object[.overrides] != nil {
        omit("\(object.id).overrides", Phrase(en: "UIKit makes that view", zh: "这个视图由 UIKit 创建"))
      }
      return object.id.contains("/") ? [] : [assigning(name(owner.id) + ".view", to: object, isNamed: false)]
    }
    guard !Catalog.items.contains(object.objectClass) else { return makingItem(index) }
    let arguments: String =
      switch object.objectClass {
      case .alert: "title: nil, message: nil, preferredStyle: .alert"
      case .collectionView:
        "frame: .zero, collectionViewLayout: \(isForFile ? "grid()" : "UICollectionViewFlowLayout()")"
      case .window where isForFile: "windowScene: scene()"
      default:
        typeName(of: object) == "UITableViewCell"
          ? "style: .default, reuseIdentifier: nil" : startingFrame(of: object).map { "frame: " + $0 } ?? ""
      }
    var lines = [assigning("\(className(of: index))(\(arguments))", to: object)]
    let own = name(object.id)
    if object.objectClass.isKind(of: .scrollView) { lines.append("\(own).contentInsetAdjustmentBehavior = .never") }
    if object.objectClass == .window, index != Scene.builtInIDs.firstIndex(of: "window") {
      lines.append("\(own).isHidden = false")
    }
    let listens =
      object.objectClass == .button
      || object[.actions]?.actions.contains { $0.event == .primaryActionTriggered } == true
    for event in Member.controlEvents
    where object.objectClass.isKind(of: .control) && isWatched(event.rawValue, of: object.id, index: index) {
      if listens || event != .primaryActionTriggered {
        lines.append("watch(\(own), for: .\(event.rawValue), \"\(event.rawValue)\")")
      }
    }
    return lines + (object.objectClass.isKind(of: .recognizer) ? acting(object.id, index: index) : connecting(index))
  }

  /// The statements that give an object one setting.
  func statements(for setting: Setting, of id: String, index: Int?) -> [String] {
    guarded("\(id).\(setting.property.name)") {
      let (property, value, own) = (setting.property, setting.value, name(id))
      let object = index.map { scene.objects[$0] }
      let objectClass = object?.objectClass ?? scene.referent(of: id)?.objectClass ?? .view
      if Self.singletons.contains(id), property != .className { obstacle = id }
      if objectClass[property]?.type.holdsObjects == true {
        return attaching(value.objects, as: property, to: id, index: index)
      }
      if (property.group ?? property) == .delegate { return delegating(setting, of: id, index: index) }
      if (property.group ?? property) == .overrides || Self.overriddenKeys.contains(property.name) {
        return choosing(setting, of: id, index: index)
      }
      let isOwn = object?.setting(property)?.json.range == setting.json.range
      if Catalog.items.contains(objectClass) {
        return isOwn && objectClass[property]?.isOfScenesOnly == true ? [] : omit("\(id).\(property.name)")
      }
      switch property {
      case .className, .address: return []
      case .frame where isOwn && object.flatMap(startingFrame) != nil: return []
      case .implements, .steps, .moves, .rows, .columns, .viewForZooming:
        return isOwn
          ? [] : omit("A later change of \(id).\(property.name)", Phrase(en: "it is written into a class", zh: "它写在类里"))
      case .presentedBy, .designSize: return omit("\(id).\(property.name)")
      case .actions:
        return (isOwn ? [] : ["\(own).removeTarget(nil, action: nil, for: .allEvents)"])
          + value.actions.flatMap { sending($0, from: own) }
      case .constraints: return constraining(value.constraints, of: id, isFirst: isOwn || object?[.constraints] == nil)
      case .axis:
        return freeing(id) + [
          "\(own).axis = .\(value.name ?? "horizontal")",
          "for view in \(own).subviews { \(own).addArrangedSubview(view) }",
        ]
      case .viewControllers:
        let controllers = value.names.map { name(scene.controllerID(near: scene.referent(of: $0)?.index)) }
        return ["\(own).viewControllers = [\(controllers.joined(separator: ", "))]"]
      case .title where objectClass == .navigationBar:
        return ["\(own).items = [UINavigationItem(title: \(SwiftSpelling.literal(value) ?? "\"\""))]"]
      case .requireToFail where !isOwn && object?[.requireToFail] != nil:
        return omit(
          "A later change of \(id).requireToFail",
          Phrase(en: "UIKit cannot take a requirement back", zh: "UIKit 无法撤销这种依赖"))
      case _ where property.name == "contentInsetAdjustment":
        return ["\(own).contentInsetAdjustmentBehavior = .\(value.name ?? "never")"]
      case _ where property.name == "anchorPoint":
        return
          (["let frame = \(own).frame"] + (objectClass[property]?.swift(own, value) ?? []) + ["\(own).frame = frame"])
          .braced("do")
      default:
        if case .absent = value {
          return ["\(own).\(property.key) = nil"].filter { _ in [.backgroundColor, .title].contains(property) }
        }
        return objectClass[property]?.swift(own, value) ?? []
      }
    }
  }

  func attaching(_ indices: [Int], as property: Property, to id: String, index: Int?) -> [String] {
    let (own, objectClass) = (
      name(id), index.map { scene.objects[$0].objectClass } ?? scene.referent(of: id)?.objectClass ?? .view
    )
    let outer = current
    defer { current = outer }
    let children =
      property == .cell
      ? []
      : indices.map { child in
        current = child
        return name(scene.objects[child].id)
      }
    switch property {
    case .subviews:
      return children.map { "\(own)\(objectClass.isKind(of: .cell) ? ".contentView" : "").addSubview(\($0))" }
    case .cellSubviews: return children.enumerated().map { "\(own).insertSubview(\($1), at: \($0))" }
    case .recognizers: return children.map { "\(own).addGestureRecognizer(\($0))" }
    case .controller: return index.flatMap(ownerOfView) == nil ? children.map { "\($0).view = \(own)" } : []
    case .leftBarButtonItem, .rightBarButtonItem:
      guard objectClass == .navigationBar else {
        return ["\(own).navigationItem.\(property.key) = \(children.first ?? "nil")"]
      }
      return [
        "if \(own).topItem == nil { \(own).items = [UINavigationItem()] }",
        "\(own).topItem?.\(property.key) = \(children.first ?? "nil")",
      ]
    case .customView: return children.map { "\(own).customView = \($0)" }
    case .actions: return children.map { "\(own).addAction(\($0))" }
    case .inputView where objectClass == .textField || objectClass == .textView:
      return ["\(own).inputView = \(children.first ?? "nil")"]
    default: return []
    }
  }

  private func named(_ expression: String, _ object: SceneObject) -> String {
    isForFile ? "named(\(expression), \(key(of: object)))" : expression
  }

  func assigning(_ expression: String, to object: SceneObject, isNamed: Bool = true) -> String {
    let own = name(object.id)
    guard isForFile else { return "let \(own) = \(expression)" }
    return own.hasPrefix("app.")
      ? "\(own) = \(isNamed ? named(expression, object) : expression)" : named(expression, object)
  }

  /// A subview with no frame is placed by constraints.
  func freeing(_ id: String) -> [String] {
    let index = scene.referent(of: id, within: current.flatMap { scene.objects[$0].template })?.index
    guard let index, let parent = scene.objects[index].parent, scene.objects[index][.frame] == nil,
      [Property.subviews, .cellSubviews, .customView].contains(where: {
        scene.objects[parent][$0]?.objects.contains(index) == true
      })
    else { return [] }
    return ["\(name(id)).translatesAutoresizingMaskIntoConstraints = false"]
  }

  private func constraining(_ specs: [ConstraintSpec], of id: String, isFirst: Bool) -> [String] {
    guard isFirst else {
      return omit(
        "A later change of \(id).constraints",
        Phrase(en: "only their constants and flags are followed", zh: "只支持修改常量和开关"))
    }
    var seen = Set<String>()
    let frees = specs.flatMap(\.views).filter { seen.insert($0).inserted }.flatMap(freeing)
    return frees
      + specs.flatMap { spec -> [String] in
        let lines = spec.swift
        guard isForFile, lines.count > 1 else { return lines }
        guard let id = spec.id,
          let object = scene.referent(of: id, within: current.flatMap { scene.objects[$0].template })?.index
        else {
          return lines.braced("do")
        }
        return [assigning(String(lines[0].dropFirst("let \(name(id)) = ".count)), to: scene.objects[object])]
          + lines.dropFirst()
      }
  }

  private func makingItem(_ index: Int) -> [String] {
    let object = scene.objects[index]
    let title = SwiftSpelling.string(object[.title]?.text?.en ?? "")
    let work = running(object[.steps]?.steps ?? [])
    let handler =
      (isWatched("handler", of: object.id, index: index) ? ["log(\(key(of: object)), \"handler\")"] : []) + work
    let assign = { (head: String, parameters: String, body: [String], end: String) -> [String] in
      let text = self.assigning("\u{0}", to: object).split(separator: "\u{0}", omittingEmptySubsequences: false)
      return body.braced(text[0] + head, parameters: parameters, end: end + text[1])
    }
    switch object.objectClass {
    case .alertAction: return assign("UIAlertAction(title: \(title), style: .default)", "_", handler, "}")
    case .swipeAction:
      return assign("UIContextualAction(style: .normal, title: \(title))", "_, _, done", handler + ["done(true)"], "}")
    default:
      guard let action = object[.action]?.name else {
        return assign("UIBarButtonItem(title: \(title), primaryAction: UIAction", "_", handler, "})")
      }
      let target = object[.target].map { $0.name.map(name) ?? "nil" } ?? name(scene.controllerID(near: index))
      return [
        assigning(
          "UIBarButtonItem(title: \(title), style: .plain, target: \(target), action: \(selector(action)))", to: object)
      ]
        + (work.isEmpty ? [] : work.braced("effects[\(SwiftSpelling.string(action))] ="))
    }
  }
}
