import Foundation
import TouchGraphics
import TouchTrace

extension NSLayoutConstraint {
  /// How the two sides of a constraint compare.
  public enum Relation: Int, Sendable {
    /// The first side against the second.
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual

    package var sign: String { ["<=", "=", ">="][rawValue + 1] }
  }

  /// A direction of layout.
  public enum Axis: Int, CaseIterable, Sendable {
    /// Across, or down.
    case horizontal, vertical

    var other: Axis { self == .horizontal ? .vertical : .horizontal }
    package var start: Attribute { self == .horizontal ? .leading : .top }
    package var middle: Attribute { self == .horizontal ? .centerX : .centerY }
    package var end: Attribute { self == .horizontal ? .trailing : .bottom }
    package var length: Attribute { self == .horizontal ? .width : .height }
  }

  /// The part of a view or guide that a constraint is about. Leading is left.
  public enum Attribute: Int, Sendable {
    /// For the second side of a constraint to a constant.
    case notAnAttribute
    /// That part of the alignment rectangle.
    case left, right, top, bottom, leading, trailing, width, height, centerX, centerY
    /// A line that text stands on. In a view with no text, the bottom or the top.
    case lastBaseline, firstBaseline
    /// That part of the margins.
    case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin, centerXWithinMargins,
      centerYWithinMargins

    package static let all = (1...20).compactMap(Attribute.init)
    private static let names = [
      "notAnAttribute", "left", "right", "top", "bottom", "leading", "trailing", "width", "height", "centerX",
      "centerY", "lastBaseline",
      "firstBaseline", "leftMargin", "rightMargin", "topMargin", "bottomMargin", "leadingMargin", "trailingMargin",
      "centerXWithinMargins", "centerYWithinMargins",
    ]

    package init?(name: String) {
      guard let index = Self.names.firstIndex(of: name), index > 0 else { return nil }
      self.init(rawValue: index)
    }

    package var name: String { Self.names[rawValue] }
    package var isSize: Bool { self == .width || self == .height }
    package var isOfMargins: Bool { rawValue >= Self.leftMargin.rawValue }

    /// The same part of the whole view.
    package var withoutMargins: Attribute {
      isOfMargins
        ? [.left, .right, .top, .bottom, .leading, .trailing, .centerX, .centerY][rawValue - Self.leftMargin.rawValue]
        : self
    }

    package var axis: Axis {
      switch withoutMargins {
      case .left, .right, .leading, .trailing, .width, .centerX: .horizontal
      default: .vertical
      }
    }

    /// How far along the view it is, from 0 to 1.
    package var share: Double {
      switch withoutMargins {
      case .centerX, .centerY: 0.5
      case .right, .trailing, .bottom, .lastBaseline: 1
      default: 0
      }
    }
  }
}

extension CGRect {
  package func start(_ axis: NSLayoutConstraint.Axis) -> CGFloat { axis == .horizontal ? minX : minY }
  package func end(_ axis: NSLayoutConstraint.Axis) -> CGFloat { axis == .horizontal ? maxX : maxY }
}

extension CGSize {
  package subscript(axis: NSLayoutConstraint.Axis) -> CGFloat {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}

extension UIEdgeInsets {
  func start(_ axis: NSLayoutConstraint.Axis) -> CGFloat { axis == .horizontal ? left : top }
  func end(_ axis: NSLayoutConstraint.Axis) -> CGFloat { axis == .horizontal ? right : bottom }
}
