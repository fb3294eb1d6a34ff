import Foundation
import TouchKit
import TouchTrace

/// The point is outside the view, or outside an ancestor that the view sticks out of.
enum OutsideBounds: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard let (culprit, reason) = recording.refusal else { return nil }
    switch reason {
    case .outside, .outsideTransformedShape, .outsideWithSubviewThere, .presentationOverride: break
    case .windowPassed where !culprit.overridesHitTest: break
    default: return nil
    }
    let (id, view) = (culprit.id, recording.view)
    guard id != view else {
      return cause(
        id, reason == .windowPassed ? .hitParent : reason == .outsideTransformedShape ? .hitTransform : .hitEdges,
        culprit.model.bounds.isEmpty
          ? Phrase(en: "\(view) has no area, so no point is inside it.", zh: "\(view) 没有面积，没有点落在它里面。")
          : Phrase(en: "The point is outside the bounds of \(view).", zh: "触点在 \(view) 的 bounds 之外。"),
        remedies: { $0.givingSize + enlarge($0) }
      ).adding(detail: { $0.reasonForNoSize })
    }
    guard !culprit.model.bounds.isEmpty else {
      let name = recording.name(of: id)
      let side = culprit.model.bounds.width > 0 ? Phrase(en: "height", zh: "高度") : Phrase(en: "width", zh: "宽度")
      let sentence = Phrase(
        en: "\(name.en) has no \(side.en), so no point is inside it and its subviews are never asked.",
        zh: "\(name.zh)的\(side.zh)为 0，没有点落在它里面，它的子视图也就不会被询问。")
      return cause(id, .hitParent, sentence, variant: "empty") {
        $0.givingSize + fitAroundSubviews($0) + askSubviews($0).map(\.hiding)
      }.adding(detail: { $0.reasonForNoSize })
    }
    let sentence = Phrase(
      en: "\(view) sticks out of \(id) there, and what is outside an ancestor is never asked.",
      zh: "\(view) 在那里伸出了 \(id)，而祖先之外的部分不会被询问。")
    return cause(id, .hitParent, sentence) { fixes in
      // A view that overhangs an edge is meant to. One that is wholly outside has a parent that is too small.
      let child = fixes.view(view)?.lineage.first { $0.superview === fixes.view }
      let overhangs = child.flatMap { fixes.view?.bounds.intersects($0.frame) } ?? true
      // The holder of a bar's item is UIKit's, and takes the size of the item's view.
      let enclosing = fixes.view?.subject.role == .system ? child.map { [enclose($0, fixes)] } ?? [] : []
      let inside = fitAroundSubviews(fixes) + fixes.keepingInside
      return enclosing + (overhangs ? askSubviews(fixes) + inside : inside + askSubviews(fixes)) + enlarge(fixes)
    }.adding(detail: { $0.reasonForOverhang })
  }

  private static func askSubviews(_ fixes: RemedyMaker) -> [Remedy] {
    [
      fixes.set(.overridePointInside, .string("includeSubviews")),
      fixes.set(.overrideHitTest, .string("subviewsFirst")),
    ]
  }

  private static func fitAroundSubviews(_ fixes: RemedyMaker) -> [Remedy] {
    guard let view = fixes.view else { return [] }
    var frame = view.layer.geometry.untransformedFrame
    let content = view.subviews.reduce(view.bounds) { $0.union($1.frame) }
    frame.size = CGSize(width: content.maxX - view.bounds.minX, height: content.maxY - view.bounds.minY)
    return [fixes.set(.frame, frame.json)]
  }

  /// Makes a view large enough for its subviews, and moves those that lie above it or to its left.
  private static func enclose(_ view: UIView, _ fixes: RemedyMaker) -> Remedy {
    let box = view.subviews.reduce(view.bounds) { $0.union($1.frame) }
    guard box != view.bounds, ([view] + view.subviews).allSatisfy(\.translatesAutoresizingMaskIntoConstraints) else {
      return Remedy([])
    }
    let moved =
      box.origin == .zero
      ? [] : view.subviews.map { Assignment($0.id, .frame, $0.frame.offsetBy(dx: -box.minX, dy: -box.minY).json) }
    return Remedy([Assignment(view.id, .frame, CGRect(origin: .zero, size: box.size).json)] + moved)
  }

  private static func enlarge(_ fixes: RemedyMaker) -> [Remedy] {
    guard let view = fixes.view else { return [] }
    let frame = view.layer.geometry.untransformedFrame
    let reach = (view.bounds.overshoot(of: fixes.point.applying(view.toScreen(in: .model).inverted())) + 1).rounded(.up)
    let grown = frame.insetBy(dx: min((frame.width - 44) / 2, 0), dy: min((frame.height - 44) / 2, 0))
    return (frame.isEmpty ? [fixes.set(.frame, grown.json)] : []) + [
      fixes.set(.overridePointInside, .object([("inset", .number(Double(-reach)))]))
    ]
  }
}
