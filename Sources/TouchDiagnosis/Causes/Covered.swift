import TouchCatalog
import TouchTrace

/// Another view or window is asked first, and takes the touch.
enum Covered: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .covered(let id, let own, let hit) = recording.miss else { return nil }
    let (view, isWindow) = (recording.view, own == recording.path[0])
    let reason = isWindow ? nil : recording.gesture.askedViews.first { $0.object == hit }?.reason
    let isClear = reason == .hit(.frontmostThoughClear)
    let sibling = recording.path.last { $0.subviews.contains(own) }?.subviews.first { $0.id == id }
    if let sibling, own.zPosition > sibling.zPosition {
      let sentence = Phrase(
        en:
          "\(id) comes after \(own.id) among the subviews, so it is asked first and takes the tap. zPosition draws \(own.id) on top, but changes nothing for a touch.",
        zh: "在子视图中 \(id) 排在 \(own.id) 之后，所以先被询问并接收了点按。zPosition 让 \(own.id) 画在上面，但对触摸没有影响。")
      return cause(id, .hitZPosition, sentence) { stepAside(hit, $0) }
    }
    let front = isWindow ? Phrase(en: "The window \(id)", zh: "窗口 \(id)") : Phrase(verbatim: id.name)
    let taker = hit == id ? Phrase(en: "takes", zh: "") : Phrase(en: "its \(hit) takes", zh: "其中的 \(hit) ")
    let sentence = Phrase(
      en: "\(front.en) is in front of \(view), and \(taker.en) the tap\(isClear ? ", although it draws nothing" : "").",
      zh: "\(front.zh) 挡在 \(view) 前面，\(taker.zh)接收了点按\(isClear ? "，尽管它什么也没画" : "")。")
    return cause(id, isWindow ? .hitWindows : isClear ? .hitContent : .hitOrder, sentence) { stepAside(hit, $0) }
  }

  private static func stepAside(_ hit: ObjectID, _ fixes: RemedyMaker) -> [Remedy] {
    // A cover that takes a touch it has no right to does so by an override.
    let overrides = [Property.overrideHitTest, .overridePointInside].filter { !fixes.read($0).isNull }.map {
      fixes.set($0, .null)
    }
    let inner = hit == fixes.culprit ? [] : [fixes.set(.isUserInteractionEnabled, .bool(false), of: hit)]
    return overrides + inner + [
      fixes.set(.isUserInteractionEnabled, .bool(false)), fixes.set(.overrideHitTest, .string("passThrough")),
    ]
  }
}
