import Foundation
import TouchTrace

/// Ties a new touch to its view and its recognizers, before any of them hears of it.
@MainActor struct TouchBinding {
  let world: World
  let event: UIEvent

  /// Returns false if the touch reaches nobody.
  func bind(_ touch: UITouch) -> Bool {
    let tracer = world.tracer
    touch.delivery.progress = .closed
    let search = { world.hitTest(at: touch.screenLocation, with: event) }
    guard let hit = world.tracesHitTests ? search() : tracer.silently(search) else {
      tracer.line(touch.subject, .landed, because: .touch(.noWindow))
      return false
    }
    if tracer.isEnabled { touch.chain = hit.view.responderChain.map(\.subject) }
    if let swallowing = hit.swallowing {
      tracer.line(touch.subject, .landed, .object(hit.view.id), because: .touch(swallowing))
      return false
    }
    touch.view = hit.view
    touch.window = hit.view.window ?? hit.window

    let lineage = hit.view.lineage
    guard lineage.reduce(0, { $0 + $1.recognizers.count }) <= Limits.recognizers else {
      world.fault = .tooManyRecognizers
      return false
    }
    // Every coasting ancestor is stopped; the outermost of them hides the most.
    let interception = lineage.enumerated().compactMap { level, view in view.intercept(touch).map { (level, $0) } }.last
    for (level, view) in lineage.enumerated().dropFirst(interception?.0 ?? 0) {
      for (index, recognizer) in view.recognizers.enumerated() where recognizer.accepts(touch, with: event) {
        world.dispatcher.arbiter.bind(recognizer, to: touch, depth: lineage.count - level, index: index)
      }
    }
    tracer.line(
      touch.subject, .landed, .object(hit.view.id),
      because: .touch(.bound(view: hit.view.id, recognizers: touch.recognizers.map(\.id))))
    if let (level, reason) = interception, level > 0 {
      tracer.line(touch.subject, .withheld, .object(hit.view.id), because: reason)
    } else {
      touch.delivery.progress = .unannounced
    }
    return true
  }
}
