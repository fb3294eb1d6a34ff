import Foundation

/// The physics of one axis of a scroll view.
struct ScrollAxis {
  private static let resistance: CGFloat = 0.55
  private static let pageFlick: CGFloat = 300
  private static let pageRate: CGFloat = 16
  private static let springRate: CGFloat = 11
  /// Per second: the logarithm of 0.998 per millisecond.
  private static let decayRate: CGFloat = -1000 * log(0.998)
  /// Points covered for each pt/s lost.
  private static let coastPerSpeed: CGFloat = 0.499
  private static let restingSpeed: CGFloat = 10
  /// A spring this close to home is home.
  private static let restingGap: CGFloat = 0.25

  /// The offsets at which it can rest.
  let range: ClosedRange<CGFloat>
  /// The view's length.
  let length: CGFloat
  let bounces: Bool
  let alwaysBounces: Bool

  var scrolls: Bool { range.upperBound > range.lowerBound || (bounces && alwaysBounces) }

  func nearestValid(_ offset: CGFloat) -> CGFloat { scrolls ? clamped(offset) : offset }
  func clamped(_ offset: CGFloat) -> CGFloat { offset.clamped(range.lowerBound, range.upperBound) }

  /// Whether changing the offset in the direction of this sign would go past an edge.
  func isAtEdge(_ offset: CGFloat, pulling sign: CGFloat) -> Bool {
    sign < 0 ? offset <= range.lowerBound + lengthTolerance : offset >= range.upperBound - lengthTolerance
  }

  /// Where a pager comes to rest, by `scroll.paging`.
  func page(from offset: CGFloat, dragStart: CGFloat, velocity: CGFloat) -> CGFloat {
    guard scrolls, length > 0 else { return offset }
    let (place, first) = (offset / length, (dragStart / length).rounded())
    let isFlick = abs(velocity) >= Self.pageFlick - 1e-6
    let page =
      !isFlick ? place.rounded() : velocity > 0 ? (place + 1e-9).rounded(.down) + 1 : (place - 1e-9).rounded(.up) - 1
    return clamped(page.clamped(first - 1, first + 1) * length)
  }

  /// Where a pager's content is some time after it was let go. It never passes its page.
  static func settling(from start: CGFloat, toward target: CGFloat, velocity: CGFloat, after time: CGFloat)
    -> (offset: CGFloat, isAtRest: Bool)
  {
    let gap = ((start - target) * (1 + pageRate * time) + velocity * time) * exp(-pageRate * time)
    return abs(gap) < restingGap || gap * (start - target) <= 0 ? (target, true) : (target + gap, false)
  }

  /// The offset that is shown when the finger has pulled the content to `pulled`.
  func shown(forPull pulled: CGFloat) -> CGFloat {
    let edge = nearestValid(pulled)
    guard bounces, length > 0, pulled != edge else { return edge }
    let gap = length * (1 - 1 / (Self.resistance * abs(pulled - edge) / length + 1))
    return edge + CGFloat(signOf: pulled - edge, magnitudeOf: gap)
  }

  /// The inverse of `shown(forPull:)`.
  func pull(forShown offset: CGFloat) -> CGFloat {
    let edge = nearestValid(offset)
    guard length > 0, offset != edge else { return edge }
    let gap = min(abs(offset - edge), length * 0.999)
    return edge + CGFloat(signOf: offset - edge, magnitudeOf: length / Self.resistance * gap / (length - gap))
  }

  /// The share of its velocity that a coast at this speed has lost when it stops.
  static func shareLost(atSpeed speed: CGFloat) -> CGFloat { speed > restingSpeed ? 1 - restingSpeed / speed : 0 }

  static func distance(velocity: CGFloat, shareLost: CGFloat) -> CGFloat { velocity * shareLost * coastPerSpeed }

  /// Where the content is some time after it was let go at `start`, bound for `target` were there no edges.
  func position(from start: CGFloat, toward target: CGFloat, shareLost: CGFloat, after time: CGFloat)
    -> (offset: CGFloat, isAtRest: Bool)
  {
    let home = nearestValid(start)
    if home != start {
      let gap = (start - home) * (1 + 3.8 * time) * exp(-Self.springRate * time)
      return abs(gap) < Self.restingGap ? (home, true) : (home + gap, false)
    }
    guard shareLost > 0, target != start else { return (start, true) }
    let lost = min(1 - exp(-Self.decayRate * time), shareLost)
    let free = start + (target - start) * lost / shareLost
    let edge = nearestValid(free)
    guard edge != free else { return (free, lost == shareLost) }
    guard bounces else { return (edge, true) }
    let lostAtEdge = (edge - start) / (target - start) * shareLost
    let velocity = (target - start) / shareLost / Self.coastPerSpeed * (1 - lostAtEdge)
    let since = time + log(1 - lostAtEdge) / Self.decayRate
    let gap = velocity * since * exp(-Self.springRate * since)
    let isHome = since > 1 / Self.springRate && abs(gap) < Self.restingGap
    return isHome ? (edge, true) : (edge + gap, false)
  }
}
