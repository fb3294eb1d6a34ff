import Foundation
import TouchKit
import TouchTrace

/// Which view a touch would hit at every point of the screen, by the engine's own hit test. It is refreshed a band
/// at a time, so that a window can keep drawing.
@MainActor package struct HitMap {
  package struct Owner: Hashable, Sendable {
    package let id: ObjectID
    package let isSwallowed: Bool
  }

  /// Corners are tested a block apart, and a block is halved where they disagree.
  private static let cellsPerBlock = 4
  private static let unknown: Int32 = -2

  /// Everyone who has owned a cell.
  package private(set) var owners: [Owner] = []
  /// Row by row, each an index into `owners`, or -1.
  package private(set) var cells: [Int32]
  package let columns: Int
  /// In points: 2 on a phone.
  package let cellSize: CGFloat

  /// Whether any answer came from a view that may answer otherwise as an animation goes on.
  package private(set) var dependsOnTime = false

  private var numbers: [Owner: Int32] = [:]
  private var latest: (view: UIView, isSwallowed: Bool, number: Int32)?
  /// The answers at the corners of the band's cells.
  private var corners: [Int32] = []
  private var nextBand = 0
  /// How many bands have been refreshed since the world last changed.
  private var freshBands = 0

  package init(screen: CGSize) {
    let block = max(8, (max(screen.width, screen.height) / 120).rounded(.up))
    let count = { (length: CGFloat) in Int((length / block).rounded(.up)) * Self.cellsPerBlock }
    (columns, cellSize) = (count(screen.width), block / CGFloat(Self.cellsPerBlock))
    cells = Array(repeating: -1, count: columns * count(screen.height))
  }

  package var isFresh: Bool { freshBands >= bandCount }
  private var bandCount: Int { cells.count / columns / Self.cellsPerBlock }

  package mutating func markStale() {
    freshBands = 0
  }

  package mutating func refresh(from world: World, while shouldGoOn: () -> Bool = { true }) {
    let row = columns + 1
    let asks = world.unpredictableAsks
    defer { (corners, latest, dependsOnTime) = ([], nil, dependsOnTime || world.unpredictableAsks != asks) }
    world.tracer.silently {
      while !isFresh {
        let top =
          nextBand == 0 || corners.isEmpty ? Array(repeating: Self.unknown, count: row) : Array(corners.suffix(row))
        corners = top + repeatElement(Self.unknown, count: row * Self.cellsPerBlock)
        for x in stride(from: 0, to: columns, by: Self.cellsPerBlock) { fill(x, 0, side: Self.cellsPerBlock, world) }
        nextBand = (nextBand + 1) % bandCount
        freshBands += 1
        guard shouldGoOn() else { return }
      }
    }
  }

  private mutating func fill(_ x: Int, _ y: Int, side: Int, _ world: World) {
    let owner = corner(x, y, world)
    guard side > 1,
      corner(x + side, y, world) != owner || corner(x, y + side, world) != owner
        || corner(x + side, y + side, world) != owner
    else {
      for row in y..<y + side {
        let start = (nextBand * Self.cellsPerBlock + row) * columns + x
        for index in start..<start + side where cells[index] != owner { cells[index] = owner }
      }
      return
    }
    let half = side / 2
    for quarter in 0..<4 { fill(x + quarter % 2 * half, y + quarter / 2 * half, side: half, world) }
  }

  private mutating func corner(_ x: Int, _ y: Int, _ world: World) -> Int32 {
    let index = y * (columns + 1) + x
    guard corners[index] == Self.unknown else { return corners[index] }
    let point = CGPoint(
      x: min(CGFloat(x) * cellSize, world.screen.width - 0.01),
      y: min(CGFloat(nextBand * Self.cellsPerBlock + y) * cellSize, world.screen.height - 0.01))
    let found = world.hitTest(at: point).map { number(of: $0.view, isSwallowed: $0.swallowing != nil) } ?? -1
    corners[index] = found
    return found
  }

  private mutating func number(of view: UIView, isSwallowed: Bool) -> Int32 {
    if let latest, latest.view === view, latest.isSwallowed == isSwallowed { return latest.number }
    let owner = Owner(id: view.id, isSwallowed: isSwallowed)
    let number = numbers[owner] ?? Int32(owners.count)
    if number == owners.count {
      numbers[owner] = number
      owners.append(owner)
    }
    latest = (view, isSwallowed, number)
    return number
  }
}
