import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

extension LiveScene {
  /// Runs a step that changes the scene.
  func run(_ step: Step, in scope: Scope) throws(Problem) {
    switch step.action {
    case .set(let name, let setting):
      let object = try require(name, from: scope, at: step.offset)
      object.scope.pin()
      let children =
        setting.property == .cell ? [] : world.tracer.silently { make(setting.value.objects, in: object.scope) }
      apply(setting, to: object, children: children)
    case .call(let name, let method, let argument):
      try call(method, on: require(name, from: scope, at: step.offset), with: argument, in: scope, step: step)
    case .after(let delay, let steps):
      world.clock.schedule(after: Ticks(seconds: delay)) { [weak self] in self?.runFromCallback(steps, in: scope) }
    case .device(let device):
      world.change(to: device)
      applySizeClasses()
    default: break
    }
  }

  func runFromCallback(_ steps: [Step], in scope: Scope) {
    guard !steps.isEmpty else { return }
    guard callbacks.enter(turn: world.tracer.turn) else {
      problem = problem ?? Problem(.endlessLoop, at: steps[0].offset)
      return
    }
    defer { callbacks.leave() }
    do {
      for step in steps { try run(step, in: scope) }
    } catch {
      problem = problem ?? error
    }
  }

  func require(_ name: String, from scope: Scope, at offset: Int?) throws(Problem) -> LiveObject {
    guard let object = object(name, from: scope) else { throw Problem(.noSuchObjectNow(name), at: offset) }
    return object
  }

  func animations(whose key: Property, names other: LiveObject) -> [SceneAnimation] {
    scene.animations.compactMap { scope.objects[scene.objects[$0].id] }.filter { $0[key]?.name == other.id }
      .compactMap(\.animation)
  }

  func recognizerDidAct(_ object: LiveObject) {
    guard let recognizer = object.recognizer else { return }
    if let view = named(object[.moves]?.name, by: object)?.view { object.follower.move(view, with: recognizer) }
    if let pan = recognizer as? UIPanGestureRecognizer {
      for animation in animations(whose: .scrubbedBy, names: object) { animation.follow(pan) }
    }
    if case .stepsByState(let table) = object[.steps] {
      runFromCallback(table[recognizer.state.name] ?? [], in: object.scope)
    } else {
      runFromCallback(object[.steps]?.steps ?? [], in: object.scope)
    }
  }

  private func call(_ method: StepMethod, on object: LiveObject, with argument: JSON?, in scope: Scope, step: Step)
    throws(Problem)
  {
    let (view, offset) = (object.view, step.offset)
    switch method {
    case .becomeFirstResponder: object.responder?.becomeFirstResponder()
    case .resignFirstResponder: object.responder?.resignFirstResponder()
    case .routerEvent: object.responder?.routerEvent(argument?.string ?? "")
    case .endEditing: view?.endEditing(argument?.bool ?? true)
    case .removeFromSuperview:
      object.scope.pin()
      view?.removeFromSuperview()
    case .bringToFront: view.map { $0.superview?.bringSubviewToFront($0) }
    case .sendToBack: view.map { $0.superview?.sendSubviewToBack($0) }
    case .layoutIfNeeded: view?.layoutIfNeeded()
    case .addGestureRecognizer, .removeGestureRecognizer:
      object.scope.pin()
      let made = step.newObject.flatMap { index in world.tracer.silently { make([index], in: object.scope).first } }
      let given: LiveObject = if let made { made } else { try require(argument?.string ?? "", from: scope, at: offset) }
      guard let recognizer = given.recognizer else { return }
      if method == .addGestureRecognizer {
        view?.addGestureRecognizer(recognizer)
      } else {
        view?.removeGestureRecognizer(recognizer)
      }
    case .push, .pop, .present, .dismiss:
      guard let controller = object.instance as? UIViewController else { return }
      transition(
        method, of: controller, to: named(argument?.string, by: object), animated: step.json?["animated"]?.bool ?? true)
    case .beginIgnoringInteractionEvents: world.application.beginIgnoringInteractionEvents()
    case .endIgnoringInteractionEvents: world.application.endIgnoringInteractionEvents()
    case .addSubview:
      let child = try require(argument?.string ?? "", from: scope, at: offset)
      guard let view, let subview = child.view else { return }
      guard !(subview is UIWindow) else {
        throw Problem(.wrongKindOfObject(child.id, expected: ObjectGroup.view.name), at: offset)
      }
      guard !view.isDescendant(of: subview) else {
        throw Problem(.ownSubtree(view: child.id, parent: object.id), at: offset)
      }
      guard view.lineage.count + subview.height <= Limits.levels + 2 else {
        throw Problem(.tooMany(.levels), at: offset)
      }
      child.scope.pin()
      view.adoptInPlace(subview)
      if object[.axis] != nil { arrange(object) }
    case .sendActions:
      let names = (argument?.elements ?? [argument].compactMap(\.self)).compactMap(\.string)
      (view as? UIControl)?.sendActions(for: names.compactMap(Member.init).reduce([]) { $0.union(UIControl.Event($1)) })
    case .beginReceivingRemoteControlEvents: world.application.beginReceivingRemoteControlEvents()
    case .startAnimation: object.animation?.start()
    case .pauseAnimation: object.animation?.pause()
    case .stopAnimation: object.animation?.stop()
    case .continueAnimation: object.animation?.resume(durationFactor: argument?.number ?? 0)
    case .finishAnimation:
      object.animation?.finish(
        at: argument?.string == "start" ? .start : argument?.string == "current" ? .current : .end)
    case .removeAllAnimations: view?.layer.removeAllAnimations()
    }
  }
}

extension UIView {
  /// The number of levels in its subtree.
  fileprivate var height: Int {
    sequence(first: [self]) { $0.flatMap(\.subviews) }.prefix { !$0.isEmpty }.count { _ in true }
  }

  /// Adds a subview so that it stays where it is on the screen, with the size and angle that it had there.
  fileprivate func adoptInPlace(_ view: UIView) {
    if let old = view.superview, old !== self {
      let mapping = CALayer.mapping(from: old.layer, to: layer, in: .model)
      let turn = CGAffineTransform(a: mapping.a, b: mapping.b, c: mapping.c, d: mapping.d, tx: 0, ty: 0)
      view.center = view.center.applying(mapping)
      view.transform = view.transform.concatenating(turn)
    }
    addSubview(view)
  }
}
