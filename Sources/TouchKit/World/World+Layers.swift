import Foundation
import TouchTrace

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The time of the animation clock, against which `beginTime` is set.
@MainActor public func CACurrentMediaTime() -> TimeInterval { World.current.animations.now.seconds }

extension World: LayerHost {
  package var animationTime: Ticks { animations.now }
  package var needsLayout: Bool { layoutPass.isNeeded }

  /// Lays out one subtree, or else everything, and then runs what was waiting for that.
  package func layOutIfNeeded(within top: UIView? = nil) {
    guard needsLayout else { return }
    enter {
      layoutPass.run(within: top?.layer) { fault = .endlessLayout(($0?.owner as? UIView)?.id.name ?? "a layer") }
    }
  }

  package func layerWillChange(_ layer: CALayer, channels: [Channel]) {
    animations.layerWillChange(layer, channels: channels)
  }

  package func removeTracks(from layer: CALayer, where isRemoved: (AnimationTrack) -> Bool) {
    animations.removeTracks(from: layer, where: isRemoved)
  }

  package func start(_ animation: CAAnimation, on layer: CALayer, key: String?) {
    if let (keyPath, type) = animation.unusableValue { fault = .unusableAnimationValue(keyPath: keyPath, type: type) }
    var identity = Identity(id: animation.traceName?.id, className: animation.traceName?.className)
    let subject = identity.subject(of: animation, kind: .animation, in: self)
    animation.traceName = (subject.id, subject.className)
    animation.running = animations.start(subject, style: .layer, timing: animation.timing(startingAt: animations.now)) {
      $0.addTrack(to: layer, key: key, ramps: animation.ramps(for: layer), isAdditive: false)
      $0.completion = { [delegate = animation.delegate] in delegate?.animationDidStop(animation, finished: $0) }
    }
  }
}
