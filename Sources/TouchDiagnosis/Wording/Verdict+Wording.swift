import TouchTrace

extension Verdict {

  package var headline: Phrase {
    switch outcome {
    case .nobodyHit: Phrase(en: "Nothing got the touch.", zh: "没有对象收到这次触摸。")
    case .swallowed(let view): Phrase(en: "The touch hit \(view) and was swallowed.", zh: "触摸命中了 \(view)，但被吞掉了。")
    case .missed(let view, let hit):
      Phrase(en: "The touch missed \(view), and went to \(hit).", zh: "触摸没有命中 \(view)，落到了 \(hit) 上。")
    case .fired(let control, []):
      Phrase(en: "\(control) got the tap, and has no action for it.", zh: "\(control) 收到了点按，但没有对应的 action。")
    case .fired(let control, let handlers):
      Phrase(
        en: "\(control) fired, and \(Phrase.list(handlers).en) ran.",
        zh: "\(control) 已触发，执行了 \(Phrase.list(handlers).zh)。")
    case .unhandled(let control, let action):
      Phrase(en: "\(control) sent \(action), but nobody handled it.", zh: "\(control) 发送了 \(action)，但没有对象处理。")
    case .valueChanged(let control): Phrase(en: "\(control) changed its value.", zh: "\(control) 的值改变了。")
    case .becameFirstResponder(let view): Phrase(en: "\(view) became first responder.", zh: "\(view) 成为了第一响应者。")
    case .liftedOutside(let control):
      Phrase(
        en: "\(control) was hit, but the lift was outside, so it did not fire.", zh: "\(control) 被命中，但手指在外面抬起，所以没有触发。")
    case .notTracked(let control): Phrase(en: "\(control) did not track the touch.", zh: "\(control) 没有跟踪这次触摸。")
    case .controlCancelled(let control, let recognizer):
      Phrase(en: "\(control) did not fire: \(recognizer) took its touch.", zh: "\(control) 没有触发：触摸被 \(recognizer) 抢走了。")
    case .selected(let item, let list):
      Phrase(en: "Item \(item) of \(list) was selected.", zh: "\(list) 的第 \(item) 项被选中。")
    case .notSelected(let cell, let recognizer):
      Phrase(en: "\(cell) was not selected: \(recognizer) took the touch.", zh: "\(cell) 没有被选中：触摸被 \(recognizer) 抢走了。")
    case .scrolled(let view): Phrase(en: "\(view) took the drag and scrolled.", zh: "\(view) 接管了拖动并滚动。")
    case .recognized(let winners, let hit, true):
      Phrase(
        en: "\(Phrase.list(winners).en) recognized, and \(hit) lost the touch.",
        zh: "\(Phrase.list(winners).zh) 识别成功，\(hit) 失去了触摸。")
    case .recognized(let winners, let hit, false):
      Phrase(
        en: "\(Phrase.list(winners).en) recognized, and \(hit) kept the touch.",
        zh: "\(Phrase.list(winners).zh) 识别成功，\(hit) 保留了触摸。")
    case .recognizerFailed(let recognizer, let hit):
      Phrase(en: "\(recognizer) failed, so \(hit) kept the touch.", zh: "\(recognizer) 失败了，触摸留给了 \(hit)。")
    case .backSwipe(let id, true):
      Phrase(en: "\(id) took the drag, and the screen went back.", zh: "\(id) 接管了拖动，页面返回了。")
    case .backSwipe(let id, false):
      Phrase(en: "\(id) took the drag, but the pop was cancelled.", zh: "\(id) 接管了拖动，但 pop 被取消了。")
    case .sheetReleased(let id, true):
      Phrase(en: "\(id) took the drag, and the sheet was dismissed.", zh: "\(id) 接管了拖动，sheet 被关闭。")
    case .sheetReleased(let id, false):
      Phrase(en: "\(id) took the drag, and the sheet stayed.", zh: "\(id) 接管了拖动，sheet 没有关闭。")
    case .withheld(let view): Phrase(en: "\(view) was hit, but was not given the touch.", zh: "\(view) 被命中，但没有收到这次触摸。")
    case .cancelled(let view): Phrase(en: "The touch on \(view) was cancelled.", zh: "\(view) 上的触摸被取消了。")
    case .delayed(let view): Phrase(en: "\(view) was hit, and has not heard of it yet.", zh: "\(view) 被命中，但还没收到触摸。")
    case .underWay(let view): Phrase(en: "\(view) has the touch.", zh: "\(view) 正持有触摸。")
    case .delivered(let view, nil): Phrase(en: "\(view) got the touch, and kept it.", zh: "\(view) 收到了触摸，没有继续传递。")
    case .delivered(let view, let last?):
      Phrase(en: "\(view) got the touch, and it went up the chain to \(last).", zh: "\(view) 收到了触摸，并沿响应者链传到 \(last)。")
    case .otherEvent(let method, let first, nil):
      Phrase(en: "\(first) got \(method.rawValue), and kept it.", zh: "\(first) 收到了 \(method.rawValue)，没有继续传递。")
    case .otherEvent(let method, let first, let last?):
      Phrase(
        en: "\(method.rawValue) went from \(first) up to \(last).", zh: "\(method.rawValue) 从 \(first) 一直传到 \(last)。")
    case .otherEventIgnored: Phrase(en: "The event reached nobody.", zh: "事件没有到达任何对象。")
    }
  }
}

extension Reason {
  /// The sentence, with the object named where it would otherwise be only "it".
  package func sentence(about object: ObjectID?) -> Phrase {
    let sentence = sentence
    switch self {
    case .plain, .scroll, .touch(.cancelled), .touch(.kept): return sentence
    default: break
    }
    let words = sentence.en.lowercased().split { !$0.isLetter }
    guard let object, !sentence.en.hasPrefix("\(object) "), words.contains("it") || words.contains("its") else {
      return sentence
    }
    return Phrase(en: "\(object): \(sentence.en)", zh: "\(object)：\(sentence.zh)")
  }
}

extension Rule {
  /// `hit.order, measured`.
  package func citation(in language: Language) -> String { "\(rawValue), \(grade.name[language])" }
}
