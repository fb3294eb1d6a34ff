import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

extension SceneCode {
  /// The statements of steps that change the scene.
  func running(_ steps: [Step]) -> [String] {
    steps.flatMap { step -> [String] in
      switch step.action {
      case .set(let id, let setting): return self.setting(setting, of: id)
      case .call(let id, let method, let argument):
        return guarded("\(id).\(method.rawValue)") { calling(method, on: id, with: argument, step) }
      case .after(let delay, let later):
        return running(later).braced("DispatchQueue.main.asyncAfter(deadline: .now() + \(SwiftSpelling.number(delay)))")
      default: return []
      }
    }
  }

  /// The statement that starts an animation, whose function it declares.
  func starting(_ id: String) -> [String] {
    guard let animation = animation(id) else { return [] }
    guard isForFile else { return ["start\(SwiftSpelling.typeName(id))()"] }
    guard animation.api != .displayLink else {
      return omit(
        id, Phrase(en: "how a display link moves a view is up to each app", zh: "display link 如何移动视图由各个应用自己决定"))
    }
    let logged =
      isWatched("startAnimation", of: id, index: nil) ? ["log(\(SwiftSpelling.string(id)), \"startAnimation\")"] : []
    let delay = animation[.delay]?.number.map { "afterDelay: " + SwiftSpelling.number($0) } ?? ""
    return logged + [function(for: animation) + (animation.api == .propertyAnimator ? ".startAnimation(\(delay))" : "")]
  }

  /// What a pan's action does to the animator that it drives.
  func scrubbing(_ animation: SceneObject, by pan: String) -> [String] {
    guard isForFile else { return ["// It scrubs \(animation.id), and lets that go on at the lift."] }
    guard let id = animation[.view]?.name,
      let start = scene.referent(of: id)?.index.flatMap({ scene.objects[$0][.frame]?.rect?.middle }),
      let end = animation[.toCenter]?.point ?? animation[.toFrame]?.rect?.middle
    else {
      return omit(
        "\(animation.id).scrubbedBy",
        Phrase(en: "only a move from one frame to another is followed", zh: "只支持从一个 frame 到另一个的移动"))
    }
    return [
      "scrub(\(function(for: animation)), along: \(SwiftSpelling.point(end - start)), by: \(pan), in: \(name(id)).superview)"
    ]
  }

  private func animation(_ id: String) -> SceneObject? {
    animationScene.referent(of: id)?.index.map { animationScene.objects[$0] }
  }

  /// A call that starts the animation as its keys now are, or for an animator gives the one that is under way or a new one.
  private func function(for animation: SceneObject) -> String {
    let (id, isAnimator) = (animation.id, animation.api == .propertyAnimator)
    let spelling = "\(id) " + animation.settings.map { $0.property.name + $0.json.text }.joined()
    let number = declarations.firstIndex { $0.name == spelling } ?? declarations.count
    let function = (isAnimator ? "animatorOf" : "start") + SwiftSpelling.typeName(id) + String(number)
    declare(spelling) {
      let outer = current
      current = nil
      defer { current = outer }
      var code = AnimationCode(object: animation, scene: animationScene, statements: { self.running([$0]) })
      code.nested = { self.starting($0.id) }
      let logged =
        isWatched("completion", of: id, index: nil)
        ? ["log(\(SwiftSpelling.string(id)), \"completion\", String(finished))"] : []
      let completion = logged + running(animation[.completion]?.steps ?? [])
      code.completion = completion.isEmpty ? [] : ["_ = finished"] + completion
      let layout =
        animation[.constraints] == nil ? [] : animation[.view]?.name.map { ["\(name($0)).layoutIfNeeded()"] } ?? []
      guard isAnimator else { return (layout + code.lines).braced("@MainActor private func \(function)()") }
      if animation[.options]?.names.contains(where: ["repeat", "autoreverse"].contains) == true
        || animation[.repeatCount] != nil
      {
        omit("The repeating of \(id)", Phrase(en: "an animator runs once", zh: "animator 只运行一次"))
      }
      let (own, local) = (name(id), SwiftSpelling.identifier(id))
      let ending =
        completion.isEmpty
        ? [] : (["let finished = true"] + code.completion).braced("\(local).addCompletion", parameters: "_")
      return
        (["if let running = \(own), running.state == .active { return running }"] + layout + code.animator + ending + [
          "\(own) = \(local)", "return \(local)",
        ])
        .braced("@MainActor @discardableResult private func \(function)() -> UIViewPropertyAnimator")
    }
    return function + "()"
  }

