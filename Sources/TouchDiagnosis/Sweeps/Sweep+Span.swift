import Foundation
import TouchKit
import TouchPlayback
import TouchTrace

extension Sweep {
  private static let longestSearch = Ticks(seconds: 60)
  /// Changes of the model that come closer together than this are one movement.
  private static let longestFrame = Ticks(seconds: 0.11)
  /// For a movement by a timer that does not end.
  private static let usualLength = Ticks(seconds: 5)

  /// From when to when some of these animations run. One that repeats or stands still is given one cycle.
  static func span(of playheads: [Playhead], in player: Player) -> Range<Ticks>? {
    let animations = player.world.animations
    let end = playheads.map { playhead in
      let cycle = playhead.timing.cycle + max(-playhead.elapsed(at: animations.now), 0)
      return playhead.endTime.flatMap(animations.animationClock.worldTime)
        ?? player.now + Ticks(seconds: cycle / (animations.speed > 0 ? animations.speed : 1))
    }.max()
    return end.flatMap { $0 > player.now ? player.now..<$0 : nil }
  }

  /// Runs the player on, to find from when to when the view or an ancestor animates or is moved by a timer.
  /// Completions may start more.
  static func animatedSpan(of name: ObjectID, in player: Player, runningOn: Bool = true) -> Range<Ticks>? {
    let (world, limit) = (player.world, player.now + (runningOn ? longestSearch : .zero))
    var (animated, moved): (Range<Ticks>?, Range<Ticks>?)
    var endlessSeen: Set<ObjectID> = []
    var last: (place: CGRect?, since: Ticks, hasMoved: Bool)?
    var isStepped = false
    while true {
      let view = player.live.object(name)?.view
      let layers = view?.lineage.map(\.layer) ?? []
      let stepping = world.animations.running.filter {
        $0.steppedLayers.contains { stepped in layers.contains { $0 === stepped } }
      }
      let all =
        layers.flatMap(\.tracks).map { ($0.animationID, $0.playhead) } + stepping.map { ($0.subject.id, $0.playhead) }
      isStepped = isStepped || !stepping.isEmpty
      let playheads = all.filter { $1.endTime != nil || endlessSeen.insert($0).inserted }.map(\.1)
      animated = joined(animated, span(of: playheads, in: player))
      let place = view.map { $0.bounds.applying($0.toScreen(in: .model)) }
      if let before = last, before.place != place {
        if before.hasMoved, player.now - before.since <= longestFrame {
          moved = joined(moved, before.since..<player.now)
        }
        last = (place, player.now, true)
      }
      last = last ?? (place, player.now, false)
      guard let next = world.clock.nextDeadline, next <= limit, runningOn else { break }
      world.advance(to: next)
    }
    if let span = moved, span.upperBound + longestFrame > limit {
      moved = span.lowerBound..<min(span.upperBound, span.lowerBound + usualLength)
    }
    return joined(animated, isStepped || moved?.isEmpty == true ? nil : moved)
  }

  private static func joined(_ first: Range<Ticks>?, _ second: Range<Ticks>?) -> Range<Ticks>? {
    guard let first, let second else { return first ?? second }
    return min(first.lowerBound, second.lowerBound)..<max(first.upperBound, second.upperBound)
  }
}
