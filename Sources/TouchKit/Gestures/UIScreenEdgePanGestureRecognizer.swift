import Foundation
import TouchTrace

/// Recognizes a drag inwards from an edge of the screen.
open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
  private static let inwardThreshold: CGFloat = 15
  private static let reachAsShareOfWidth: CGFloat = 0.1

  /// The edges that a drag may start from.
  open var edges: UIRectEdge = []

  /// The way in from each edge that the finger landed near.
  private var inwards: [CGPoint] = []

  override var rule: Rule { .edgePanBegin }
  override var progress: GestureProgress? {
    .travel(inwards.reduce(0) { max($0, travel.x * $1.x + travel.y * $1.y) }, needed: Self.inwardThreshold)
  }

  override func fingersDidLand(_ landed: [UITouch]) {
    let isFirst = attempt.fingers.count == landed.count
    super.fingersDidLand(landed)
    guard isFirst, let point = landed.first?.screenLocation else { return }
    let screen = world.screen
    let candidates: [(edge: UIRectEdge, distance: CGFloat, inward: CGPoint)] = [
      (.left, point.x, CGPoint(x: 1, y: 0)), (.right, screen.width - point.x, CGPoint(x: -1, y: 0)),
      (.top, point.y, CGPoint(x: 0, y: 1)), (.bottom, screen.height - point.y, CGPoint(x: 0, y: -1)),
    ]
    let reach = screen.width * Self.reachAsShareOfWidth + lengthTolerance
    inwards = candidates.filter { edges.contains($0.edge) && $0.distance <= reach }.map(\.inward)
    if inwards.isEmpty { fail(.notAtEdge) }
  }

  override func thresholdReached() -> CGPoint? {
    inwards.first { travel.x * $0.x + travel.y * $0.y >= Self.inwardThreshold - lengthTolerance }
      .map { $0 * Self.inwardThreshold }
  }
}
