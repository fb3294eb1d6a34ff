import Foundation
import TouchGraphics
import TouchTrace

/// Moves things smoothly to where a frame puts them. A new place takes over at once, so nothing ever waits for a glide.
package struct Glides {
  private struct Move {
    let from: CGRect
    let to: CGRect
    let start: Ticks
  }

  package static let duration = Ticks(seconds: 0.2)

  /// Nil for a still picture, in which everything is at its place.
  package var now: Ticks?
  private var moves: [WidgetID: Move] = [:]
  private var lastFrame: [WidgetID: Move] = [:]

  /// Whether the last frame showed anything on its way.
  package private(set) var isMoving = false

  /// Forgets whatever the last frame did not draw.
  mutating func startFrame() {
    (lastFrame, moves, isMoving) = (moves, [:], false)
  }

  mutating func place(of id: WidgetID, goingTo target: CGRect, from entry: CGRect) -> CGRect {
    guard let now else { return target }
    var move = lastFrame[id] ?? Move(from: entry, to: target, start: now)
    if move.to != target { move = Move(from: place(along: move, at: now), to: target, start: now) }
    moves[id] = move
    let place = place(along: move, at: now)
    isMoving = isMoving || place != target
    return place
  }

  private func place(along move: Move, at time: Ticks) -> CGRect {
    let share = (time - move.start).seconds / Self.duration.seconds
    guard share < 1 else { return move.to }
    let eased = 1 - pow(1 - share, 3)
    let mix = { (from: CGFloat, to: CGFloat) in from + (to - from) * eased }
    return CGRect(
      x: mix(move.from.minX, move.to.minX), y: mix(move.from.minY, move.to.minY),
      width: mix(move.from.width, move.to.width), height: mix(move.from.height, move.to.height))
  }
}

extension Canvas {
  /// Where to draw something that belongs at `target`.
  package func glide(_ id: WidgetID, to target: CGRect) -> CGRect {
    let place = target.scaled(by: zoom)
    let now = widgets.glides.place(of: id, goingTo: place, from: place)
    return now == place ? target : now.scaled(by: 1 / zoom)
  }

  /// Rises from 0 to 1 when something is first drawn.
  package func entrance(_ id: WidgetID) -> CGFloat {
    widgets.glides.place(of: id, goingTo: CGRect(x: 1, y: 0, width: 0, height: 0), from: .zero).minX
  }
}
