import TouchCatalog
import TouchScenes
import TouchTrace

/// Writes the Swift that builds a scene with UIKit. An exported file and the Code panel are both made of it.
final class SceneCode {
  let scene: Scene
  /// Nil for the Code panel, whose code prints nothing and names each object by a plain variable.
  let watch: [CallPattern]?
  /// What has been left out.
  private(set) var omissions: [Phrase] = []
  /// Classes, protocols and functions, in the order in which they were needed.
  var declarations: [(name: String, lines: [String])] = []
  /// The values that steps give to methods, by `id.property`. The object's own comes first.
  var variants: [String: [Setting]] = [:]
  /// The actions that each responder is sent or implements.
  var actions: [String: [String]] = [:]
  /// The scene with the keys that the script has given its animations so far.
  var animationScene: Scene
  /// The object whose code is being written, from which an id in a cell template is looked up.
  var current: Int?
  /// Set when the code being written names something that iOS code cannot get at.
  var obstacle: String?

  init(_ scene: Scene, watching watch: [CallPattern]? = nil, scripts: [Script] = []) {
    (self.scene, self.watch, animationScene) = (scene, watch, scene)
    survey(scripts)
  }

  var isForFile: Bool { watch != nil }

  /// What the Code panel shows for an object.
  func listing(of index: Int) -> [String] {
    let object = scene.objects[index]
    let parent = object.parent.map { scene.objects[$0] }
    let holder = parent?.settings.first { $0.value.objects.contains(index) }
    let statements =
      making(index)
      + object.settings.flatMap {
        $0.value.objects.isEmpty ? self.statements(for: $0, of: object.id, index: index) : []
      }
      + (parent.flatMap { parent in
        holder.map { attaching([index], as: $0.property, to: parent.id, index: object.parent) }
      } ?? [])
    return declarations.flatMap { $0.lines + [""] } + statements
  }

  /// The variables of `app`, each with its UIKit class.
  var variables: [(name: String, type: String)] {
    scene.objects.filter {
      $0.template == nil && isDeclaredOnce($0.id) && !$0.id.contains("/") && !Self.singletons.contains($0.id)
    }
    .compactMap { object in
      let isAnimator = object.objectClass == .animation
      return (variable(of: object.id), isAnimator ? "UIViewPropertyAnimator" : typeName(of: object))
    }
  }

  func naming<Result>(_ work: () -> Result) -> Result {
    SwiftSpelling.$naming.withValue(SwiftSpelling.Naming { [unowned self] in expression(for: $0) }, operation: work)
  }

  func name(_ id: String) -> String { SwiftSpelling.name(id) }

  /// The work's statements, or a comment if they name what cannot be had.
  func guarded(_ what: @autoclosure () -> String, _ work: () -> [String]) -> [String] {
    let outer = obstacle
    obstacle = nil
    defer { obstacle = outer }
    let lines = work()
    guard let obstacle else { return lines }
    return omit(what(), Phrase(en: "an app's code cannot get at \(obstacle)", zh: "应用的代码拿不到 \(obstacle)"))
  }

  @discardableResult
  func omit(
    _ what: String, _ why: Phrase = Phrase(en: "it has no counterpart in UIKit's API", zh: "UIKit 的 API 里没有对应的写法")
  ) -> [String] {
    let sentence = Phrase(en: "\(what) is left out: \(why.en).", zh: "\(what) 没有导出：\(why.zh)。")
    if !omissions.contains(sentence) { omissions.append(sentence) }
    return ["// " + sentence.en.printable]
  }

  func declare(_ name: String, _ make: () -> [String]) {
    guard !declarations.contains(where: { $0.name == name }) else { return }
    // Its place is taken first, since it may need itself.
    let place = declarations.count
    declarations.append((name, []))
    let lines = make()
    declarations[place].lines = lines
  }

  func typeName(of object: SceneObject) -> String {
    let list = object.parent.map { scene.objects[$0].objectClass }
    return object.objectClass.isKind(of: .cell) && list == .collectionView
      ? "UICollectionViewCell" : object.objectClass.name
  }

  /// The id under which the running code knows an object, as a Swift expression.
  func key(of object: SceneObject) -> String {
    guard object.template != nil else { return SwiftSpelling.string(object.id) }
    return object.objectClass == .cell ? "String(scope.dropLast())" : "scope + " + SwiftSpelling.string(object.id)
  }

  /// Whether a script watches a call of an object.
  func isWatched(_ member: String, of id: String, index: Int?) -> Bool {
    let object = index.map { scene.objects[$0] }
    return (watch ?? []).contains { pattern in
      guard let object, let template = object.template else {
        return pattern.matches(name: "\(id).\(member)")
      }
      let list = scene.objects[template].parent.map { scene.objects[$0].id } ?? ""
      let items = pattern.text.split { !$0.isNumber }.map(String.init) + ["0"]
      return items.contains {
        pattern.matches(name: "\(list)/\($0)\(object.objectClass == .cell ? "" : "/" + id).\(member)")
      }
    }
  }

