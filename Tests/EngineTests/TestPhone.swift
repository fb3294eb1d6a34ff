import Foundation
import TouchKit
import TouchTrace

/// A bare world with a window, for tests of the engine's own API.
@MainActor final class TestPhone {
  let world: World
  let controller: UIViewController
  private let window: UIWindow

  /// Runs the body with a fresh phone as the current world.
  static func with(
    controller: @MainActor () -> UIViewController = { UIViewController() }, _ body: (TestPhone) throws -> Void
  ) rethrows {
    let world = World()
    defer { world.end() }
    try world.enter { try body(TestPhone(world: world, controller: controller())) }
  }

  private init(world: World, controller: UIViewController) {
    self.world = world
    self.controller = controller.named("controller")
    window = UIWindow(frame: CGRect(origin: .zero, size: world.screen)).named("window")
    window.rootViewController = controller
    window.makeKeyAndVisible()
    controller.view.named("root")
  }

  var calls: [Call] { world.tracer.calls }

  @discardableResult
  func add<View: UIView>(_ view: View, _ id: String, at frame: CGRect = CGRect(x: 100, y: 100, width: 200, height: 200))
    -> View
  {
    view.frame = frame
    controller.view.addSubview(view.named(id))
    return view
  }

  func down(_ x: CGFloat = 150, _ y: CGFloat = 150) {
    world.dispatcher.send([FingerChange(1, .down(CGPoint(x: x, y: y)))])
  }
  func move(_ x: CGFloat, _ y: CGFloat) { world.dispatcher.send([FingerChange(1, .move(to: CGPoint(x: x, y: y)))]) }
  func up() { world.dispatcher.send([FingerChange(1, .up)]) }
  func wait(_ seconds: Double) { world.advance(to: world.clock.now + Ticks(seconds: seconds)) }

  func tap(_ x: CGFloat = 150, _ y: CGFloat = 150) {
    down(x, y)
    wait(0.05)
    up()
  }
}
