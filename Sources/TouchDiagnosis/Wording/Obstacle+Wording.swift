import TouchKit
import TouchTrace

extension Obstacle {
  /// The cause in a sentence or two, to someone who asked about a view.
  package func sentence(for view: String) -> Phrase {
    let whose =
      object == view
      ? Phrase(verbatim: view) : Phrase(en: "\(object), which \(view) is inside,", zh: "\(view) 的祖先 \(object) ")
    let name = Phrase(en: whose.en, zh: object == view ? view + " " : whose.zh)
    switch kind {
    case .inNoWindow: return Phrase(en: "\(name.en) is in no window.", zh: "\(name.zh)不在任何窗口中。")
    case .offScreen(_, true):
      return Phrase(en: "\(view) is scrolled out of sight in \(object).", zh: "\(view) 已滚出 \(object) 的可见范围。")
    case .offScreen:
      return Phrase(en: "The point is off the screen, outside \(object).", zh: "触点在屏幕之外，也在 \(object) 之外。")
    case .ineligible(.hidden): return Phrase(en: "\(name.en) is hidden.", zh: "\(name.zh)被隐藏了。")
    case .ineligible(.interactionOff):
      return Phrase(en: "\(name.en) has isUserInteractionEnabled off.", zh: "\(name.zh)关闭了 isUserInteractionEnabled。")
    case .ineligible(.interactionOffByDefault):
      return Phrase(
        en: "\(name.en) has interaction off, as every label and image view has at first.",
        zh: "\(name.zh)没有开启交互：UILabel 和 UIImageView 默认如此。")
    case .ineligible(.disabled):
      return Phrase(
        en: "\(name.en) is disabled, so the tap falls to what is behind it.", zh: "\(name.zh)被禁用，点按落到了它后面的视图上。")
    case .ineligible(.transparent(let alpha)):
      return Phrase(
        en: "\(name.en) has alpha \(alpha.trimmed(4)), and under 0.01 nothing can be hit.",
        zh: "\(name.zh)的 alpha 为 \(alpha.trimmed(4))，小于 0.01 就无法命中。")
    case .outside: return Phrase(en: "The point is outside the bounds of \(view).", zh: "触点在 \(view) 的 bounds 之外。")
    case .outsideAncestor:
      return Phrase(
        en: "\(view) sticks out of \(object) there, and what is outside an ancestor is never asked.",
        zh: "\(view) 在那里伸出了 \(object)，而祖先之外的部分不会被询问。")
    case .emptyAncestor(let hasWidth):
      return Phrase(
        en:
          "\(name.en) has no \(hasWidth ? "height" : "width"), so no point is inside it and its subviews are never asked.",
        zh: "\(name.zh)的\(hasWidth ? "高度" : "宽度")为 0，没有点落在它里面，它的子视图也就不会被询问。")
    case .coveredThoughDrawnBehind(let own):
      return Phrase(
        en:
          "\(object) comes after \(own) among the subviews, so it is asked first and takes the tap. zPosition draws \(own) on top, but changes nothing for a touch.",
        zh: "在子视图中 \(object) 排在 \(own) 之后，所以先被询问并接收了点按。zPosition 让 \(own) 画在上面，但对触摸没有影响。")
    case .selectionOff:
      return Phrase(
        en: "\(object) has allowsSelection off, so a tap selects none of its cells.",
        zh: "\(object) 关闭了 allowsSelection，点按不会选中任何 cell。")
    case .areaOverridden:
      return Phrase(en: "\(name.en) overrides its hit area, and leaves that point out.", zh: "\(name.zh)重写了命中区域，不包含该点。")
    case .hitTestOverridden:
      return Phrase(
        en: "\(name.en) overrides hitTest, and answers with something else.", zh: "\(name.zh)重写了 hitTest，返回了别的结果。")
    case .covered(let hit, let isWindow, let isClear):
      let front = isWindow ? Phrase(en: "The window \(object)", zh: "窗口 \(object)") : Phrase(verbatim: object)
      let taker = hit == object ? Phrase(en: "takes", zh: "") : Phrase(en: "its \(hit) takes", zh: "其中的 \(hit) ")
      return Phrase(
        en:
          "\(front.en) is in front of \(view), and \(taker.en) the tap\(isClear ? ", although it draws nothing" : "").",
        zh: "\(front.zh) 挡在 \(view) 前面，\(taker.zh)接收了点按\(isClear ? "，尽管它什么也没画" : "")。")
    case .behindContentView:
      return Phrase(
        en: "\(view) was added to the cell itself, so it lies behind the content view, \(object).",
        zh: "\(view) 直接加在 cell 上，所以位于 contentView（\(object)）之后。")
    case .takenByRecognizer:
      return Phrase(
        en: "The recognizer \(object) takes the touch from \(view).", zh: "识别器 \(object) 从 \(view) 手里抢走了触摸。"
      ).then(reason?.sentence)
    case .subviewOfControl:
      return Phrase(
        en: "The tap hits \(object), inside \(view), and a control tracks only touches that hit the control itself.",
        zh: "点按命中了 \(view) 内部的 \(object)，而控件只跟踪命中它自己的触摸。")
    case .omitsSuper(let method):
      return Phrase(
        en: "\(object) overrides \(method.rawValue) and does not call super.",
        zh: "\(object) 重写了 \(method.rawValue)，却没有调用 super。")
    case .keepsTouches:
      return Phrase(
        en: "\(object) gets the touch there, and passes none of its touches on.", zh: "触摸在那里交给了 \(object)，而它不会继续传递。")
    case .chainRewired:
      return Phrase(
        en: "The next responder after \(object) leads away from \(view).", zh: "\(object) 的下一个响应者绕开了 \(view)。")
    case .trackingRefused:
      return Phrase(en: "\(view) answers false to beginTracking.", zh: "\(view) 的 beginTracking 返回了 false。")
    case .recognizerDisabled: return Phrase(en: "Its recognizer \(object) is disabled.", zh: "它的识别器 \(object) 被禁用了。")
    case .viewRefusesRecognizer(let recognizer):
      return Phrase(
        en: "The tap hits \(object), which refuses to let \(recognizer) begin.",
        zh: "点按命中了 \(object)，而它不让 \(recognizer) 开始。")
    case .recognizerLost(let loser):
      return Phrase(en: "Its recognizer \(loser) fails.", zh: "它的识别器 \(loser) 失败了。").then(reason?.sentence)
    case .unhandledAction(let action):
      return Phrase(en: "\(view) sends \(action), and nobody handles it.", zh: "\(view) 发送了 \(action)，但没有对象处理。").then(
        reason?.sentence)
    case .noAction:
      return Phrase(en: "\(view) gets the touch, but has no action for a tap.", zh: "\(view) 收到了触摸，但没有对应点按的 action。")
    case .ineligible, .singular, .animating, .refusedByScrollView, .delegateRefuses, .other:
      return reason?.sentence(about: object)
        ?? Phrase(en: "The touch reaches \(object), which does not act on it.", zh: "触摸到达了 \(object)，但它没有响应。")
    }
  }
}
