import TouchTrace

/// An override of `hitTest` or `point(inside:)` in the view or an ancestor gives the point away.
enum HitOverride: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    if case (let view, .outsideOverriddenArea)? = recording.refusal {
      let name = recording.name(of: view.id)
      let sentence = Phrase(
        en: "\(name.en) overrides its hit area, and leaves that point out.", zh: "\(name.zh)重写了命中区域，不包含该点。")
      return cause(view.id, view.id == recording.view ? .hitOrder : .hitParent, sentence, variant: "area") {
        [$0.set(.overridePointInside, .null), $0.set(.overrideHitTest, .null)]
      }
    }
    let culprit = if case .changed(let id) = recording.miss { id } else { recording.refusal?.view.id }
    guard let id = culprit else { return nil }
    let name = recording.name(of: id)
    let sentence = Phrase(
      en: "\(name.en) overrides hitTest, and answers with something else.", zh: "\(name.zh)重写了 hitTest，返回了别的结果。")
    return cause(id, .hitOrder, sentence) { [$0.set(.overrideHitTest, .null)] }
  }
}
