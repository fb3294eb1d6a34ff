import TouchTrace

/// The touch hit something inside the view, and did not come up to the responder that has to hear it.
enum BrokenChain: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    let (view, hit, route) = (recording.view, recording.gesture.hitView, recording.goal.route)
    if route == .control, hit != view,
      let id = recording.target.subviews.first(where: { $0.subtree.contains { $0.id == hit } })?.id
    {
      let sentence = Phrase(
        en: "The tap hits \(id), inside \(view), and a control tracks only touches that hit the control itself.",
        zh: "点按命中了 \(view) 内部的 \(id)，而控件只跟踪命中它自己的触摸。")
      return cause(id, .controlSubview, sentence, remedies: turnOff)
    }
    let listener = if case .selection(let list, _) = route { list } else { view }
    let inside = recording.target.subtree
    for method in [Member.touchesBegan, .touchesEnded] {
      let walk = recording.calls.filter { $0.member == method && $0.subject.kind == .responder }
      if let own = walk.first(where: { $0.object == listener }) {
        // A plain view has got its touch by now, but a control and a list do their work in super.
        guard own.omittedSuper, route != .touchMethods else { continue }
        return omitsSuper(listener, in: method, route == .control ? .controlTracking : .listSelect)
      }
      guard
        let last = walk.last(where: { call in
          inside.contains { $0.id == call.object || $0.controller?.id == call.object }
        })
      else { continue }
      let id = last.object
      if last.omittedSuper { return omitsSuper(id, in: method, .chainForward) }
      if let content = inside.first(where: { $0.id == id })?.content,
        content.isScrollView || (content.control != nil && id == hit)
      {
        let sentence = Phrase(
          en: "\(id) gets the touch there, and passes none of its touches on.", zh: "触摸在那里交给了 \(id)，而它不会继续传递。")
        return cause(
          id, content.isScrollView ? .scrollConsumes : .controlConsumes, sentence, variant: "keeps", remedies: turnOff)
      }
      let sentence = Phrase(
        en: "The next responder after \(id) leads away from \(view).", zh: "\(id) 的下一个响应者绕开了 \(view)。")
      return cause(id, .chainNext, sentence, variant: "next", inMethodBody: true) { [$0.set(.overrideNext, .null)] }
    }
    return nil
  }

  static func omitsSuper(_ id: ObjectID, in method: Member, _ rule: Rule) -> Cause {
    let sentence = Phrase(
      en: "\(id) overrides \(method.rawValue) and does not call super.", zh: "\(id) 重写了 \(method.rawValue)，却没有调用 super。"
    )
    return cause(id, rule, sentence, variant: method.rawValue, inMethodBody: true) { [$0.callingSuper(in: method)] }
  }

  private static func turnOff(_ fixes: RemedyMaker) -> [Remedy] {
    [fixes.set(.isUserInteractionEnabled, .bool(false)), fixes.set(.overrideHitTest, .null)]
  }
}
