import Foundation
import TouchGraphics
import TouchKit
import TouchTrace

/// What an override or a delegate answers, worked out at each call.
package indirect enum Condition: Sendable {
  package enum Direction: String, CaseIterable, Sendable {
    case left, right, up, down, horizontal, vertical

    /// Whether the travel is mostly this way.
    package func holds(for travel: CGPoint) -> Bool {
      switch self {
      case .left: -travel.x > abs(travel.y)
      case .right: travel.x > abs(travel.y)
      case .up: -travel.y > abs(travel.x)
      case .down: travel.y > abs(travel.x)
      case .horizontal: abs(travel.x) > abs(travel.y)
      case .vertical: abs(travel.y) > abs(travel.x)
      }
    }
  }

  package enum Comparison: String, CaseIterable, Sendable { case `is`, atMost, atLeast }

  case always(Bool)
  case direction(Direction)
  case inView(String)
  case inRect(CGRect)
  case kindOf(String)
  case read(object: String, Property, Comparison, JSON)
  case not(Condition)
  case all([Condition])
  case any([Condition])

  package static let keys = ["direction", "in", "kindOf", "read", "not", "all", "any"]
}

extension Value {
  /// A Boolean is one too.
  package var condition: Condition? {
    switch self {
    case .bool(let answer): .always(answer)
    case .condition(let condition), .namesIf(_, let condition): condition
    default: nil
    }
  }
}
