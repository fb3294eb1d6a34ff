import Foundation
import TouchDiagnosis
import TouchKit
import TouchTrace

/// The overlays that follow a gesture.
extension OverlayPainter {
  /// Past this many, the numbers of the views that were passed over would hide the phone.
  private static let mostNumbers = 14

  /// A final state lingers until the next gesture, since `reset` follows it at once.
  /// - Parameter isSparing: Leaves out those that had no part in the gesture, and a scroll view's own that failed.
  func drawRecognizers(of gesture: GestureSummary, isSparing: Bool) {
    var shown = 0
    for placed in placement.views.reversed() where !placed.view.recognizers.isEmpty && !placed.isHidden {
      guard let box = visibleBox(of: placed.outline) else { continue }
      for recognizer in placed.view.recognizers {
        let isInList = recognizer.role != .own || placed.isInCell
        let call = gesture.recognizerStates[recognizer.id]?.call
        // At rest, only the scene's own recognizers are worth a label.
        guard call != nil || (!isInList && shown < 24) else { continue }
        let isBystander = call == nil ? gesture.landing != nil : isInList && call?.output == .state(.failed)
        let isOff = call == nil && placed.view.disabledRecognizers.contains(recognizer.id)
        guard !(isSparing && (isBystander || isOff)) else { continue }
        shown += 1
        let state = isOff ? canvas.say("disabled", "已禁用") : call?.stateName(in: canvas.language)
        let color = call.map {
          colors.color(of: $0.member == .shouldReceiveTouch ? .failed : $0.output.state)
        }
        tag(
          recognizer.id.name + (state.map { ": " + $0 } ?? ""), color ?? (isOff ? colors.muted : colors.purple),
          at: CGPoint(
            x: isInList ? box.minX + box.width * 0.7 : box.maxX - 6,
            y: box.minY + (placed.depth <= 1 ? 22 : 15)), .right)
      }
    }
  }

  func drawHitView(of gesture: GestureSummary) {
    guard !gesture.isHitTesting, let hit = gesture.hitView.flatMap({ placement[$0] }),
      let box = visibleBox(of: hit.outline)
    else { return }
    let isSwallowed = gesture.landing?.reason?.rule != .hitBinding
    let color = isSwallowed ? colors.red : colors.green
    outline(hit.drawn.bounds, of: hit.view, by: hit.toScreen, color, width: 3)
    let word = isSwallowed ? canvas.say("swallowed: ", "被吞掉：") : canvas.say("hit: ", "命中：")
    let y = hit.depth <= 1 ? box.maxY - 34 : box.maxY + canvas.legible(.tag).size / 2 + 5
    if !tag(word + hit.view.id.name, color, at: CGPoint(x: box.minX + 8, y: y), .left) {
      marks.insert(isSwallowed ? .swallowed : .hit)
    }
  }

  /// Each view has the number of the journey's arrow that leads to it, so a window has none.
  func drawAskedViews(of gesture: GestureSummary) {
    let asked = gesture.askedViews
    for (number, entry) in asked.enumerated().suffix(Self.mostNumbers) {
      // The rows that a hit test passes are worth numbers only while it is being stepped through.
      guard let placed = placement[entry.object], placed.depth > 0,
        gesture.isHitTesting || !placed.isInCell || entry.call.output.object != nil,
        // A container's own views all share a corner, where their numbers would pile up.
        !placed.view.subject.role.isOfUIKit
          || entry.object == (gesture.isHitTesting ? asked.last?.object : gesture.hitView),
        let box = visibleBox(of: placed.outline)
      else { continue }
      // The end of a row is where its buttons are.
      let isRow = box.width > stage.frame.width * 0.95 && placed.depth > 1
      let corner = CGPoint(
        x: isRow ? box.minX + box.width * 0.68 : box.maxX - (placed.depth > 1 ? 4 : 16),
        y: box.maxY - min(13, box.height / 2))
      if tag(String(number), colors.amber, at: corner, .right, inside: box) { marks.insert(.asked) }
    }
  }

  /// Arrows from each view that got the touch to the next, along their left edges.
  func drawClimb(of gesture: GestureSummary) {
    let views = gesture.receivers.suffix(Self.mostNumbers).compactMap { placement[$0.object] }
    let boxes = views.filter { $0.depth > 0 && !gesture.isHitTesting }.compactMap { visibleBox(of: $0.outline) }
    // A parent's corner may be far away, so the arrow stops on its left edge, a little further up.
    let anchors = boxes.reduce(into: [CGPoint]()) { anchors, box in
      anchors.append(
        CGPoint(x: max(box.minX + 1, stage.frame.minX + 4), y: max(box.minY + 8, (anchors.last?.y ?? box.minY) - 30)))
    }
    for (start, end) in zip(anchors, anchors.dropFirst())
    where start.distance(to: end) > 10 && !coversName(CGRect(around: [start, end]).insetBy(dx: -0.5, dy: -0.5)) {
      canvas.fill(.circle(start, radius: 3.5), colors.blue)
      canvas.arrow(along: [start, end], colors.blue, width: 1.6)
      marks.insert(.climb)
    }
  }
}
