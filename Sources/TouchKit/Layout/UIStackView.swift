import Foundation
import TouchGraphics
import TouchTrace

/// A container that lines up its arranged subviews. It draws nothing, and still takes touches.
open class UIStackView: UIView {
  /// How the length is shared out.
  public enum Distribution: Int, Sendable {
    /// As `stack.distribution` says.
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  /// Where the views are across the axis.
  public enum Alignment: Int, Sendable {
    /// Across all of it, or at that line.
    case fill, leading, firstBaseline, center, trailing, lastBaseline

    /// The same as `leading`.
    public static var top: Alignment { .leading }
    /// The same as `trailing`.
    public static var bottom: Alignment { .trailing }
  }

  /// As a custom spacing: that of the stack.
  public nonisolated static let spacingUseDefault = CGFloat(Float.greatestFiniteMagnitude)
  /// As a spacing: 8 points.
  public nonisolated static let spacingUseSystem = CGFloat(Float.leastNormalMagnitude)

  /// The direction in which the views follow each other.
  open var axis = NSLayoutConstraint.Axis.horizontal { didSet { invalidateLayoutInputs() } }
  /// How the length is shared out.
  open var distribution = Distribution.fill { didSet { invalidateLayoutInputs() } }
  /// Where the views are across the axis.
  open var alignment = Alignment.fill { didSet { invalidateLayoutInputs() } }
  /// The gap between views, or the least gap if they are spread out.
  open var spacing: CGFloat = 0 { didSet { invalidateLayoutInputs() } }
  /// Whether the views keep within its margins.
  open var isLayoutMarginsRelativeArrangement = false { didSet { invalidateLayoutInputs() } }
  /// The subviews that it places, in order.
  open private(set) var arrangedSubviews: [UIView] = []

  private var customSpacings: [ObjectIdentifier: CGFloat] = [:]

  /// A horizontal stack of these views.
  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    for view in views { addArrangedSubview(view) }
  }

  /// Arranges a view after the others, and makes it a subview.
  open func addArrangedSubview(_ view: UIView) {
    insertArrangedSubview(view, at: .max)
  }

  /// Arranges a view at a place, and makes it a subview.
  open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
    removeArrangedSubview(view)
    if view.superview !== self { addSubview(view) }
    guard view.superview === self else { return }
    view.translatesAutoresizingMaskIntoConstraints = false
    let place = stackIndex.clamped(0, arrangedSubviews.count)
    arrangedSubviews.insert(view, at: place)
    renumber(from: place)
  }

  /// Stops arranging a view, which stays a subview.
  open func removeArrangedSubview(_ view: UIView) {
    guard view.superview === self, let place = view.madeLayoutState?.arrangement?.place else { return }
    arrangedSubviews.remove(at: place)
    customSpacings[ObjectIdentifier(view)] = nil
    view.layoutState.arrangement = nil
    renumber(from: place)
  }

  /// Gives the gap after one view a length of its own.
  open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
    customSpacings[ObjectIdentifier(arrangedSubview)] = spacing == Self.spacingUseDefault ? nil : spacing
    invalidateLayoutInputs()
  }

  /// That length, or `spacingUseDefault`.
  open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
    customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
  }

  override var content: ViewContent { .stack }

  final func gap(after view: UIView) -> Double {
    let gap = customSpacings[ObjectIdentifier(view)] ?? spacing
    return gap == Self.spacingUseSystem ? 8 : gap.isFinite ? gap : 0
  }

  private func renumber(from first: Int) {
    for place in first..<arrangedSubviews.count {
      arrangedSubviews[place].layoutState.arrangement = (place, arrangedSubviews[place].isHidden)
      arrangedSubviews[place].invalidateLayoutInputs()
    }
    _ = layoutState
    invalidateLayoutInputs()
  }
}
