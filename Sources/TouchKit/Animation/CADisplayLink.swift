import Foundation
import TouchTrace

/// Calls a method on each frame of the phone's clock.
@preconcurrency @MainActor open class CADisplayLink: NSObject {
  /// While on, frames pass with no call.
  open var isPaused = false { didSet { if isPaused != oldValue { scheduleFrame() } } }
  /// Zero is 60. Any other is rounded to a rate that 60 is a multiple of.
  open var preferredFramesPerSecond = 0
  /// When the last frame was, by `CACurrentMediaTime`.
  public private(set) var timestamp: TimeInterval = 0

  private let world = World.current
  private let selector: Selector
  /// Held strongly, as on iOS.
  private var target: AnyObject?
  private var isAdded = false
  private var timer: VirtualClock.Timer?

  /// A link that does nothing until it is added to a run loop.
  public init(target: Any, selector: Selector) {
    self.target = target as AnyObject
    self.selector = selector
  }

  /// The time between two frames of the screen.
  open var duration: TimeInterval { Ticks.frame.seconds }
  /// When the next call is due.
  open var targetTimestamp: TimeInterval { timestamp + interval.seconds }

  /// Starts it. The run loop and the mode make no difference: it runs on while a scroll view is dragged.
  open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) {
    isAdded = true
    if timer == nil { scheduleFrame() }
  }

  /// Stops it until it is added again.
  open func remove(from runloop: RunLoop, forMode mode: RunLoop.Mode) {
    isAdded = false
    scheduleFrame()
  }

  /// Stops it for good, and lets go of the target.
  open func invalidate() {
    target = nil
    scheduleFrame()
  }

  private var interval: Ticks {
    let frames = preferredFramesPerSecond > 0 ? max((60 / Double(preferredFramesPerSecond)).rounded(), 1) : 1
    return Ticks(count: Ticks.frame.count * Int(frames))
  }

  private func scheduleFrame() {
    world.clock.cancel(timer)
    timer = nil
    guard isAdded, !isPaused, let target else { return }
    timer = world.clock.schedule(after: interval) { [self] in
      timestamp = world.animations.now.seconds
      scheduleFrame()
      world.perform(selector, on: target, sender: self)
    }
  }
}

extension World {
  /// Calls a method for a timer. A target that lacks it is a fault, as it is a crash on iOS.
  func perform(_ selector: Selector, on target: AnyObject, sender: AnyObject?) {
    guard !selector.perform(on: target, sender: sender) else { return }
    fault = .unrecognizedSelector(selector.name, target: String(describing: type(of: target)))
  }

  /// What a scene's `CADisplayLink` stands for: moves the model a little on each frame, to where the block puts it.
  package func animateByFrames(
    id: ObjectID, timing: AnimationTiming, changes: () -> Void, completion: @escaping () -> Void
  ) -> RunningAnimation {
    var ways: [(layer: CALayer, end: ChannelValues, tracks: [AnimationTrack])] = []
    let subject = Subject(id: id, className: "CADisplayLink", kind: .animation)
    let started = animations.start(subject, style: .layer, timing: timing, rule: .animateDisplayLink) { animation in
      animations.animate(changes, in: animation)
      ways = animation.layers.map { ($0, $0.channelValues, $0.tracks.filter { $0.serial == animation.serial }) }
      animation.dropTracks()
      (animation.steppedLayers, animation.layers) = (animation.layers, [])
    }
    let step = { [unowned self, unowned started] in
      for (layer, end, tracks) in ways {
        var values = end
        for var track in tracks {
          track.playhead = started.playhead
          track.apply(to: &values, at: animations.now)
        }
        layer.take(values, for: tracks.flatMap(\.ramps).map(\.channel))
      }
    }
    started.willComplete = step
    started.completion = { _ in completion() }
    step()
    repeatEachFrame(while: started, step)
    return started
  }

  private func repeatEachFrame(while animation: RunningAnimation, _ step: @escaping () -> Void) {
    clock.schedule(after: .frame) { [weak self, weak animation] in
      guard let animation, animation.isActive else { return }
      step()
      self?.repeatEachFrame(while: animation, step)
    }
  }
}
