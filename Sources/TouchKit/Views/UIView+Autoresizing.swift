import Foundation

extension UIView {
  /// The parts of a view's frame that stretch when its superview changes size.
  public struct AutoresizingMask: OptionSet, Hashable, Sendable {
    /// The bits, which are UIKit's.
    public let rawValue: UInt

    /// A set from its bits.
    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    /// The gap on its left.
    public static let flexibleLeftMargin = AutoresizingMask(rawValue: 1)
    /// Its width.
    public static let flexibleWidth = AutoresizingMask(rawValue: 2)
    /// The gap on its right.
    public static let flexibleRightMargin = AutoresizingMask(rawValue: 4)
    /// The gap above it.
    public static let flexibleTopMargin = AutoresizingMask(rawValue: 8)
    /// Its height.
    public static let flexibleHeight = AutoresizingMask(rawValue: 16)
    /// The gap below it.
    public static let flexibleBottomMargin = AutoresizingMask(rawValue: 32)
  }

  /// Resizes its subviews as if it had had this size when they were given their frames.
  package final func resizeSubviews(designedFor size: CGSize) {
    let (frame, resizes) = (layer.geometry.untransformedFrame, autoresizesSubviews)
    autoresizesSubviews = false
    self.frame = CGRect(origin: frame.origin, size: size)
    autoresizesSubviews = resizes
    // One that has no size yet is about to get it from its constraints or its container.
    if frame.size != .zero { self.frame = frame }
  }

  final func resizeSubviews(from old: CGSize) {
    let new = layer.geometry.bounds.size
    guard old != new, autoresizesSubviews else { return }
    for subview in subviews where !subview.autoresizingMask.isEmpty && subview.translatesAutoresizingMaskIntoConstraints
    {
      let (frame, mask) = (subview.layer.geometry.untransformedFrame, subview.autoresizingMask.rawValue)
      let across = Self.stretch([frame.minX, frame.width, old.width - frame.maxX], mask, by: new.width - old.width)
      let down = Self.stretch(
        [frame.minY, frame.height, old.height - frame.maxY], mask >> 3, by: new.height - old.height)
      subview.frame = CGRect(x: across[0], y: down[0], width: max(across[1], 0), height: max(down[1], 0))
    }
  }

  /// Shares a change among the flexible parts by their lengths, or equally if they have none.
  private static func stretch(_ parts: [CGFloat], _ mask: UInt, by change: CGFloat) -> [CGFloat] {
    let flexible = parts.indices.filter { mask >> $0 & 1 == 1 }
    let total = flexible.reduce(0) { $0 + abs(parts[$1]) }
    return parts.enumerated().map { index, part in
      !flexible.contains(index) ? part : part + change * (total > 0 ? abs(part) / total : 1 / CGFloat(flexible.count))
    }
  }
}