  private func setting(_ setting: Setting, of id: String) -> [String] {
    let referent = scene.referent(of: id, within: current.flatMap { scene.objects[$0].template })
    guard referent?.objectClass == .animation else {
      let (old, made) = (
        referent?.index.flatMap { scene.objects[$0][setting.property]?.objects } ?? [], setting.value.objects
      )
      if [.cell, .controller, .inputView, .swipeActions].contains(setting.property) {
        return omit(
          "A later change of \(id).\(setting.property.name)", Phrase(en: "it is written into a class", zh: "它写在类里"))
      }
      let removing = setting.property == .recognizers && !old.isEmpty ? ["removeRecognizers(from: \(name(id)))"] : []
      return removing + (made.isEmpty ? [] : building(made)) + statements(for: setting, of: id, index: referent?.index)
    }
    guard let animation = animation(id) else { return [] }
    let (property, value) = (setting.property, SwiftSpelling.literal(setting.value) ?? "")
    guard property != .fractionComplete, property != .isReversed else {
      return animation.api == .propertyAnimator && isForFile
        ? ["\(function(for: animation)).\(property.key) = \(value)"] : omit("\(id).\(property.key)")
    }
    animationScene =
      (try? animationScene.setting(all: ["\(id).\(property.name)=\(setting.json.text)"])) ?? animationScene
    return [.isUserInteractionEnabled, .isManualHitTestingEnabled].contains(property)
      ? ["\(name(id))?.\(property.key) = \(value)"] : []
  }

  private func calling(_ method: StepMethod, on id: String, with argument: JSON?, _ step: Step) -> [String] {
    let (own, other) = (name(id), { self.name(argument?.string ?? "") })
    let animated = "animated: \(step.json?["animated"]?.bool ?? true)"
    let screen = { self.scene.controllerID(near: self.scene.referent(of: argument?.string ?? "")?.index) }
    switch method {
    case .becomeFirstResponder, .resignFirstResponder, .removeFromSuperview, .layoutIfNeeded,
      .beginReceivingRemoteControlEvents,
      .beginIgnoringInteractionEvents, .endIgnoringInteractionEvents:
      return ["\(own).\(method.rawValue)()"]
    case .routerEvent: return ["\(own).routerEvent(\(SwiftSpelling.string(argument?.string ?? "")))"]
    case .endEditing: return ["\(own).endEditing(\(argument?.bool ?? true))"]
    case .bringToFront: return ["\(own).superview?.bringSubviewToFront(\(own))"]
    case .sendToBack: return ["\(own).superview?.sendSubviewToBack(\(own))"]
    case .removeAllAnimations: return ["\(own).layer.removeAllAnimations()"]
    case .addSubview:
      return [
        "\(other()).center = \(own).convert(\(other()).center, from: \(other()).superview ?? \(own))",
        "\(own).addSubview(\(other()))",
      ]
    case .addGestureRecognizer, .removeGestureRecognizer:
      guard let made = step.newObject else { return ["\(own).\(method.rawValue)(\(other()))"] }
      return building([made]) + attaching([made], as: .recognizers, to: id, index: nil)
    case .sendActions:
      return [
        "\(own).sendActions(for: \(SwiftSpelling.literal(.names((argument?.elements ?? [argument].compactMap(\.self)).compactMap(\.string))) ?? "[]"))"
      ]
    case .push: return ["\(own).pushViewController(\(name(screen())), \(animated))"]
    case .pop: return ["\(own).popViewController(\(animated))"]
    case .dismiss: return ["\(own).dismiss(\(animated))"]
    case .present:
      let index = scene.referent(of: screen())?.index
      let isWatched = Hook.sheetDelegate.contains { self.isWatched($0.member, of: screen(), index: index) }
      let delegate = index.map {
        "\(name(screen())).presentationController?.delegate = kept(\(typeName(for: $0, "SheetDelegate"))(\(SwiftSpelling.string(screen()))))"
      }
      return (isWatched ? [delegate].compactMap(\.self) : []) + ["\(own).present(\(name(screen())), \(animated))"]
    case .startAnimation: return starting(id)
    case .pauseAnimation, .stopAnimation, .continueAnimation, .finishAnimation:
      guard let animation = animation(id), animation.api == .propertyAnimator else {
        let view = animation(id)?[.view]?.name
        return method == .stopAnimation
          ? view.map { ["\(name($0)).layer.removeAllAnimations()"] } ?? [] : omit("\(id).\(method.rawValue)")
      }
      return switch method {
      case .pauseAnimation: [(isForFile ? function(for: animation) : own) + ".pauseAnimation()"]
      case .stopAnimation: ["\(own)?.stopAnimation(true)"]
      case .continueAnimation:
        [
          "\(own)?.continueAnimation(withTimingParameters: nil, durationFactor: \(SwiftSpelling.number(argument?.number ?? 0)))"
        ]
      default: ["\(own)?.stopAnimation(false)", "\(own)?.finishAnimation(at: .\(argument?.string ?? "end"))"]
      }
    }
  }
}
