/// The part of an exported file that is the same for every scene.
enum ExportRuntime {
  static let text = #"""
    // MARK: - The same in every exported scene

    private struct Script {
      let name: String
      let watch: [String]
      let instructions: [String]
      let points: [CGPoint]
      /// Each runs a delay after a finger has landed or lifted for that many times in all.
      let steps: [(touches: Int, delay: Double, run: @MainActor () -> Void)]
    }

    @MainActor private var app = Objects()
    @MainActor private var script: Script?
    @MainActor private var isLogging = false
    @MainActor private var isTimed = true
    @MainActor private var output: (String) -> Void = { print($0) }
    @MainActor private var objects: [String: AnyObject] = [:]
    @MainActor private var names: [ObjectIdentifier: String] = [:]
    @MainActor private var helpers: [AnyObject] = []
    /// Which of its bodies a method has now, where a step changes that.
    @MainActor private var variants: [String: Int] = [:]
    @MainActor private var effects: [String: @MainActor () -> Void] = [:]
    @MainActor private var fingers: [ObjectIdentifier: Int] = [:]
    @MainActor private var fingersDown: Set<Int> = []
    @MainActor private var touchCount = 0
    @MainActor private var caughtAt: CGFloat = 0
    /// A call's line stands where the call began, so lines wait while an answer is open.
    @MainActor private var waiting: [String?] = []
    private let states = ["possible", "began", "changed", "ended", "cancelled", "failed"]

    @MainActor private func reset() {
      (app, objects, names, helpers, variants, effects) = (Objects(), [:], [:], [], [:], [:])
      (isLogging, fingers, fingersDown, touchCount, waiting) = (false, [:], [], 0, [])
    }

    @MainActor @discardableResult private func named<Object: AnyObject>(_ object: Object, _ id: String) -> Object {
      (objects[id], names[ObjectIdentifier(object)]) = (object, id)
      helpers.append(object)
      if let cell = object as? UITableViewCell { names[ObjectIdentifier(cell.contentView)] = id + "/content" }
      if let cell = object as? UICollectionViewCell { names[ObjectIdentifier(cell.contentView)] = id + "/content" }
      if let view = object as? UIView, !(view is UIWindow || view is UILabel || view is UINavigationBar || view is UITabBar) {
        let hue = CGFloat(id.utf8.reduce(0) { ($0 * 31 + Int($1)) % 360 }) / 360
        view.backgroundColor = UIColor(hue: hue, saturation: id == "root" ? 0 : 0.3, brightness: 0.95, alpha: 1)
        (view as? UIButton)?.setTitleColor(.black, for: .normal)
      }
      return object
    }

    @MainActor private func find<Object: NSObject>(_ type: Object.Type, _ id: String) -> Object {
      guard let object = objects[id] as? Object else { fatalError("\(id) has not been made yet. Scroll to it first.") }
      return object
    }

    @MainActor private func kept<Object: AnyObject>(_ object: Object) -> Object {
      helpers.append(object)
      return object
    }

    @MainActor private func describe(_ value: Any?) -> String {
      guard let value else { return "nil" }
      if let text = value as? String { return text }
      if let flag = value as? Bool { return String(flag) }
      return names[ObjectIdentifier(value as AnyObject)] ?? String(describing: type(of: value))
    }

    /// The start of the ids in the same cell: `list/3/`.
    @MainActor private func item(of object: Any) -> String {
      describe(object).split(separator: "/").dropLast().map { $0 + "/" }.joined()
    }

    @MainActor private func line(_ object: Any, _ member: String, _ arguments: String?) -> String? {
      let name = describe(object) + "." + member
      guard isLogging, script?.watch.contains(where: { fnmatch($0, name, 0) == 0 }) == true else { return nil }
      return name + (arguments.map { "(\($0))" } ?? "")
    }

    @MainActor private func log(_ object: Any, _ member: String, _ arguments: String? = nil) {
      guard let text = line(object, member, arguments) else { return }
      if waiting.isEmpty { output(text) } else { waiting.append(text) }
    }

    @MainActor private func answer<Result>(_ object: Any, _ member: String, _ arguments: String? = nil, _ body: () -> Result) -> Result {
      let place = waiting.count
      waiting.append(nil)
      let result = body()
      waiting[place] = line(object, member, arguments).map { $0 + " -> " + describe(result as? UIView ?? result as? Bool as Any?) }
      if place == 0 {
        for case let text? in waiting { output(text) }
        waiting = []
      }
      return result
    }

    @MainActor private func numbers(of touches: Set<UITouch>) -> String {
      touches.map { fingers[ObjectIdentifier($0)] ?? 0 }.sorted().map(String.init).joined(separator: ",")
    }

    private func actionName(_ action: Selector) -> String { String(action.description.filter { $0 != ":" }.dropLast("Action".count)) }

    @MainActor private func command(_ event: UIEvent?) -> String {
      let commands = [
        "play", "pause", "stop", "togglePlayPause", "nextTrack", "previousTrack", "beginSeekingBackward", "endSeekingBackward",
        "beginSeekingForward", "endSeekingForward",
      ]
      return commands.dropFirst(max((event?.subtype.rawValue ?? 0) - 100, 0)).first ?? ""
    }

