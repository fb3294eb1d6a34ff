import TouchKit
import TouchScenes
import TouchTrace

extension Cast {
  /// Runs a `set` or `call` step.
  func run(_ step: Step, in scope: Scope) throws(Problem) {
    switch step.action {
    case .set(let name, let setting):
      let part = try require(name, from: scope, at: step.offset)
      part.scope.pin()
      let children =
        setting.property == .cell ? [] : world.tracer.silently { make(setting.value.objects, in: part.scope) }
      apply(setting, to: part, children: children)
    case .call(let name, let method, let argument):
      try call(method, on: require(name, from: scope, at: step.offset), with: argument, in: scope, at: step.offset)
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

  func require(_ name: String, from scope: Scope, at offset: Int?) throws(Problem) -> Part {
    guard let part = part(name, from: scope) else { throw Problem(.noSuchObjectNow(name), at: offset) }
    return part
  }

  func recognizerDidAct(_ part: Part) {
    guard let recognizer = part.recognizer else { return }
    if let view = named(part[.moves]?.name, by: part)?.view { part.follower.move(view, with: recognizer) }
    if case .stepsByState(let table) = part[.steps] {
      runFromCallback(table[recognizer.state.name] ?? [], in: part.scope)
    } else {
      runFromCallback(part[.steps]?.steps ?? [], in: part.scope)
    }
  }

  private func call(_ method: StepMethod, on part: Part, with argument: JSON?, in scope: Scope, at offset: Int?)
    throws(Problem)
  {
    let view = part.view
    switch method {
    case .becomeFirstResponder: part.responder?.becomeFirstResponder()
    case .resignFirstResponder: part.responder?.resignFirstResponder()
    case .routerEvent: part.responder?.routerEvent(argument?.string ?? "")
    case .endEditing: view?.endEditing(argument?.bool ?? true)
    case .removeFromSuperview:
      part.scope.pin()
      view?.removeFromSuperview()
    case .bringToFront: view.map { $0.superview?.bringSubviewToFront($0) }
    case .addSubview:
      let child = try require(argument?.string ?? "", from: scope, at: offset)
      guard let view, let subview = child.view else { return }
      guard !(subview is UIWindow) else {
        throw Problem(.wrongKindOfObject(child.id, expected: ObjectGroup.view.name), at: offset)
      }
      guard !view.isDescendant(of: subview) else {
        throw Problem(.ownSubtree(view: child.id, parent: part.id), at: offset)
      }
      guard view.lineage.count + subview.height <= Limits.levels + 2 else {
        throw Problem(.tooMany(.levels), at: offset)
      }
      child.scope.pin()
      view.adoptInPlace(subview)
    case .sendActions:
      let names = (argument?.elements ?? [argument].compactMap(\.self)).compactMap(\.string)
      (view as? UIControl)?.sendActions(for: names.compactMap(Member.init).reduce([]) { $0.union(UIControl.Event($1)) })
    case .beginReceivingRemoteControlEvents: world.application.beginReceivingRemoteControlEvents()
    case .startAnimation: part.animation?.start()
    case .pauseAnimation: part.animation?.pause()
    case .stopAnimation: part.animation?.stop()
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
