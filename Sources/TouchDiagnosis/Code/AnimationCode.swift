import Foundation
import TouchCatalog
import TouchKit
import TouchScenes

/// The Swift that starts one of a scene's animations on iOS.
struct AnimationCode {
  let object: SceneObject
  let scene: Scene
  /// The statements for one step of a transition's block. By default only a `set` has any.
  var statements: ((Step) -> [String])?
  /// What its completion does, with the flag in `finished`.
  var completion: [String] = []
  /// The call that starts an animation inside this one, in place of that one's whole code.
  var nested: ((SceneObject) -> [String])?

  var lines: [String] {
    switch object.api {
    case .viewAnimate:
      withCurve(["UIView.animate(withDuration: \(duration), delay: \(delay), \(spring)options: \(options)) {"] + block)
    case .keyframes:
      ["UIView.animateKeyframes(withDuration: \(duration), delay: \(delay), options: \(keyframeOptions)) {"] + block
    case .transition: ["UIView.transition(with: \(view), duration: \(duration), options: \(options)) {"] + block
    case .propertyAnimator: animator + animatorStart
    case .basicAnimation: layerAnimations
    case .displayLink:
      [
        "let \(name) = CADisplayLink(target: self, selector: #selector(\(name)Ticked))",
        "\(name).add(to: .main, forMode: .common)",
        "// Over \(duration) s, \(name)Ticked moves these a little nearer on each frame:",
      ] + changes(object[.to]?.members ?? []).map { "// " + $0 }
    }
  }

  private var name: String { SwiftSpelling.identifier(object.id) }
  private var view: String { SwiftSpelling.name(object[.view]?.name ?? "view") }
  private var duration: String { SwiftSpelling.number(object[.duration]?.number ?? 1) }
  private var delay: String { SwiftSpelling.number(object[.delay]?.number ?? 0) }
  private var curve: String { object[.curve]?.name ?? "easeInOut" }
  private var optionNames: [String] { object[.options]?.names ?? [] }
  private var curveOption: [String] { curve == "easeInOut" ? [] : ["curve" + SwiftSpelling.typeName(curve)] }
  private var options: String { SwiftSpelling.literal(.names(optionNames + curveOption)) ?? "[]" }

  /// Those options have no names for curves, so a curve goes in by its bits.
  private var keyframeOptions: String {
    let plain = optionNames.filter { $0 != "overrideInheritedCurve" }.map { "." + $0 }
    return "["
      + (plain + curveOption.map { ".init(rawValue: UIView.AnimationOptions.\($0).rawValue)" }).joined(separator: ", ")
      + "]"
  }

  private var spring: String {
    guard case .spring(let ratio, let velocity) = object[.curve] else { return "" }
    return
      "usingSpringWithDamping: \(SwiftSpelling.number(ratio)), initialSpringVelocity: \(SwiftSpelling.number(velocity)), "
  }

  private var controlPoints: [String]? {
    if case .bezier(let parts) = object[.curve] { parts.map { SwiftSpelling.number($0) } } else { nil }
  }

  private var timingFunction: String {
    controlPoints.map { "CAMediaTimingFunction(controlPoints: \($0.joined(separator: ", ")))" }
      ?? "CAMediaTimingFunction(name: .\(curve == "easeInOut" ? "easeInEaseOut" : curve))"
  }

  /// `UIView.animate` takes a curve of one's own only from a transaction.
  private func withCurve(_ call: [String]) -> [String] {
    guard controlPoints != nil else { return call }
    return ["CATransaction.begin()", "CATransaction.setAnimationTimingFunction(\(timingFunction))"] + call + [
      "CATransaction.commit()"
    ]
  }

  private func changes(_ targets: [Setting]) -> [String] {
    targets.map {
      "\(view).\($0.property == .toCornerRadius ? "layer." : "")\($0.property.key) = \(SwiftSpelling.literal($0.value) ?? "nil")"
    }
  }

  private func indented(_ lines: [String]) -> [String] { lines.map { "  " + $0 } }

  /// The statements of its block, and the brace that ends it.
  private var block: [String] {
    var lines = changes(object[.to]?.members ?? [])
    let keyframes = (object[.keyframes]?.keyframes ?? []).flatMap {
      [
        "UIView.addKeyframe(withRelativeStartTime: \(SwiftSpelling.number($0.start)), relativeDuration: \(SwiftSpelling.number($0.duration))) {"
      ] + indented(changes($0.targets)) + ["}"]
    }
    lines +=
      object.api == .keyframes || keyframes.isEmpty
      ? keyframes : ["UIView.animateKeyframes(withDuration: 0, delay: 0) {"] + indented(keyframes) + ["}"]
    if let constants = object[.constraints]?.constants {
      lines += constants.map { "\(SwiftSpelling.name($0.id)).constant = \(SwiftSpelling.number($0.constant))" }
      lines.append("\(view).layoutIfNeeded()")
    }
    for step in object[.steps]?.steps ?? [] {
      if let statements {
        lines += statements(step)
      } else if case .set(let id, let setting) = step.action {
        lines += SwiftCode(for: id, in: scene).lines(for: setting)
      }
    }
    for inner in scene.animations.map({ scene.objects[$0] }) where inner[.inside]?.name == object.id {
      lines += nested?(inner) ?? AnimationCode(object: inner, scene: scene).lines
    }
    if let count = object[.repeatCount]?.number {
      let arguments =
        "withRepeatCount: \(SwiftSpelling.number(count)), autoreverses: \(optionNames.contains("autoreverse"))"
      lines = ["UIView.modifyAnimations(\(arguments)) {"] + indented(lines) + ["}"]
    }
    guard !completion.isEmpty, object.api != .propertyAnimator else { return indented(lines) + ["}"] }
    return indented(lines) + completion.braced("} completion:", parameters: "finished")
  }

