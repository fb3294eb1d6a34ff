import TouchCatalog
import TouchKit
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
          "\(id) comes after \(own.id) among the subviews, so it is asked first and takes the touch. zPosition draws \(own.id) on top, but changes nothing for a touch.",
        zh: "在子视图中 \(id) 排在 \(own.id) 之后，所以先被询问并接收了触摸。zPosition 让 \(own.id) 画在上面，但对触摸没有影响。")
      return cause(id, .hitZPosition, sentence) {
        [$0.bringingToFront(own.id)] + stepAside(hit, for: own.id, isClear: isClear, $0)
      }
    }
    let front = isWindow ? Phrase(en: "The window \(id)", zh: "窗口 \(id)") : Phrase(verbatim: id.name)
    let taker = hit == id ? Phrase(en: "takes", zh: "") : Phrase(en: "its \(hit) takes", zh: "其中的 \(hit) ")
    let sentence = Phrase(
      en:
        "\(front.en) is in front of \(view), and \(taker.en) the touch\(isClear ? ", although it draws nothing" : "").",
      zh: "\(front.zh) 挡在 \(view) 前面，\(taker.zh)接收了触摸\(isClear ? "，尽管它什么也没画" : "")。")
    return cause(id, isWindow ? .hitWindows : isClear ? .hitContent : .hitOrder, sentence) {
      stepAside(hit, for: own.id, isClear: isClear, $0)
    }
  }

  private static func stepAside(_ hit: ObjectID, for own: ObjectID, isClear: Bool, _ fixes: RemedyMaker) -> [Remedy] {
    guard let cover = fixes.view else { return [] }
    // A cover that takes a touch it has no right to does so by an override.
    let overrides = [Property.overrideHitTest, .overridePointInside].filter { !fixes.read($0).isNull }.map {
      fixes.set($0, .null)
    }
    let off =
      (hit == fixes.culprit ? [] : [fixes.set(.isUserInteractionEnabled, .bool(false), of: hit)]) + [
        fixes.set(.isUserInteractionEnabled, .bool(false))
      ]
    let (through, forward) = (
      fixes.set(.overrideHitTest, .string("passThrough")), cover is UIWindow ? [] : [fixes.bringingToFront(own)]
    )
    guard !cover.subject.role.isOfUIKit else {
      let sheet = ObjectID(String(hit.name.dropLast("/dimming".count)))
      return hit.shortName == "dimming"
        ? [fixes.set(.named("largestUndimmedDetent"), .string("medium"), of: sheet)] : []
    }
    if cover is UINavigationBar || cover is UITabBar {
      return fixes.movingIntoSafeArea + [fixes.set(.isUserInteractionEnabled, .bool(false)).hiding]
    }
    guard !cover.subtree.contains(where: \.hasOwnUseForTouches) else {
      // A clear holder of controls should let the rest through. Anything else that is in use has to go behind.
      return overrides + (isClear && !cover.hasOwnUseForTouches ? [through] + forward : forward + [through])
        + off.map(\.hiding)
    }
    // An imported file does not show what code does with a view, so nothing in it is taken for a leftover.
    if isClear, cover.subviews.isEmpty, !(cover is UIWindow), fixes.scene.imported == nil,
      cover.frame.contains(fixes.view(own)?.frame ?? .zero)
    {
      let removal = [
        Remedy(
          calls: [.call(fixes.culprit.path, .removeFromSuperview)],
          swift: "\(fixes.culprit.variable).removeFromSuperview()  // once it has served")
      ]
      // One that fills the screen was a popup's backdrop. A smaller one may well have a use.
      return overrides + (cover.bounds.size == cover.window?.bounds.size ? removal + off : off + removal) + forward
    }
    let hidesIt = !isClear && cover.alpha == 1 && (cover.backgroundColor?.color.alpha ?? 1) == 1 && !(cover is UILabel)
    return overrides + (hidesIt ? forward + off : off + forward) + [through]
  }
}

extension UIView {
  /// Whether it is a control, scrolls, or has a recognizer.
  var hasOwnUseForTouches: Bool { self is UIControl || !recognizers.isEmpty }
}
