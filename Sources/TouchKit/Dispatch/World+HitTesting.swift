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
  private var windowsFromFront: [UIWindow] {
    application.windows.filter { !$0.isHidden }.sorted { $0.windowLevel < $1.windowLevel }.reversed()
  }

  /// The hit test of a touch-down: the one that every touch, check and picture goes by.
  package func hitTest(at point: CGPoint, with event: UIEvent? = nil) -> Hit? {
    if needsLayout { layOutIfNeeded() }
    isHitTesting = true
    defer { isHitTesting = false }
    let windows = application.windows
    if windows.count == 1, windows[0].hitEntry.isUpright { return hitTest(in: windows[0], at: point, with: event) }
    for window in windowsFromFront {
      if let hit = hitTest(in: window, at: point, with: event) { return hit }
    }
    return nil
  }

  @inline(__always)
  private func hitTest(in window: UIWindow, at point: CGPoint, with event: UIEvent?) -> Hit? {
    let asked = unpredictableAsks
    guard var view = ask(window, at: point, with: event, isSecondPass: false) else { return nil }
    // Only a trace or an override can tell that there is a second pass.
    if tracer.isEnabled || unpredictableAsks != asked {
      guard let second = ask(window, at: point, with: event, isSecondPass: true) else { return nil }
      view = second
    }
    return Hit(window: window, view: view, swallowing: animations.isIdle ? nil : swallowing(of: view))
  }

  @inline(__always)
  private func ask(_ window: UIWindow, at point: CGPoint, with event: UIEvent?, isSecondPass: Bool) -> UIView? {
    if !tracer.isEnabled, case let entry = window.hitEntry, entry.isUpright {
      guard let local = entry.enter(point) else { return nil }
      return window.hitSubviewByIndex(at: local, with: event ?? touchEvent) ?? window
    }
    return window.askHitTest(superviewPoint: point, with: event ?? touchEvent) { answer in
      isSecondPass ? .hit(.secondPass) : answer == nil && window.ineligibility == nil ? .hit(.windowPassed) : nil
    }
  }

  /// What the hit test and a control's margin make of a tap, with no touch sent. Nil if they lose it.
  package func predictTap(at point: CGPoint, hold: Ticks) -> UIView? {
    let (hit, finger) = (hitTest(at: point), Subject.touch(finger: 1))
    let reason = hit.map { $0.swallowing ?? .bound(view: $0.view.id, recognizers: []) } ?? .noWindow
    tracer.line(finger, .landed, hit.map { .object($0.view.id) } ?? .none, because: .touch(reason))
    guard let hit, hit.swallowing == nil else { return nil }
    guard let control = hit.view as? UIControl else { return hit.view }
    return animations.peeking(ahead: hold) {
      if control.isInside(point, with: nil) { return control }
      tracer.line(control.subject, .touchUpOutside, because: control.reasonForLift(outsideAt: point))
      return nil
    }
  }

  private func swallowing(of hitView: UIView) -> TouchReason? {
    guard animations.maySwallowTouches else { return nil }
    var next: UIView? = hitView
    while let view = next {
      for track in view.layer.tracks where track.swallowsTouches {
        return .swallowed(by: view.id, animation: track.animationID, style: track.style, isAncestor: view !== hitView)
      }
      next = view.superview
    }
    return nil
  }
}