    @MainActor private func handle(_ action: String, in target: AnyObject, from sender: Any?) {
      log(target, action)
      (effects[action + describe(sender)] ?? effects[action])?()
    }

    @MainActor private func watch(_ control: UIControl, for event: UIControl.Event, _ name: String) {
      control.addAction(UIAction { [unowned control] _ in log(control, name) }, for: event)
    }

    @MainActor private final class Target: NSObject {
      private let work: @MainActor () -> Void

      init(_ work: @escaping @MainActor () -> Void) { self.work = work }

      @objc func act() { work() }
    }

    @MainActor private func onAction(of recognizer: UIGestureRecognizer, _ work: @escaping @MainActor () -> Void) {
      recognizer.addTarget(kept(Target(work)), action: #selector(Target.act))
    }

    @MainActor private func removeRecognizers(from view: UIView) {
      for own in view.gestureRecognizers ?? [] where names[ObjectIdentifier(own)]?.hasPrefix(describe(view) + "/") == false {
        view.removeGestureRecognizer(own)
      }
    }

    @MainActor private func scrub(_ animator: UIViewPropertyAnimator, along path: CGPoint, by pan: UIPanGestureRecognizer, in view: UIView?) {
      if pan.state == .began {
        animator.pauseAnimation()
        animator.isReversed = false
        caughtAt = animator.fractionComplete
      }
      let moved = pan.translation(in: view)
      animator.fractionComplete = caughtAt + (moved.x * path.x + moved.y * path.y) / max(path.x * path.x + path.y * path.y, 1)
      guard pan.state == .ended || pan.state == .cancelled else { return }
      animator.isReversed = animator.fractionComplete < 0.5
      animator.continueAnimation(withTimingParameters: nil, durationFactor: 0)
    }

    @MainActor private final class Ending: NSObject, @preconcurrency CAAnimationDelegate {
      private let work: @MainActor (Bool) -> Void

      init(_ work: @escaping @MainActor (Bool) -> Void) { self.work = work }

      func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { work(flag) }
    }

    @MainActor private class Delegate: NSObject {
      let id: String

      init(_ id: String) { self.id = id }
    }

    @MainActor private func grid() -> UICollectionViewLayout {
      let layout = UICollectionViewFlowLayout()
      (layout.minimumLineSpacing, layout.minimumInteritemSpacing) = (0, 0)
      return layout
    }

    @MainActor private func scene() -> UIWindowScene {
      guard let scene = UIApplication.shared.connectedScenes.lazy.compactMap({ $0 as Any as? UIWindowScene }).first else {
        fatalError("Show the scene once the app has a window scene, as in viewDidAppear.")
      }
      return scene
    }

    /// Numbers the fingers, and times the script's steps by them.
    private class CountingWindow: UIWindow {
      override func sendEvent(_ event: UIEvent) {
        let touches = (event.allTouches ?? []).filter { $0.window === self }.sorted { $0.location(in: nil).x < $1.location(in: nil).x }
        let (landed, lifted) = (touches.filter { $0.phase == .began }, touches.filter { $0.phase == .ended || $0.phase == .cancelled })
        for touch in landed {
          let number = (1...).first { !fingersDown.contains($0) } ?? 0
          fingers[ObjectIdentifier(touch)] = number
          fingersDown.insert(number)
        }
        super.sendEvent(event)
        fingersDown.subtract(lifted.compactMap { fingers[ObjectIdentifier($0)] })
        for _ in landed + lifted {
          touchCount += 1
          scheduleSteps()
        }
      }
    }

    @MainActor private func scheduleSteps() {
      for step in script?.steps ?? [] where isTimed && step.touches == touchCount {
        DispatchQueue.main.asyncAfter(deadline: .now() + step.delay) { step.run() }
      }
    }

    /// Neither the text nor the rings take touches.
    @MainActor private func showInstructions(on window: UIWindow) {
      let lines = (script?.instructions ?? []).enumerated().map { "\($0 + 1). \($1)" }
      let label = UILabel()
      (label.text, label.numberOfLines, label.font) = (lines.joined(separator: "\n"), 0, .systemFont(ofSize: 13))
      (label.textColor, label.backgroundColor) = (.white, UIColor(white: 0, alpha: 0.6))
      let height = label.sizeThatFits(CGSize(width: window.bounds.width - 32, height: 0)).height
      label.frame = CGRect(x: 16, y: window.bounds.height - height - 40, width: window.bounds.width - 32, height: height)
      label.layer.zPosition = 1
      window.insertSubview(label, at: 0)
      for point in script?.points ?? [] {
        let ring = CAShapeLayer()
        ring.path = UIBezierPath(ovalIn: CGRect(x: point.x - 14, y: point.y - 14, width: 28, height: 28)).cgPath
        (ring.fillColor, ring.strokeColor, ring.lineWidth, ring.zPosition) = (nil, UIColor.systemRed.cgColor, 2, 1)
        window.layer.addSublayer(ring)
      }
    }
    """#

  /// Only Objective-C lets subclasses override a method of an extension. touchlab's own `UIResponder` has this one.
  static let router = """
    #if canImport(ObjectiveC)
      extension UIResponder {
        @objc func routerEvent(_ name: String, userInfo: [String: Any]? = nil) { next?.routerEvent(name, userInfo: userInfo) }
      }
    #endif
    """
}
