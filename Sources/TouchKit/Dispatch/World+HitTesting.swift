import Foundation
import TouchTrace

extension World {
  /// What a touch at some point would land on.
  package struct Hit {
    package let window: UIWindow
    package let view: UIView
    /// Set if an animation would then throw the touch away.
    package let swallowing: TouchReason?

    @MainActor package func reaches(_ target: UIView) -> Bool { swallowing == nil && view.isDescendant(of: target) }
  }

  /// Visible windows, front to back.
  package var windowsFromFront: [UIWindow] {
    application.windows.filter { !$0.isHidden }.sorted { $0.windowLevel < $1.windowLevel }.reversed()
  }

  /// The hit test of a touch-down: the one that every touch, check and picture goes by.
  package func hitTest(at point: CGPoint, with event: UIEvent? = nil) -> Hit? {
    layOutIfNeeded()
    isHitTesting = true
    defer { isHitTesting = false }
    let event = event ?? dispatcher.event
    for window in windowsFromFront {
      let passes = { (answer: UIView?) -> Reason? in
        answer == nil && window.ineligibility == nil ? .hit(.windowPassed) : nil
      }
      guard window.askHitTest(superviewPoint: point, with: event, remark: passes) != nil,
        let view = window.askHitTest(superviewPoint: point, with: event, remark: { _ in .hit(.secondPass) })
      else { continue }
      return Hit(window: window, view: view, swallowing: swallowing(of: view))
    }
    return nil
  }

  /// What the hit test and a control's margin make of a tap, with no touch sent. Nil if they lose it.
  package func rehearseTap(at point: CGPoint, hold: Ticks) -> UIView? {
    let (hit, finger) = (hitTest(at: point), Subject.touch(finger: 1))
    let reason = hit.map { $0.swallowing ?? .bound(view: $0.view.id, recognizers: []) } ?? .noWindow
    tracer.line(finger, .landed, hit.map { [$0.view.id] } ?? [], because: .touch(reason))
    guard let hit, hit.swallowing == nil else { return nil }
    guard let control = hit.view as? UIControl else { return hit.view }
    return animations.peeking(ahead: hold) {
      if control.isInside(point, with: nil) { return control }
      tracer.line(control.subject, .touchUpOutside, because: control.reasonForLift(outsideAt: point))
      return nil
    }
  }

  private func swallowing(of hitView: UIView) -> TouchReason? {
    guard !animations.isIdle else { return nil }
    for view in hitView.lineage {
      guard let track = view.layer.tracks.first(where: \.swallowsTouches) else { continue }
      return .swallowed(by: view.id, animation: track.animationID, style: track.style, isAncestor: view !== hitView)
    }
    return nil
  }
}
