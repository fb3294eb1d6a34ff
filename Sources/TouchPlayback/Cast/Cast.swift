import TouchKit
import TouchScenes
import TouchTrace

/// The live objects of a scene, in one world.
@MainActor package final class Cast {
  let scene: Scene
  let world: World
  let scope = Scope()
  /// The first impossible step inside a callback, which has no way to throw.
  var problem: Problem?
  var callbacks = CallbackBudget()
  /// How many objects lists have made in the current turn.
  var madeForLists = (turn: -1, count: 0)

  /// For Swift code: its window, and the edits to objects that it has not made yet.
  package internal(set) var stagedWindow: UIWindow?
  var pendingEdits: [Step] = []

  init(scene: Scene, world: World) {
    self.scene = scene
    self.world = world
    guard let app else {
      world.enter { world.tracer.silently { build() } }
      world.turn { world.tracer.silently { runFromCallback(scene.setup, in: scope) } }
      return
    }
    pendingEdits = scene.setup
    if !pendingEdits.isEmpty { world.turnWillEnd = { [weak self] in self?.applyPendingEdits() } }
    world.turn { stage(app) }
  }

  package var app: App? { scene.code as? App }

  /// The part that an id or a path such as `list/3/like` names. An item that is out of sight is made for the purpose.
  package func part(_ name: String) -> Part? { part(name, from: scope) }

  func part(_ name: String, from scope: Scope) -> Part? {
    guard scene.code == nil else { return livePart(name) }
    guard name.utf8.contains(UInt8(ascii: "/")) else { return scope.part(name) }
    let names = name.split(separator: "/").map(String.init)
    return names.dropFirst().reduce(names.first.flatMap(scope.part)) { whole, name in
      guard let whole else { return nil }
      if let builtIn = whole.builtInParts[name] { return builtIn }
      if whole.objectClass == .cell { return whole.scope.parts[name] }
      return Int(name).flatMap { (whole.helper as? SceneDataSource)?.part(forItem: $0) }
    }
  }

  /// Makes the objects at these indices and all inside them, and only then applies settings, which may name any.
  @discardableResult
  func make(_ indices: [Int], in scope: Scope) -> [Part] {
    var queue = indices
    var made: [Part] = []
    while made.count < queue.count {
      let object = scene.objects[queue[made.count]]
      made.append(makePart(object, in: scope))
      for setting in object.settings where setting.property != .cell { queue += setting.value.objects }
    }
    var parts: [Int: Part] = Dictionary(minimumCapacity: made.count)
    for (index, part) in zip(queue, made) { parts[index] = part }
    madeForLists.count += made.count
    if let root = parts[Scene.rootIndex]?.view { install(root) }
    for (index, part) in zip(queue, made) {
      for setting in scene.objects[index].settings {
        var children: [Part] = []
        for child in setting.value.objects { if let made = parts[child] { children.append(made) } }
        apply(setting, to: part, children: children)
      }
    }
    return Array(made.prefix(indices.count))
  }

  private func build() {
    make(Array(0...Scene.rootIndex) + scene.windows + scene.animations, in: scope)
    world.layOutIfNeeded()
  }

  private func install(_ root: UIView) {
    guard let window = scope.parts["window"]?.object as? UIWindow,
      let controller = scope.parts["controller"]?.object as? UIViewController
    else { return }
    controller.view = root
    window.rootViewController = controller
    window.makeKeyAndVisible()
  }

  private func makePart(_ description: SceneObject, in scope: Scope) -> Part {
    let isCell = description.objectClass == .cell
    let id = isCell ? String(scope.prefix.dropLast()) : scope.prefix + description.id
    let listClass = description.parent.map { scene.objects[$0].objectClass }
    let object =
      isCell && listClass == .collectionView ? UICollectionViewCell() : instance(of: description.objectClass, id: id)
    let part = adopt(object, id: id, as: description.objectClass, in: scope)
    if let old = scope.parts.updateValue(part, forKey: description.id) { scope.replaced.append(old) }
    return part
  }

  func adopt(_ object: AnyObject, id: String, as objectClass: ObjectClass, in scope: Scope) -> Part {
    let part = Part(id: id, objectClass: objectClass, object: object, scope: scope)
    let className = object is UICollectionViewCell ? "UICollectionViewCell" : objectClass.rawValue
    part.responder?.identity = Identity(id: id, className: className)
    part.view?.wantsAutomaticColor = true
    part.animation?.part = part
    if let recognizer = part.recognizer {
      recognizer.identity = Identity(id: id, className: recognizer.identity.className ?? className)
      recognizer.addAction { [weak self, weak part] _ in if let part { self?.recognizerDidAct(part) } }
    }
    if let scrollView = object as? UIScrollView {
      part.builtInParts["pan"] = adopt(scrollView.panGestureRecognizer, id: "\(id)/pan", as: .pan, in: scope)
      part.builtInParts["delay"] = adopt(scrollView.delayRecognizer, id: "\(id)/delay", as: .scrollDelay, in: scope)
      if objectClass != .scrollView { part.helper = SceneDataSource(list: part, cast: self) }
    }
    if let cell = object as? ListCell {
      part.builtInParts["content"] = adopt(cell.storedContentView, id: "\(id)/content", as: .view, in: scope)
      cell.storedContentView.identity.className = object is UITableViewCell ? "UITableViewCellContentView" : "UIView"
      cell.storedContentView.wantsAutomaticColor = false
    }
    return part
  }

  private func instance(of objectClass: ObjectClass, id: String) -> AnyObject {
    switch objectClass {
    case .view: return UIView()
    case .label: return UILabel()
    case .imageView: return UIImageView()
    case .stackView: return UIStackView()
    case .control: return UIControl()
    case .button: return UIButton()
    case .toggle:
      let toggle = UISwitch()
      toggle.frame = .zero
      return toggle
    case .slider: return UISlider()
    case .segmentedControl: return UISegmentedControl()
    case .textField: return UITextField()
    case .scrollView: return UIScrollView()
    case .tableView: return UITableView()
    case .collectionView: return UICollectionView(frame: .zero, collectionViewLayout: ColumnLayout())
    case .cell: return UITableViewCell()
    case .window:
      let window = UIWindow(frame: CGRect(origin: .zero, size: world.screen))
      window.isHidden = false
      return window
    case .controller: return UIViewController()
    case .windowScene: return world.application.windowScene
    case .application: return world.application
    case .appDelegate:
      let delegate = AppDelegate()
      world.application.delegate = delegate
      return delegate
    case .tap: return UITapGestureRecognizer()
    case .longPress: return UILongPressGestureRecognizer()
    case .pan: return UIPanGestureRecognizer()
    case .swipe: return UISwipeGestureRecognizer()
    case .pinch: return UIPinchGestureRecognizer()
    case .rotation: return UIRotationGestureRecognizer()
    case .edgePan: return UIScreenEdgePanGestureRecognizer()
    case .scrollDelay, .recognizer: return UIGestureRecognizer()
    case .animation: return SceneAnimation(cast: self)
    }
  }
}

final class AppDelegate: UIResponder, UIApplicationDelegate {}
