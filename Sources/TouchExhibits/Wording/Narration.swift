import TouchDiagnosis
import TouchKit
import TouchTrace

extension Session {
  /// What is happening at the call that the playhead is on. It gives away no result that has not come back yet.
  package var narration: (headline: Phrase, detail: Phrase?, rule: Rule?)? {
    guard let index = selectedCall else { return nil }
    let call = player.calls[index]
    let reason = hasReturned(index) || call.reason?.isAboutArrival == true ? call.reason : nil
    let detail = if case .plain = reason { nil as Phrase? } else { reason?.sentence }
    switch call.member {
    case .hitTest, .pointInside: return (hitTestHeadline(at: index), detail, reason?.rule)
    case .landed, .beganHeld, .endedHeld, .withheld, .ignored:
      return (call.noteHeadline, detail, reason?.rule)
    default: return (call.headline(showsResult: hasReturned(index)), detail, reason?.rule)
    }
  }

  private func hitTestHeadline(at index: Int) -> Phrase {
    let (call, journey, open) = (player.calls[index], digest.journey, digest.openCalls)
    let view = call.object
    if call.depth == 0, call.reason == .hit(.secondPass) { return HitReason.secondPass.words }
    guard call.member == .hitTest else {
      let question = Phrase(en: "Is the point inside \(view)?", zh: "触点在 \(view) 之内吗？")
      guard hasReturned(index) else { return question }
      return question.then(call.output == .flag(true) ? Phrase(en: "Yes.", zh: "在。") : Phrase(en: "No.", zh: "不在。"))
    }
    let answer =
      hasReturned(index) ? Phrase(en: "It returns \(call.output.text).", zh: "它返回 \(call.output.text)。") : nil
    let caller = open.dropLast().last { $0.call.member == .hitTest }
    let ask = journey.ask(at: index)
    let before = ask.flatMap { ask in journey.asks.dropLast().last { $0.parent == ask.parent } }?.entry
    let asker = caller.map { Phrase(verbatim: $0.object.name) } ?? Phrase(verbatim: "UIKit")
    guard let before, before.call.output.object == nil else {
      return Phrase(en: "\(asker.en) asks \(view).", zh: "\(asker.zh) 询问 \(view)。").then(answer)
    }
    return Phrase(
      en: "\(before.object) returned nil, so \(asker.en) asks \(view), the one behind it.",
      zh: "\(before.object) 返回了 nil，于是 \(asker.zh) 询问它后面的 \(view)。"
    ).then(answer)
  }
}

extension HitReason {
  fileprivate var words: Phrase { Reason.hit(self).sentence }
}

extension Reason {
  /// Whether it says why a call was made, which is known on entry, and not what came of it.
  var isAboutArrival: Bool {
    switch self {
    case .touch(.cancelled), .touch(.kept), .touch(.beganReleased), .touch(.endedReleased), .touch(.dequeued),
      .touch(.interrupted), .touch(.viewRemoved), .touch(.startsAtKeyWindow), .control(.liftedInside),
      .control(.liftedOutside), .control(.liftedFarFromModelFrame):
      true
    default: false
    }
  }
}

extension Call {
  fileprivate var noteHeadline: Phrase {
    let view = input.object?.name ?? ""
    return switch member {
    case .landed where input.object == nil: Phrase(en: "The hit test found no view.", zh: "命中测试没有找到视图。")
    case .landed: Phrase(en: "\(view) is the hit view.", zh: "\(view) 是命中视图。")
    case .beganHeld: Phrase(en: "\(view) does not get touchesBegan yet.", zh: "\(view) 暂时收不到 touchesBegan。")
    case .endedHeld: Phrase(en: "\(view) does not get touchesEnded yet.", zh: "\(view) 暂时收不到 touchesEnded。")
    case .withheld: Phrase(en: "\(view) is not told of this touch.", zh: "\(view) 不会收到这次触摸。")
    default: Phrase(en: "\(input.text) reaches nobody.", zh: "\(input.text) 没有到达任何对象。")
    }
  }

  fileprivate func headline(showsResult: Bool) -> Phrase {
    switch member {
    case .lifted: return Phrase(en: "The finger lifts.", zh: "手指抬起。")
    case .state: return Phrase(en: "\(object) goes to \(output.text).", zh: "\(object) 进入 \(output.text) 状态。")
    case .waits: return Phrase(en: "\(object) waits.", zh: "\(object) 在等待。")
    case .action:
      return Phrase(
        en: "\(object) sends its action, in state \(input.text).", zh: "\(object) 在 \(input.text) 状态下发送 action。")
    case .reset: return Phrase(en: "\(object) resets to possible.", zh: "\(object) 重置为 possible。")
    case .handler: return Phrase(en: "\(name) runs.", zh: "执行 \(name)。")
    case .sendAction:
      return Phrase(en: "\(object) sends the action \(input.text).", zh: "\(object) 发送 action \(input.text)。")
    case .becameFirstResponder: return Phrase(en: "\(object) becomes first responder.", zh: "\(object) 成为第一响应者。")
    case .resignedFirstResponder:
      return Phrase(en: "\(object) is first responder no longer.", zh: "\(object) 不再是第一响应者。")
    case .read, .hit: return probeSentence
    case _ where Member.controlEvents.contains(member):
      return Phrase(en: "\(object) sends \(memberName).", zh: "\(object) 发出 \(memberName)。")
    default:
      let method =
        memberName
        + (member.climbs && input.texts.count < 2 && member != .routerEvent && member != .remoteControlReceived
          || input.texts.isEmpty ? "" : "(\(input.text))")
      guard let result else { return Phrase(en: "\(object) gets \(method).", zh: "\(object) 收到 \(method)。") }
      return Phrase(en: "\(object) is asked \(method).", zh: "询问 \(object) 的 \(method)。")
        .then(showsResult ? Phrase(en: "It answers \(result).", zh: "回答是 \(result)。") : nil)
    }
  }

  /// What a script has looked up, in words: its keys are a scene's, and no Swift.
  package var probeSentence: Phrase {
    guard member == .read else {
      return Phrase(en: "A touch there would hit \(output.text).", zh: "触摸那里会命中 \(output.text)。")
    }
    let (owner, key) = (input.text.prefix { $0 != "." }, String(input.text.drop { $0 != "." }.dropFirst()))
    let value = output.text.replacing("[", with: "(").replacing("]", with: ")")
    return switch key {
    case "presentationCenter":
      Phrase(en: "\(owner) is drawn with its center at \(value).", zh: "\(owner) 绘制位置的中心在 \(value)。")
    case "touchLocation": Phrase(en: "The last touch on \(owner) was at \(value).", zh: "\(owner) 上最后一次触摸位于 \(value)。")
    case "tapCount":
      Phrase(en: "The last touch on \(owner) has a tapCount of \(value).", zh: "\(owner) 上最后一次触摸的 tapCount 是 \(value)。")
    case "isInputViewShown" where value == "true":
      Phrase(en: "The input view of \(owner) is up.", zh: "\(owner) 的 inputView 已弹出。")
    case "isInputViewShown": Phrase(en: "The input view of \(owner) is not up.", zh: "\(owner) 的 inputView 没有弹出。")
    default: Phrase(en: "\(key) of \(owner) is \(value).", zh: "\(owner) 的 \(key) 是 \(value)。")
    }
  }

  /// Its line in the trace, without the result while that is still to come.
  func line(showsResult: Bool) -> String {
    var shown = self
    if !showsResult { shown.output = .none }
    return shown.line
  }
}
