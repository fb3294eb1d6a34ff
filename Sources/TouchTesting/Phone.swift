import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A simulated phone that shows your views and touches them. Its clock moves only when a method moves it.
///
/// Points are on the screen, and times are seconds. A step that is impossible fails the test at the caller's line.
@MainActor public final class Phone {
  /// Whether a gesture lets a push, pop, present or dismiss end before it starts, and one that it has caused before it
  /// returns. Turn it off to touch in mid-transition.
  public var waitsForTransitions = true

  let player: Player
  private let windows: PhoneWindows

  /// Shows a view, as a subview of a root view that fills the screen. A `UIWindow` is shown as it is.
  public convenience init(
    showing view: UIView, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(in: view.world, isRepeatable: false, Caller(fileID, file, line)) { view }
  }

  /// Shows a controller as the window's root.
  public convenience init(
    showing controller: UIViewController, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(in: controller.world, isRepeatable: false, Caller(fileID, file, line)) { controller }
  }

  /// Shows the view that the closure makes. `why` and `sweep` call it again, to work on copies.
  public convenience init(
    building view: @escaping @MainActor () -> UIView, fileID: String = #fileID, file: StaticString = #filePath,
    line: UInt = #line
  ) {
    self.init(in: .current, isRepeatable: true, Caller(fileID, file, line), make: view)
  }

  /// Shows the controller that the closure makes. `why` and `sweep` call it again, to work on copies.
  public convenience init(
    building controller: @escaping @MainActor () -> UIViewController, fileID: String = #fileID,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(in: .current, isRepeatable: true, Caller(fileID, file, line), make: controller)
  }

  /// Shows a view on a device.
  public convenience init(
    showing view: UIView, device: Device, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(in: view.world, on: device, isRepeatable: false, Caller(fileID, file, line)) { view }
  }

  /// Shows a controller on a device.
  public convenience init(
    showing controller: UIViewController, device: Device, fileID: String = #fileID, file: StaticString = #filePath,
    line: UInt = #line
  ) {
    self.init(in: controller.world, on: device, isRepeatable: false, Caller(fileID, file, line)) { controller }
  }

  /// Shows the view, window or controller that the closure makes, on a device.
  public convenience init(
    device: Device, building content: @escaping @MainActor () -> UIResponder, fileID: String = #fileID,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(in: .current, on: device, isRepeatable: true, Caller(fileID, file, line), make: content)
  }

  private init(
    in world: World, on device: Device? = nil, isRepeatable: Bool, _ caller: Caller,
    make: @escaping @MainActor () -> UIResponder
  ) {
    if let device {
      world.change(to: device.model)
      world.hasSystemViews = true
      world.presentsByStyle = true
    }
    windows = PhoneWindows(in: world)
    player = Player(CodeSource(isRepeatable: isRepeatable, in: world, make: make).scene(titled: "Phone"), in: world)
    if world !== World.current { caller.fail(Fault.foreignObject(make().id.name).sentence.en) }
    use(caller) {}
  }

  /// The window that the views are in. Its id is `window`.
  public private(set) lazy var window = player.live.shownWindow ?? player.world.enter { UIWindow() }
  /// The window's root controller. Unless you have named them, its id is `controller` and its view's is `root`.
  public var controller: UIViewController { window.rootViewController ?? UIViewController() }
  /// The time on the phone's clock.
  public var now: TimeInterval { player.now.seconds }
  /// The haptics that the app has played, and what it has told VoiceOver: `impact(light)`, `announcement(Done)`.
  public var feedback: [String] { player.world.feedback }
  /// Every call that the phone has made so far.
  public var trace: Trace { Trace(windows.calls) }

  /// The view that has this id in the trace.
  public func view(named id: String) -> UIView? { use(nil) { player.live.object(id)?.view } ?? nil }

  /// The first view of a class, going by parents before their subviews.
  public func view<View: UIView>(ofType type: View.Type) -> View? {
    use(nil) { player.world.allViews.lazy.compactMap { $0 as? View }.first } ?? nil
  }

  /// The view that a touch at the point would hit. Nothing is touched, and nothing is traced.
  public func hit(at point: CGPoint) -> UIView? {
    let world = player.world
    return use(nil) { world.tracer.silently { world.hitTest(at: point)?.view } } ?? nil
  }

  /// Where the middle of a view is drawn now.
  public func center(of view: UIView) -> CGPoint { use(nil) { own(view).placeOnScreen } ?? .zero }

  /// Lets time pass, with every timer and completion that is due on the way.
  public func advance(
    by seconds: TimeInterval, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(.wait(seconds), times: [seconds], Caller(fileID, file, line))
  }

  /// Lets time pass until no timer or finite animation is left, or for a minute.
  public func advanceUntilIdle(fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line) {
    use(Caller(fileID, file, line)) { () throws(Problem) in try player.finish() }
  }

  /// A closure that keeps the view that it makes ends up with a copy's, which stands for this phone's own.
  func own(_ view: UIView) -> UIView { view.world === player.world ? view : player.live.object(view.id)?.view ?? view }

  func play(_ action: Step.Action, times: [Double], numbers: [CGFloat] = [], _ caller: Caller) {
    guard times.allSatisfy((0...Limits.seconds).contains), numbers.allSatisfy({ abs($0) <= Limits.magnitude }) else {
      return caller.fail("Times must be from 0 to \(Limits.seconds.trimmed()) s, and all numbers finite.")
    }
    let step = Step(action)
    let isGesture = if case .wait = action { false } else { !step.isEffect }
    if isGesture, player.world.dispatcher.fingersDown.isEmpty { waitForTransitions() }
    use(caller) { () throws(Problem) in try player.perform(step) }
    if isGesture, player.world.dispatcher.fingersDown.isEmpty { waitForTransitions() }
  }

  /// Runs work on this phone, once its pending layout is done.
  /// - Parameter caller: Without one, a loop that the engine broke is left for the next step to report.
  @discardableResult
  func use<Result>(_ caller: Caller?, _ work: () throws(Problem) -> Result) -> Result? {
    windows.bringUp()
    defer { windows.noteWindows() }
    if player.world.needsLayout { player.world.turn {} }
    do {
      return try player.world.enter {
        let result = try work()
        if caller != nil { try player.throwIfFaulted() }
        return result
      }
    } catch {
      caller?.fail((error as? Problem)?.fault.sentence.en ?? "\(error)")
      return nil
    }
  }

  /// A sentence for each constraint that had to be broken, and for each view whose constraints leave something open.
  public var layoutProblems: [String] { use(nil) { player.world.layout.problems.map(\.sentence.en) } ?? [] }
}
