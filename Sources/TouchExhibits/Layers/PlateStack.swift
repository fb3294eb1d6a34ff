import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// The views that the layers exhibit shows, each as a plate at a depth of its own.
@MainActor struct PlateStack {
  struct Plate {
    enum Style { case solid, clear, untouchable, model }

    let id: ObjectID
    /// On the phone's screen.
    let corners: [CGPoint]
    let style: Style
    let fill: Color?
    let remarks: [Remark]
    let isUnderFinger: Bool
    /// Whether the touch stops at it.
    let isHit: Bool
    /// From the back.
    var depth = 0

    var key: String { id.path + (style == .model ? " model" : "") }
  }

  private(set) var plates: [Plate] = []
  /// How many views have no plate.
  let leftOut: Int

  var depthCount: Int { (plates.map(\.depth).max() ?? 0) + 1 }

  /// - Parameter chosen: The numbers of the views to show.
  /// - Parameter time: That of the animation clock.
  init(_ chosen: [Int], of index: ViewIndex, marks: JourneyMarks, point: CGPoint?, at time: Ticks, on canvas: Canvas) {
    leftOut = index.views.count - chosen.count
    let screen = CGRect(origin: .zero, size: index.snapshot.screen)
    let reach = screen.insetBy(dx: -screen.width * 0.08, dy: -screen.height * 0.03)
    var depths: [Int: Int] = [:]
    for number in chosen.sorted() {
      let view = index.views[number].view
      let toScreen = index.lineage(of: number).reduce(CGAffineTransform.identity) {
        $0.concatenating(index.views[$1].view.tracks.apply(to: index.views[$1].view.model, at: time).toSuperlayer)
      }
      let drawn = view.tracks.apply(to: view.model, at: time).bounds.corners.map { $0.applying(toScreen) }
      let behind = index.lineage(of: number).dropFirst().lazy.compactMap { depths[$0] }.first ?? -1
      for var plate in Self.plates(for: number, drawn: drawn, in: index, marks, point, canvas, within: reach) {
        let box = CGRect(around: plate.corners).inset(0.5, 0.5)
        let covered = plates.filter { $0.id == plate.id || CGRect(around: $0.corners).intersects(box) }.map(\.depth)
        plate.depth = max(behind, covered.max() ?? -1) + 1
        depths[number] = plate.depth
        plates.append(plate)
      }
    }
    plates.sort { $0.depth < $1.depth }
  }

  private static func plates(
    for number: Int, drawn: [CGPoint], in index: ViewIndex, _ marks: JourneyMarks, _ point: CGPoint?, _ canvas: Canvas,
    within reach: CGRect
  ) -> [Plate] {
    let (placed, theme, say) = (index.views[number], canvas.theme, canvas.say)
    let view = placed.view
    let limit = { (corners: [CGPoint]) in
      corners.map { CGPoint(x: $0.x.clamped(reach.minX, reach.maxX), y: $0.y.clamped(reach.minY, reach.maxY)) }
    }
    let (isOverDrawn, isOverModel) = (
      point.map(placed.isDrawn(over:)) ?? false, point.map(placed.hasModel(over:)) ?? false
    )
    let (fill, isHit, ask) = (index.color(of: number), view.id == marks.hitView, marks.asks[view.id])
    let fault: Ineligibility? =
      view.isHidden
      ? .hidden
      : !view.isUserInteractionEnabled
        ? .interactionOff
        : view.model.opacity < 0.01
          ? .transparent(alpha: Double(view.model.opacity)) : view.content.control?.isEnabled == false ? .disabled : nil
    let isClear = fill == nil && view.caption == nil && [.plain, .stack].contains(view.content)
    var remarks =
      fault.map { [Remark(text: $0.remark[canvas.language], color: isOverDrawn ? theme.red : theme.muted)] } ?? []
    var outcome: [Remark] = []
    if isHit {
      outcome = marks.remarks[view.id] ?? []
    } else if view.id == marks.current, ask?.state == .open {
      outcome = [Remark(text: say("asking now", "正在询问"), color: theme.amber)]
    } else if fault == nil, let reason = ask?.reason, reason.isNotable, let remark = reason.remark {
      outcome = [Remark(text: remark[canvas.language], color: theme.red)]
    } else if ask?.reason == .outside, view.content.control != nil, let remark = ask?.reason?.remark {
      // Seen from the side, the ray may cross a plate that it does not go through.
      outcome = [Remark(text: remark[canvas.language], color: theme.muted)]
    } else if ask == nil, isOverDrawn, !marks.isAsking {
      outcome = [
        Remark(text: say("never asked", "没有被问到"), color: view.content.control == nil ? theme.muted : theme.red)
      ]
    }
    if isClear, ask?.reason != .frontmostThoughClear || !isHit {
      remarks.insert(Remark(text: say("clear", "透明"), color: theme.muted), at: 0)
    }
    let style: Plate.Style = fault != nil ? .untouchable : isClear ? .clear : .solid
    guard !view.tracks.isEmpty else {
      return [
        Plate(
          id: view.id, corners: limit(drawn), style: style, fill: fill, remarks: remarks + outcome,
          isUnderFinger: isOverDrawn, isHit: isHit)
      ]
    }
    let isHitWhereDrawn = view.tracks.isHitWhereDrawn || view.followsPresentation
    // It is the model frame that such a view's hit test has looked at.
    let isAboutModel = ask?.reason == .outside
    let swallows = view.tracks.contains(where: \.swallowsTouches)
    let role =
      view.model.opacity < 0.01
      ? Remark(text: say("alpha 0, no touches", "alpha 为 0，不接收触摸"), color: theme.red)
      : Remark(
        text: swallows ? say("swallows touches", "吞掉触摸") : say("takes touches", "接收触摸"),
        color: swallows ? theme.red : theme.green)
    let name = { (text: String) in [Remark(text: text, color: theme.purple)] }
    return [
      Plate(
        id: view.id, corners: limit(placed.modelOutline), style: .model, fill: nil,
        remarks: name("model") + (isHitWhereDrawn ? [] : isHit ? outcome : [role] + (isAboutModel ? outcome : [])),
        isUnderFinger: isOverModel,
        isHit: isHit && !isHitWhereDrawn),
      Plate(
        id: view.id, corners: limit(drawn), style: style, fill: fill,
        remarks: name("presentation") + remarks
          + (isHitWhereDrawn ? outcome.isEmpty ? [role] : outcome : isHit || isAboutModel ? [] : outcome),
        isUnderFinger: isOverDrawn, isHit: isHit && isHitWhereDrawn),
    ]
  }
}
