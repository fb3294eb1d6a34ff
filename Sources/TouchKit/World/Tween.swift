import Foundation
import TouchGraphics
import TouchTrace

/// Changes model values on every frame for a time, as UIKit's own transitions do here. Nothing is animating meanwhile,
/// so views are hit where they are drawn.
@MainActor final class Tween {
  private let world: World
  private let start: Ticks
  private let length: Ticks
  private var step: ((CGFloat) -> Void)?
  private var completion: (() -> Void)?
  private var timer: VirtualClock.Timer?

  /// With no duration, it has ended by the time that this returns.
  /// - Parameter step: Given the progress, from 0 to 1.
  @discardableResult
  init(in world: World, duration: TimeInterval, step: @escaping (CGFloat) -> Void, completion: (() -> Void)? = nil) {
    self.world = world
    self.step = step
    self.completion = completion
    start = world.clock.now
    length = Ticks(seconds: duration)
    advance()
  }

  /// Stops it where it is, with no completion.
  func cancel() {
    world.clock.cancel(timer)
    step = nil
    completion = nil
  }

  /// Goes to its end now.
  func finish() {
    let (step, completion) = (step, completion)
    cancel()
    world.animations.withoutAnimation { step?(1) }
    completion?()
  }

  private func advance() {
    let elapsed = world.clock.now - start
    guard elapsed < length else { return finish() }
    timer = world.clock.schedule(after: min(.frame, length - elapsed)) { self.advance() }
    world.animations.withoutAnimation { step?(TimingCurve.easeOut.progress(at: elapsed.seconds / length.seconds)) }
  }
}
