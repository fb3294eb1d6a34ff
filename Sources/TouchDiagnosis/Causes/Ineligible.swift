import TouchKit
import TouchTrace

/// The view or an ancestor is hidden, transparent, disabled or has interaction off.
enum Ineligible: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    if case .hiddenWindow = recording.miss {
      return cause(recording.path[0].id, .hidden, rule: .hitWindows, in: recording)
    }
    guard case (let view, .ineligible(let state, _))? = recording.refusal else { return nil }
    return cause(view.id, state, rule: nil, in: recording)
  }

  private static func cause(_ id: ObjectID, _ state: Ineligibility, rule: Rule?, in recording: Recording) -> Cause {
    cause(
      id, rule, because: .hit(.ineligible(state, coversPoint: true)), sentence(for: state, of: recording.name(of: id)),
      variant: "\(state)"
    ) { fixes in
      switch state {
      case .hidden: [fixes.set(.isHidden, .bool(false))]
      case .interactionOff, .interactionOffByDefault: [fixes.set(.isUserInteractionEnabled, .bool(true))]
      case .disabled: [fixes.set(.isEnabled, .bool(true))]
      case .transparent, .alphaAtEdge, .fadingOut: makeOpaque(fixes)
      }
    }
  }

  private static func sentence(for state: Ineligibility, of name: Phrase) -> Phrase? {
    switch state {
    case .hidden: Phrase(en: "\(name.en) is hidden.", zh: "\(name.zh)被隐藏了。")
    case .interactionOff:
      Phrase(en: "\(name.en) has isUserInteractionEnabled off.", zh: "\(name.zh)关闭了 isUserInteractionEnabled。")
    case .interactionOffByDefault:
      Phrase(
        en: "\(name.en) has interaction off, as every label and image view has at first.",
        zh: "\(name.zh)没有开启交互：UILabel 和 UIImageView 默认如此。")
    case .disabled:
      Phrase(en: "\(name.en) is disabled, so the touch falls to what is behind it.", zh: "\(name.zh)被禁用，触摸落到了它后面的视图上。")
    case .transparent(let alpha):
      Phrase(
        en: "\(name.en) has alpha \(alpha.trimmed(4)), and under 0.01 nothing can be hit.",
        zh: "\(name.zh)的 alpha 为 \(alpha.trimmed(4))，小于 0.01 就无法命中。")
    case .alphaAtEdge, .fadingOut: nil
    }
  }

  private static func makeOpaque(_ fixes: RemedyMaker) -> [Remedy] {
    let (scene, view) = (fixes.scene, fixes.view)
    let fades = scene.animations.map { scene.objects[$0] }.filter {
      $0[.view]?.name == fixes.culprit.path && $0[.toAlpha] != nil
    }
    let opaque = fixes.set(.alpha, .number(1))
    // An empty view that was meant to be invisible can stay so.
    let isEmpty = view?.subviews.isEmpty == true && view?.caption == nil && !(view is UIControl)
    let clear = Remedy(opaque.assignments + [Assignment(fixes.culprit, .backgroundColor, .string("clear"))])
    return (isEmpty ? [clear] : []) + [opaque] + fades.map { fixes.set(.toAlpha, .number(0.02), of: ObjectID($0.id)) }
  }
}
