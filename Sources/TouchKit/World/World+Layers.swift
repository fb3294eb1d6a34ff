import Foundation
import TouchTrace

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The time of the animation clock, against which `beginTime` is set.
@preconcurrency @MainActor public func CACurrentMediaTime() -> TimeInterval { World.current.animations.now.seconds }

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
    animations.block?.willChange(layer, channels: channels)
  }

  package func animateImplicitly(_ layer: CALayer, channels: [Channel], _ change: () -> Void) {
    let transaction = animations.transactions.last
    guard transaction?.disablesActions != true, animations.areEnabled else { return change() }
    let (before, drawn) = (layer.channelValues, ChannelValues(layer.geometry(in: .drawn), layer.drawnPaint))
    change()
    let after = layer.channelValues
    let changed = Channel.keys.filter { $0.channels.contains { channels.contains($0) && before[$0] != after[$0] } }
    guard !changed.isEmpty else { return }
    let timing = AnimationTiming(
      duration: transaction?.duration ?? Transaction.usualDuration,
      curve: (transaction?.timingFunction ?? CAMediaTimingFunction(name: .default)).curve)
    let subject = Subject(id: ObjectID("implicit"), className: "CABasicAnimation", kind: .animation)
    _ = tracer.silently {
      animations.start(subject, style: .layer, timing: timing) { animation in
        animation.isImplicit = true
        for (key, channels, _) in changed {
          animation.addTrack(
            to: layer, key: key, ramps: Ramp.between(drawn, after, channels: channels), isAdditive: false)
        }
      }
    }
  }

  package func removeTracks(from layer: CALayer, where isRemoved: (AnimationTrack) -> Bool) {
    animations.removeTracks(from: layer, because: .animateRemoveAll, where: isRemoved)
  }

  package func start(_ animation: CAAnimation, on layer: CALayer, key: String?) {
    if let (keyPath, type) = animation.unusableValue { fault = .unusableAnimationValue(keyPath: keyPath, type: type) }
    var identity = Identity(id: animation.traceName?.id, className: animation.traceName?.className)
    let subject = identity.subject(of: animation, kind: .animation, in: self)
    animation.traceName = (subject.id, subject.className)
    let timing = animation.timing(
      startingAt: animations.now, usualDuration: animations.transactions.last?.duration ?? Transaction.usualDuration)
    animation.running = animations.start(subject, style: .layer, timing: timing) {
      $0.addTrack(to: layer, key: key, ramps: animation.ramps(for: layer), isAdditive: false)
      $0.completion = { [delegate = animation.delegate] in delegate?.animationDidStop(animation, finished: $0) }
    }
    animation.delegate?.animationDidStart(animation)
  }
}
