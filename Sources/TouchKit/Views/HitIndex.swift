import Foundation

/// The shapes of a view's subviews, side by side in memory, so that an untraced hit test need not visit those that are
/// sure to answer nil. It is reached by plain pointers, since counting references would take most of a hit test's time.
struct HitIndex {
  struct Box {
    var minX, minY, maxX, maxY: CGFloat

    static let nothing = Box(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
    static let everything = Box(minX: -.infinity, minY: -.infinity, maxX: .infinity, maxY: .infinity)

    /// True for a point that is not a number, which is then the hit test's to judge.
    @inline(__always) func mayHold(_ point: CGPoint) -> Bool {
      !(point.x < minX || point.x > maxX || point.y < minY || point.y > maxY)
    }

    func union(_ other: Box) -> Box {
      Box(
        minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
        maxY: max(maxY, other.maxY))
    }
  }

  struct Entry {
    /// Outside this it answers nil. A view that might run anyone's code has no such limit.
    let box: Box
    /// Whether it is a stock view with no transform, and so is hit exactly if it holds the point.
    let isUpright: Bool
    let position: CGPoint
    let pivot: CGPoint
    let bounds: CGRect
    let subviews: UnsafeMutablePointer<HitIndex>

    /// For an upright view, the point in its own coordinates if it is inside.
    @inline(__always) func enter(_ point: CGPoint) -> CGPoint? {
      let local = point - position + pivot
      return bounds.holds(local) ? local : nil
    }
  }

  private static let groupSize = 16

  /// The view that owns this index, and frees it.
  let owner: Unmanaged<UIView>
  /// Set when a subview comes, goes or changes. The entries may then point at freed memory.
  var isStale = true
  private(set) var version = 0
  private(set) var entries = UnsafeMutableBufferPointer<Entry>(start: nil, count: 0)
  /// The box around each run of entries, if there is more than one run.
  private var groups = UnsafeMutableBufferPointer<Box>(start: nil, count: 0)

  init(owner: UIView) {
    self.owner = .passUnretained(owner)
  }

  mutating func fill(with new: [Entry]) {
    free()
    (isStale, version) = (false, version + 1)
    guard !new.isEmpty else { return }
    entries = .allocate(capacity: new.count)
    _ = entries.initialize(from: new)
    guard new.count > Self.groupSize else { return }
    let runs = stride(from: 0, to: new.count, by: Self.groupSize).map {
      new[$0...].prefix(Self.groupSize).reduce(Box.nothing) { $0.union($1.box) }
    }
    groups = .allocate(capacity: runs.count)
    _ = groups.initialize(from: runs)
  }

  mutating func free() {
    entries.deallocate()
    groups.deallocate()
    (entries, groups) = (.init(start: nil, count: 0), .init(start: nil, count: 0))
  }

  /// The frontmost subview behind a place in the order that may answer for the point.
  @inline(__always) func candidate(at point: CGPoint, before end: Int) -> Int? {
    var index = end - 1
    while index >= 0 {
      if !groups.isEmpty, !groups[index / Self.groupSize].mayHold(point) {
        index -= index % Self.groupSize
      } else if entries[index].box.mayHold(point) {
        return index
      }
      index -= 1
    }
    return nil
  }
}
