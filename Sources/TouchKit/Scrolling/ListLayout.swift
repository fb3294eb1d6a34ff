import Foundation

/// Where the items of a list lie.
protocol ListLayout {
  var contentSize: CGSize { get }
  func frame(of path: IndexPath) -> CGRect
  /// The items in the lines that the rectangle meets.
  func items(in rect: CGRect) -> [IndexPath]
}

extension ListLayout {
  func item(at point: CGPoint) -> IndexPath? {
    items(in: CGRect(x: point.x - 1, y: point.y - 1, width: 2, height: 2)).first { frame(of: $0).holds(point) }
  }
}

/// Items of any size, in lines across the direction of scrolling.
struct ListFlow: ListLayout {
  struct Section {
    var sizes: [CGSize]
    var inset = UIEdgeInsets.zero
    var lineSpacing: CGFloat = 0
    var itemSpacing: CGFloat = 0
  }

  private struct Line {
    let extent: ClosedRange<CGFloat>
    let section: Int
    let items: Range<Int>
  }

  /// A sideways list is laid out as an upright one, and mirrored by this.
  private let mirror: CGAffineTransform
  private let width: CGFloat
  private var height: CGFloat = 0
  private var frames: [[CGRect]] = []
  private var lines: [Line] = []

  init(_ sections: [Section], in size: CGSize, isSideways: Bool = false) {
    mirror = isSideways ? CGAffineTransform(0, 1, 1, 0, 0, 0) : .identity
    width = size.applying(mirror).width
    for var section in sections {
      let inset = section.inset
      section.sizes = section.sizes.map { CGSize(width: max(0, $0.width), height: max(0, $0.height)).applying(mirror) }
      if isSideways {
        section.inset = UIEdgeInsets(top: inset.left, left: inset.top, bottom: inset.right, right: inset.bottom)
      }
      add(section)
    }
  }

  var contentSize: CGSize { CGSize(width: width, height: height).applying(mirror) }

  func frame(of path: IndexPath) -> CGRect { frames[path.section][path.item].applying(mirror) }

  func items(in rect: CGRect) -> [IndexPath] {
    let rect = rect.applying(mirror)
    let first = lines.partitionPoint { $0.extent.upperBound > rect.minY }
    return lines[first...].prefix { $0.extent.lowerBound < rect.maxY }.flatMap { line in
      line.items.map { IndexPath(item: $0, section: line.section) }
    }
  }

  private mutating func add(_ section: Section) {
    let (sizes, room) = (section.sizes, width - section.inset.left - section.inset.right)
    let isUniform = sizes.allSatisfy { $0 == sizes.first }
    var placed: [CGRect] = []
    height += section.inset.top
    while placed.count < sizes.count {
      // Equal items keep their columns in a last line that is not full, as if more were to follow.
      let size = { (index: Int) in
        index < sizes.count ? sizes[index] : isUniform && sizes[0].width >= 1 ? sizes[0] : nil
      }
      var (end, filled) = (placed.count + 1, sizes[placed.count].width)
      while let next = size(end),
        filled + next.width + max(section.itemSpacing, 0) * CGFloat(end - placed.count) <= room + 1e-6
      {
        (end, filled) = (end + 1, filled + next.width)
      }
      let (count, isFull) = (end - placed.count, size(end) != nil)
      let gap = isFull && count > 1 ? (room - filled) / CGFloat(count - 1) : section.itemSpacing
      let items = placed.count..<min(end, sizes.count)
      let tallest = sizes[items].map(\.height).max() ?? 0
      if !placed.isEmpty { height += section.lineSpacing }
      var x = section.inset.left + (isFull && count == 1 ? (room - filled) / 2 : 0)
      for size in sizes[items] {
        placed.append(CGRect(origin: CGPoint(x: x, y: height + (tallest - size.height) / 2), size: size))
        x += size.width + gap
      }
      if height.isFinite { lines.append(Line(extent: height...height + tallest, section: frames.count, items: items)) }
      height += tallest
    }
    height += section.inset.bottom
    frames.append(placed)
  }
}

/// Items at places that were chosen beforehand, as a storyboard's are. They are in one section.
struct FixedListLayout: ListLayout {
  let frames: [CGRect]
  let contentSize: CGSize

  init(frames: [CGRect], atLeast size: CGSize) {
    self.frames = frames
    contentSize = CGSize(
      width: frames.reduce(size.width) { max($0, $1.maxX) }, height: frames.reduce(size.height) { max($0, $1.maxY) })
  }

  func frame(of path: IndexPath) -> CGRect { frames[path.item] }

  func items(in rect: CGRect) -> [IndexPath] {
    frames.indices.filter { frames[$0].intersects(rect) }.map { IndexPath(item: $0, section: 0) }
  }
}
