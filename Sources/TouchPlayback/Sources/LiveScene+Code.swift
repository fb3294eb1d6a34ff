import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// A live scene whose objects are made by Swift code. Each is registered when it is first asked for.
extension LiveScene {
  /// Makes the code's views and puts them on the screen, under the ids that a scene's own have.
  func show(_ content: UIResponder) {
    guard content.world === world else {
      problem = Problem(.foreignObject(content.id.name), at: nil)
      return
    }
    let window = content as? UIWindow ?? UIWindow()
    let controller = content as? UIViewController ?? window.rootViewController ?? UIViewController()
    let delegate = world.application.delegate ?? AppDelegate()
    world.application.delegate = delegate
    let name = { (object: UIResponder?, id: String) in
      if object?.identity.id == nil { object?.identity.id = ObjectID(id) }
    }
    for (object, id) in [(delegate as? UIResponder, "appDelegate"), (window, "window"), (controller, "controller")] {
      name(object, id)
    }
    name(controller.view, "root")
    if window.rootViewController == nil { window.rootViewController = controller }
    if let view = content as? UIView, view !== window { controller.view.addSubview(view) }
    window.makeKeyAndVisible()
    shownWindow = window
  }

  /// Applies the edits whose objects have now appeared.
  func applyPendingEdits() {
    let waiting = pendingEdits
    pendingEdits = []
    for step in waiting {
      if case .set(let name, _) = step.action, object(name) == nil {
        pendingEdits.append(step)
      } else {
        world.tracer.silently { runFromCallback([step], in: scope) }
      }
    }
    world.layOutIfNeeded()
  }

  func findInWorld(_ name: String) -> LiveObject? {
    // A cell that is reused takes another id.
    if let object = scope.objects[name], (object.instance as? any Traceable)?.subject.id.path ?? name == name {
      return object
    }
    if let running = world.animations.running.first(where: { $0.subject.id.path == name }) {
      return register(running, as: name)
    }
    let all = liveObjects
    let found = all.first { $0.subject.id.path == name } ?? all.first { $0.subject.id.name == name }
    return found.map { register($0, as: $0.subject.id.path) }
  }

  /// Makes an object the one that its id stands for, be it in a window or not.
  @discardableResult
  package func register(_ instance: AnyObject, as id: String) -> LiveObject {
    if let object = scope.objects[id], object.instance === instance { return object }
    let object = LiveObject(id: id, objectClass: Catalog.descriptor(of: instance), instance: instance, scope: scope)
    object.ownDelegate = object.recognizer?.delegate.flatMap { $0 is BackSwipeDelegate ? nil : $0 }
    if let old = scope.objects.updateValue(object, forKey: id) { scope.replaced.append(old) }
    (source as? CodeSource)?.describe(object)
    return object
  }

  /// All that can be read of the objects, by which a copy can be held against the original.
  package var state: [String] {
    liveObjects.flatMap { instance in
      let object = LiveObject(
        id: instance.subject.id.path, objectClass: Catalog.descriptor(of: instance), instance: instance, scope: scope)
      let motion = object.view?.layer.tracks.map { "\($0.style) \($0.playhead)" } ?? []
      let wiring = "\((instance as? UIControl)?.allControlEvents.rawValue ?? 0) \(object.recognizer?.delegate == nil)"
      return [object.id, wiring] + motion + ((source as? CodeSource)?.values(of: object).map(\.value.text) ?? [])
    }
  }

  private var liveObjects: [any Traceable] {
    let application = world.application
    let top: [(any Traceable)?] = [application.delegate as? UIResponder, application, application.windowScene]
    return (top + world.allViews.flatMap { [$0, $0.controller] + $0.recognizers }).compactMap(\.self)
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