  // MARK: Names

  static let singletons = ["appDelegate", "application", "windowScene"]

  private lazy var idCounts = Dictionary(
    scene.objects.filter { $0.template == nil }.map { ($0.id, 1) }, uniquingKeysWith: +)
  private var variableNames: [String: String] = [:]
  private var takenNames: Set<String> = ["Type", "Protocol"]

  private func isDeclaredOnce(_ id: String) -> Bool { idCounts[id] == 1 }

  /// Ids that differ only in what Swift does not allow get different variables.
  private func variable(of id: String) -> String {
    if let known = variableNames[id] { return known }
    var name = SwiftSpelling.identifier(id)
    while !takenNames.insert(name).inserted { name += "_" }
    variableNames[id] = name
    return name
  }

  private func expression(for id: String) -> String? {
    let own = current.map { scene.objects[$0] }
    guard isForFile, let referent = scene.referent(of: id, within: own?.template) else { return nil }
    let object = own?.id == id ? own : referent.index.map { scene.objects[$0] }
    let parts = id.split(separator: "/").map(String.init)
    if Self.singletons.contains(id) {
      if id != "application" { obstacle = id }
      return "UIApplication.shared"
    }
    guard parts.count > 1 else {
      guard let object else { return nil }
      return object.template == nil && isDeclaredOnce(id)
        ? "app." + variable(of: id) : "find(\(typeName(of: object)).self, \(key(of: object)))"
    }
    let owner = parts.dropLast().joined(separator: "/")
    let (ownerClass, last) = (scene.referent(of: owner, within: own?.template)?.objectClass, parts[parts.count - 1])
    if ownerClass?.isKind(of: .cell) == true, last == "content" { return name(owner) + ".contentView" }
    if ownerClass == .tabBarController, last == "bar" { return name(owner) + ".tabBar" }
    if Int(last) != nil || ownerClass == .cell {
      let type = object.map(typeName) ?? (ownerClass == .collectionView ? "UICollectionViewCell" : "UITableViewCell")
      return "find(\(type).self, \(SwiftSpelling.string(id)))"
    }
    let isPublic =
      ownerClass?.isKind(of: .scrollView) == true
      ? ["pan", "pinch", "delay"] : ownerClass == .navigationController ? ["pop", "bar"] : []
    if !isPublic.contains(last) { obstacle = id }
    return nil
  }

  // MARK: What the steps will need

  private func survey(_ scripts: [Script]) {
    var pending = scene.setup + scripts.flatMap(\.steps)
    for (index, object) in scene.objects.enumerated() {
      for setting in object.settings { pending += note(setting, of: object.id, index: index) }
    }
    while let step = pending.popLast() {
      if case .after(_, let steps) = step.action { pending += steps }
      guard case .set(let id, let setting) = step.action else { continue }
      let index = scene.referent(of: id)?.index
      pending += note(setting, of: index.map { scene.objects[$0].id } ?? id, index: index)
      changedMethods.formUnion(
        ([setting] + setting.value.members).map { "\(index.map { scene.objects[$0].id } ?? id).\($0.property.name)" })
    }
  }

  /// The `id.property` of each method, or group of them, that a step changes.
  private(set) var changedMethods: Set<String> = []

  /// Returns the steps that the setting holds.
  private func note(_ setting: Setting, of id: String, index: Int?) -> [Step] {
    let (property, value) = (setting.property, setting.value)
    if property.group == .overrides || property.group == .delegate || Self.overriddenKeys.contains(property.name) {
      if !setting.json.isNull || property == .overrideNext, case let key = "\(id).\(property.name)",
        variants[key]?.contains(where: { $0.json.text == setting.json.text }) != true
      {
        if case .absent = value {} else { variants[key, default: []].append(setting) }
      }
    }
    if property == .implements { actions[id, default: []] += value.names }
    if property == .action, let name = value.name, let item = index.map({ scene.objects[$0] }) {
      actions[item[.target]?.name ?? (item[.target] == nil ? scene.controllerID(near: index) : ""), default: []].append(
        name)
    }
    for action in value.actions { actions[action.target ?? "", default: []].append(action.action) }
    if case .stepsByState(let table) = value { return table.values.flatMap(\.self) }
    if case .body(_, let steps) = value { return steps }
    return value.steps + value.actions.flatMap(\.steps) + value.members.flatMap { note($0, of: id, index: index) }
  }
}
