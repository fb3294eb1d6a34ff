import TouchKit
import TouchScenes
import TouchTrace

/// A cast whose objects are made by Swift code. Each becomes a part when it is first asked for.
extension Cast {
  /// Makes the code's views and puts them on the screen, under the ids that a scene's own have.
  func stage(_ app: App) {
    app.register(self)
    let content = app.make()
    guard content.world === world else {
      problem = Problem(.foreignObject(content.id), at: nil)
      return
    }
    let window = content as? UIWindow ?? UIWindow()
    let controller = content as? UIViewController ?? window.rootViewController ?? UIViewController()
    let delegate = world.application.delegate ?? AppDelegate()
    world.application.delegate = delegate
    let name = { (object: UIResponder?, id: String) in if object?.identity.id == nil { object?.named(id) } }
    for (object, id) in [(delegate as? UIResponder, "appDelegate"), (window, "window"), (controller, "controller")] {
      name(object, id)
    }
    name(controller.view, "root")
    if window.rootViewController == nil { window.rootViewController = controller }
    if let view = content as? UIView, view !== window { controller.view.addSubview(view) }
    window.makeKeyAndVisible()
    stagedWindow = window
  }

  /// Applies the edits whose objects have now appeared.
  func applyPendingEdits() {
    let waiting = pendingEdits
    pendingEdits = []
    for step in waiting {
      if case .set(let name, _) = step.action, part(name) == nil {
        pendingEdits.append(step)
      } else {
        world.tracer.silently { runFromCallback([step], in: scope) }
      }
    }
    world.layOutIfNeeded()
  }

  func livePart(_ name: String) -> Part? {
    // A cell that is reused takes another id.
    if let part = scope.parts[name], (part.object as? any Traceable)?.subject.id ?? name == name { return part }
    let object: AnyObject? =
      world.animations.running.first { $0.subject.id == name } ?? liveObjects.first { $0.subject.id == name }
    return object.map { enlist($0, as: name) }
  }

  /// Makes an object the one that its id stands for, be it in a window or not.
  @discardableResult
  package func enlist(_ object: AnyObject, as id: String) -> Part {
    if let part = scope.parts[id], part.object === object { return part }
    let part = Part(id: id, objectClass: ObjectClass(of: object), object: object, scope: scope)
    part.ownDelegate = part.recognizer?.delegate
    if let old = scope.parts.updateValue(part, forKey: id) { scope.replaced.append(old) }
    app?.describe(part, in: self)
    return part
  }

  /// All that can be read of the objects, by which a copy can be held against the original.
  package var state: [String] {
    liveObjects.flatMap { object in
      let part = Part(id: object.subject.id, objectClass: ObjectClass(of: object), object: object, scope: scope)
      let motion = part.view?.layer.tracks.map { "\($0.style) \($0.playhead)" } ?? []
      let wiring = "\((object as? UIControl)?.allControlEvents.rawValue ?? 0) \(part.recognizer?.delegate == nil)"
      return [part.id, wiring] + motion + values(of: part).map(\.value.text)
    }
  }

  private var liveObjects: [any Traceable] {
    let application = world.application
    let top: [(any Traceable)?] = [application.delegate as? UIResponder, application, application.windowScene]
    return (top + world.allViews.flatMap { [$0, $0.controller] + $0.recognizers }).compactMap(\.self)
  }
}

extension ObjectClass {
  /// The nearest stock class.
  @MainActor fileprivate init(of object: AnyObject) {
    self =
      switch object {
      case is UILabel: .label
      case is UIImageView: .imageView
      case is UIStackView: .stackView
      case is UIButton: .button
      case is UISwitch: .toggle
      case is UISlider: .slider
      case is UISegmentedControl: .segmentedControl
      case is UITextField: .textField
      case is UIControl: .control
      case is UITableView: .tableView
      case is UICollectionView: .collectionView
      case is UIScrollView: .scrollView
      case is UIWindow: .window
      case is ListCell: .cell
      case is UIView: .view
      case is UIViewController: .controller
      case is UIWindowScene: .windowScene
      case is UIApplication: .application
      case is UIResponder: .appDelegate
      case is UITapGestureRecognizer: .tap
      case is UILongPressGestureRecognizer: .longPress
      case is UIScreenEdgePanGestureRecognizer: .edgePan
      case is UIPanGestureRecognizer: .pan
      case is UISwipeGestureRecognizer: .swipe
      case is UIPinchGestureRecognizer: .pinch
      case is UIRotationGestureRecognizer: .rotation
      case is UIGestureRecognizer: .recognizer
      default: .animation
      }
  }
}

extension RunningAnimation {
  /// Changes how it takes touches, as writing it with that setting would have.
  func amend(_ setting: Setting) {
    let isOn = setting.value.bool == true
    switch setting.property {
    case .options where style == .blocking && setting.value.names.contains("allowUserInteraction"):
      setStyle(.interactive, isHitWhereDrawn: false)
    case .api where setting.value.name == AnimationAPI.propertyAnimator.rawValue, .isUserInteractionEnabled where isOn:
      setStyle(.animator, isHitWhereDrawn: true)
    case .isManualHitTestingEnabled: setStyle(isOn ? .manualAnimator : .animator, isHitWhereDrawn: !isOn)
    default: break
    }
  }
}