  /// Makes the animator, and does not start it.
  var animator: [String] {
    var opening = ["let \(name) = UIViewPropertyAnimator(duration: \(duration), curve: .\(curve)) {"]
    if case .spring(let ratio, let velocity) = object[.curve] {
      let (damping, speed) = ("dampingRatio: \(SwiftSpelling.number(ratio))", SwiftSpelling.number(velocity))
      let parameters = "UISpringTimingParameters(\(damping), initialVelocity: CGVector(dx: \(speed), dy: \(speed)))"
      opening =
        velocity == 0
        ? ["let \(name) = UIViewPropertyAnimator(duration: \(duration), \(damping)) {"]
        : [
          "let \(name) = UIViewPropertyAnimator(duration: \(duration), timingParameters: \(parameters))",
          "\(name).addAnimations {",
        ]
    } else if let parts = controlPoints {
      opening = [
        "let \(name) = UIViewPropertyAnimator(duration: \(duration), controlPoint1: CGPoint(x: \(parts[0]), y: \(parts[1])), controlPoint2: CGPoint(x: \(parts[2]), y: \(parts[3]))) {"
      ]
    }
    let switches = object.settings.filter {
      [.isUserInteractionEnabled, .isManualHitTestingEnabled].contains($0.property)
    }
    return opening + block + switches.map { "\(name).\($0.property.key) = \($0.value.bool ?? false)" }
  }

  private var animatorStart: [String] {
    let start =
      object[.scrubbedBy]?.name.map {
        "// \(SwiftSpelling.name($0))'s action pauses it, sets its fractionComplete, and at the lift calls continueAnimation."
      } ?? "\(name).startAnimation(\(delay == "0" ? "" : "afterDelay: \(delay)"))"
    let repeats = optionNames.contains("repeat") || optionNames.contains("autoreverse")
    return [start]
      + (repeats ? ["// An animator does not repeat by itself: start another in its completion."] : [])
  }

  private var layerAnimations: [String] {
    var targets = object[.to]?.members ?? []
    // A layer's frame cannot be animated, but its position and bounds can.
    if let place = targets.firstIndex(where: { $0.property == .toFrame }), let frame = targets[place].value.rect {
      targets[place] = Setting(.toBounds, .rect(CGRect(origin: .zero, size: frame.size)), json: .null)
      if object[.toCenter] == nil { targets.append(Setting(.toCenter, .point(frame.middle), json: .null)) }
    }
    return layerAnimations(to: targets)
  }

  private func layerAnimations(to targets: [Setting]) -> [String] {
    targets.flatMap { target in
      let keyPath =
        ["center": "position", "alpha": "opacity"][target.property.key] ?? target.property.key
      let variable = targets.count > 1 ? name + SwiftSpelling.typeName(target.property.key) : name
      let literal = SwiftSpelling.literal(target.value) ?? "nil"
      let value =
        switch keyPath {
        case "transform": "CATransform3DMakeAffineTransform(\(literal))"
        case "backgroundColor": (literal.hasPrefix(".") ? "UIColor" : "") + literal + ".cgColor"
        default: literal
        }
      let settings: [String?] = [
        "toValue = \(value)", "duration = \(duration)",
        delay == "0" ? nil : "beginTime = CACurrentMediaTime() + \(delay)",
        curve == "linear" ? nil : "timingFunction = \(timingFunction)",
        object[.repeatCount]?.number.map { "repeatCount = \(SwiftSpelling.number($0))" }
          ?? (optionNames.contains("repeat") ? "repeatCount = .infinity" : nil),
        optionNames.contains("autoreverse") ? "autoreverses = true" : nil,
        object[.fillMode]?.name.map { "fillMode = .\($0)" },
        object[.isRemovedOnCompletion]?.bool.map { "isRemovedOnCompletion = \($0)" },
      ]
      // The exported file has this class. Of several animations, the first tells of the end.
      let ending =
        completion.isEmpty || target.property != targets[0].property
        ? [] : completion.braced("\(variable).delegate = Ending", parameters: "finished")
      return ["let \(variable) = CABasicAnimation(keyPath: \"\(keyPath)\")"]
        + settings.compactMap(\.self).map { "\(variable).\($0)" } + ending + [
          "\(view).layer.add(\(variable), forKey: \"\(keyPath)\")"
        ]
    }
  }
}
