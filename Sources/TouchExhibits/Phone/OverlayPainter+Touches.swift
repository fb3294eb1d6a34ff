import Foundation
import TouchDiagnosis
import TouchKit
import TouchTrace

/// The overlays that follow a gesture.
extension OverlayPainter {
  /// Past this many, the numbers of the views that were passed over would hide the phone.
  private static let mostNumbers = 14

  func drawFingers(of snapshot: WorldSnapshot, at time: Ticks, isLost: Bool) {
    for (index, finger) in snapshot.fingers.enumerated() {
      let isCovered = snapshot.fingers[(index + 1)...].contains {
        $0.location.distance(to: finger.location) * stage.scale < 14
      }
      guard !isCovered else { continue }
      let center = finger.location.applying(stage.toWindow)
      let color = isLost ? colors.red : colors.blue
      if finger.trail.count > 1 { canvas.stroke(.line(inWindow(finger.trail)), color.opacity(0.45), width: 3) }
      canvas.fill(.circle(center, radius: finger.isDown ? 19 : 11), Color.white.opacity(finger.isDown ? 0.75 : 0.55))
      canvas.stroke(.circle(center, radius: finger.isDown ? 19 : 11), color, width: 2)
      if isLost {
        canvas.icon(.cross, at: center, color)
      } else {
        canvas.text(
          String(finger.number), in: CGRect(center: center, width: 22, height: 20), finger.isDown ? .heading : .tag,
          color, .center)
      }
    }
    for (index, contender) in snapshot.contenders.enumerated() {
      guard let finger = snapshot.fingers.last(where: { contender.fingers.contains($0.number) }) else { continue }
      if let radius = contender.allowedMovement, finger.isDown {
        canvas.stroke(
          .circle(finger.landing.applying(stage.toWindow), radius: radius * stage.scale), colors.amber, width: 1.3,
          dash: [4, 3])
      }
      guard let timer = contender.timer, timer.deadline > timer.start else { continue }
      let share = ((time - timer.start).seconds / (timer.deadline - timer.start).seconds).clamped(0, 1)
      canvas.stroke(
        .arc(center: finger.location.applying(stage.toWindow), radius: 23 + 4 * CGFloat(index), share: share),
        Color(0xE09A00), width: 3)
    }
  }

  /// A final state lingers until the next gesture, since `reset` follows it at once.
  /// - Parameter isSparing: Leaves out those that had no part in the gesture, and a scroll view's own that failed.
  func drawRecognizers(of gesture: GestureSummary, isSparing: Bool) {
    var shown = 0
    for placed in placement.views.reversed() where !placed.view.recognizers.isEmpty && !placed.isHidden {
      guard let box = visibleBox(of: placed.outline) else { continue }
      for recognizer in placed.view.recognizers {
        let isInList = recognizer.role.belongsToScrollView || placed.isInCell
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

  func drawHitPath(of gesture: GestureSummary, isNumbered: Bool) {
    let asked = isNumbered ? gesture.askedViews : []
    if !gesture.isHitTesting, let hit = gesture.hitView.flatMap({ placement[$0] }),
      let box = visibleBox(of: hit.outline)
    {
      let isSwallowed = gesture.landing?.reason?.rule != .hitBinding
      let color = isSwallowed ? colors.red : colors.green
      outline(hit.drawn.bounds, of: hit.view, by: hit.toScreen, color, width: 3)
      let word = isSwallowed ? canvas.say("swallowed: ", "被吞掉：") : canvas.say("hit: ", "命中：")
      tag(
        word + hit.view.id.name, color, at: CGPoint(x: box.minX + 8, y: hit.depth <= 1 ? box.maxY - 34 : box.maxY + 9),
        .left
      )
      drawChain(gesture.receivers.compactMap { placement[$0.object] })
    }
    for (number, entry) in asked.enumerated() {
      let isFound = entry.call.output.object != nil
      // The rows that a hit test passes, and what is in them, are worth numbers only while it is being stepped through.
      guard let placed = placement[entry.object],
        isFound || (number >= asked.count - Self.mostNumbers && (gesture.isHitTesting || !placed.isInCell)),
        let box = visibleBox(of: placed.outline)
      else { continue }
      let fillsScreen = placed.depth <= 1
      // The end of a row is where its buttons are.
      let isRow = box.width > stage.frame.width * 0.95 && !fillsScreen
      let corner = CGPoint(
        x: isRow ? box.minX + box.width * 0.68 : box.maxX - 4, y: box.maxY - min(fillsScreen ? 8 : 13, box.height / 2))
      let text = String(number + 1) + (fillsScreen ? " " + entry.object.name : "")
      tag(
        text, icon: isFound ? .tick : .cross, isFound ? colors.green : colors.muted,
        at: corner - CGPoint(x: fillsScreen ? 12 : 0, y: 0), .right, staysLevel: true)
    }
  }

  /// Arrows from each view that got the touch to the next, along their left edges.
  private func drawChain(_ views: [PlacedView]) {
    let boxes = views.filter { $0.depth > 0 }.compactMap { visibleBox(of: $0.outline) }
    // A parent's corner may be far away, so the arrow stops on its left edge, a little further up.
    let anchors = boxes.reduce(into: [CGPoint]()) { anchors, box in
      anchors.append(
        CGPoint(x: max(box.minX + 1, stage.frame.minX + 4), y: max(box.minY + 8, (anchors.last?.y ?? box.minY) - 30)))
    }
    for (start, end) in zip(anchors, anchors.dropFirst()) {
      canvas.fill(.circle(start, radius: 3.5), colors.blue)
      arrow(from: start, to: end, colors.blue)
    }
  }
}

extension Call {
  /// A recognizer's state after this call. UIKit's own names are kept in both languages.
  func stateName(in language: Language) -> String {
    switch member {
    case .state: result ?? ""
    case .waits: Phrase(en: "waits for \(Phrase.list(arguments).en)", zh: "等待 \(Phrase.list(arguments).zh)")[language]
    case .shouldReceiveTouch: Phrase(en: "kept out", zh: "未接收")[language]
    default: "possible"
    }
  }
}
