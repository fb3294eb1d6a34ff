import Foundation
import TouchCanvas
import TouchGraphics
import TouchKit
import TouchTrace

/// The overlays that show fingers. A finger is a ring, and never a bare number, which is a step of the hit test.
extension OverlayPainter {
  private static let fingerRadius: CGFloat = 17

  /// Call this before any label is placed.
  func keepClear(fingersAt points: [CGPoint]) {
    let side = 2 * Self.fingerRadius
    for center in inWindow(points) { keepClear(CGRect(center: center, width: side, height: side)) }
  }

  func drawFinger(at point: CGPoint, isDown: Bool, isLost: Bool = false) {
    let (center, color) = (point.applying(stage.toWindow), isLost ? colors.red : colors.blue)
    canvas.fill(.circle(center, radius: Self.fingerRadius), color.opacity(isDown ? 0.24 : 0.08))
    ring(center, radius: Self.fingerRadius, .white, width: isDown ? 5.5 : 4.5)
    ring(center, radius: Self.fingerRadius, color, width: isDown ? 3 : 2)
    marks.insert(isLost ? .lostFinger : .finger)
    guard !coversName(CGRect(center: center, width: 10, height: 10)) else { return }
    if isLost { canvas.icon(.cross, at: center, color) } else { canvas.fill(.circle(center, radius: 3), color) }
  }

  func drawFingers(of snapshot: WorldSnapshot, at time: Ticks, isLost: Bool) {
    let areSeveral = Set(snapshot.fingers.map(\.number)).count > 1
    for (index, finger) in snapshot.fingers.enumerated() {
      let isCovered = snapshot.fingers[(index + 1)...].contains {
        $0.location.distance(to: finger.location) * stage.scale < 14
      }
      guard !isCovered else { continue }
      let color = isLost ? colors.red : colors.blue
      if finger.trail.count > 1 { canvas.stroke(.line(inWindow(finger.trail)), color.opacity(0.35), width: 3) }
      drawFinger(at: finger.location, isDown: finger.isDown, isLost: isLost)
      if areSeveral { name(fingerAt: finger.location, canvas.say("finger \(finger.number)", "手指 \(finger.number)")) }
    }
    for (index, contender) in snapshot.contenders.prefix(4).enumerated() {
      guard let finger = snapshot.fingers.last(where: { contender.fingers.contains($0.number) }) else { continue }
      if let radius = contender.allowedMovement, finger.isDown, radius < snapshot.screen.height {
        ring(
          finger.landing.applying(stage.toWindow), radius: radius * stage.scale, colors.amber, width: 1.3, dash: [4, 3])
        marks.insert(.allowedMovement)
      }
      guard let timer = contender.timer, timer.deadline > timer.start else { continue }
      let share = ((time - timer.start).seconds / (timer.deadline - timer.start).seconds).clamped(0, 1)
      guard share > 0 else { continue }
      ring(
        finger.location.applying(stage.toWindow), radius: 23 + 4 * CGFloat(index), share: share, Legend.gold, width: 3)
      marks.insert(.timer)
    }
  }

  /// Where a script's fingers will go.
  func drawPlanned(_ fingers: [WorldSnapshot.Finger]) {
    for finger in fingers {
      let start = finger.landing.applying(stage.toWindow)
      let radius = Self.fingerRadius * stage.scale.clamped(0.65, 1)
      ring(start, radius: radius, .white, width: 5)
      ring(start, radius: radius, colors.blue, width: 2.5, dash: [3, 5])
      canvas.fill(.circle(start, radius: 3.5), .white)
      canvas.fill(.circle(start, radius: 2), colors.blue)
      marks.insert(.planned)
      let way = inWindow(finger.trail).drop { $0.distance(to: start) < Self.fingerRadius + 2 }
      canvas.arrow(along: Array(way), colors.blue.opacity(0.6), width: 2.5, dash: [3, 6])
    }
  }

  func name(fingerAt point: CGPoint, _ name: String) {
    let drop = Self.fingerRadius + canvas.legible(.tag).size / 2 + 6
    tag(name, colors.blue, at: point.applying(stage.toWindow) + CGPoint(x: 0, y: drop))
  }

  /// How far outside a control a finger that began on it may go and still count as inside.
  func drawMargin(for finger: WorldSnapshot.Finger) {
    guard let control = finger.chain.first.flatMap({ placement[$0.id] }), control.view.content.control != nil,
      control.view.tracks.isEmpty, control.hasModel(over: finger.landing), !control.hasModel(over: finger.location)
    else { return }
    let area = control.view.model.bounds.insetBy(dx: -UIControl.margin, dy: -UIControl.margin)
    let corners = area.corners.map { $0.applying(control.modelToScreen) }
    canvas.fill(.polygon(inWindow(corners)), colors.green.opacity(0.07))
    border(inWindow(corners), colors.green, width: 1.8, dash: [7, 5])
    guard let box = visibleBox(of: corners) else { return }
    let size = Double(UIControl.margin).trimmed()
    tag(canvas.say("\(size) pt margin", "\(size) pt 余量"), colors.green, at: CGPoint(x: box.midX, y: box.minY + 18))
  }
}
