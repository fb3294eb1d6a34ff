import TouchKit

/// Which view a touch would hit at every point of the screen, by the engine's own hit test. It is refreshed a band
/// at a time, so that a window can keep drawing.
@MainActor package struct HitMap {
  package struct Owner: Hashable, Sendable {
    package let id: String
    package let isSwallowed: Bool
  }

  package struct Patch: Equatable, Sendable {
    package internal(set) var rect: CGRect
    package let owner: Owner
  }

  private var bands: [[Patch]] = []
  private var nextBand = 0
  /// How many bands have been refreshed since the world last changed.
  private var freshBands = 0

  package init() {}

  package var patches: [Patch] { Array(bands.joined()) }
  package var isFresh: Bool { !bands.isEmpty && freshBands >= bands.count }

  package mutating func markStale() {
    freshBands = 0
  }

  package mutating func refresh(from world: World, while shouldGoOn: () -> Bool = { true }) {
    // Blocks are 8 pt on a phone, and are halved twice where their corners disagree.
    let block = max(8, (max(world.screen.width, world.screen.height) / 120).rounded(.up))
    let count = Int((world.screen.height / block).rounded(.up))
    if bands.count != count { (bands, nextBand) = (Array(repeating: [], count: count), 0) }
    world.tracer.silently {
      var top: [Owner?]?
      while !isFresh {
        let y = CGFloat(nextBand) * block
        let xs = Array(stride(from: 0, through: world.screen.width + block - 1, by: block))
        let upper = top ?? xs.map { Self.owner(at: CGPoint(x: $0, y: y), in: world) }
        let lower = xs.map { Self.owner(at: CGPoint(x: $0, y: y + block), in: world) }
        var band: [Patch] = []
        for (column, x) in xs.dropLast().enumerated() {
          let corners = [upper[column], upper[column + 1], lower[column + 1], lower[column]]
          Self.fill(CGRect(x: x, y: y, width: block, height: block), corners: corners, halvings: 2, world, into: &band)
        }
        bands[nextBand] = band
        nextBand = (nextBand + 1) % count
        freshBands += 1
        top = nextBand == 0 ? nil : lower
        guard shouldGoOn() else { return }
      }
    }
  }

  private static func owner(at point: CGPoint, in world: World) -> Owner? {
    let onScreen = CGPoint(x: min(point.x, world.screen.width - 0.01), y: min(point.y, world.screen.height - 0.01))
    return world.hitTest(at: onScreen).map { Owner(id: $0.view.id, isSwallowed: $0.swallowing != nil) }
  }

  /// - Parameter corners: Clockwise from the top left.
  private static func fill(_ rect: CGRect, corners: [Owner?], halvings: Int, _ world: World, into band: inout [Patch]) {
    guard halvings > 0, corners.contains(where: { $0 != corners[0] }) else {
      guard let owner = corners[0] else { return }
      if let last = band.last, last.owner == owner, last.rect.maxX == rect.minX, last.rect.minY == rect.minY,
        last.rect.height == rect.height
      {
        band[band.count - 1].rect.size.width += rect.width
      } else {
        band.append(Patch(rect: rect, owner: owner))
      }
      return
    }
    let at = { (x: CGFloat, y: CGFloat) in owner(at: CGPoint(x: x, y: y), in: world) }
    let (top, right, bottom, left) = (
      at(rect.midX, rect.minY), at(rect.maxX, rect.midY), at(rect.midX, rect.maxY), at(rect.minX, rect.midY)
    )
    let middle = at(rect.midX, rect.midY)
    let quarters: [(CGFloat, CGFloat, [Owner?])] = [
      (rect.minX, rect.minY, [corners[0], top, middle, left]),
      (rect.midX, rect.minY, [top, corners[1], right, middle]),
      (rect.minX, rect.midY, [left, middle, bottom, corners[3]]),
      (rect.midX, rect.midY, [middle, right, corners[2], bottom]),
    ]
    for (x, y, corners) in quarters {
      fill(
        CGRect(x: x, y: y, width: rect.width / 2, height: rect.height / 2), corners: corners, halvings: halvings - 1,
        world, into: &band)
    }
  }
}
