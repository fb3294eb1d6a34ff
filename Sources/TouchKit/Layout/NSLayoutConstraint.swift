import Foundation
import TouchGraphics
import TouchTrace

/// That `first = multiplier × second + constant`, or at least or at most that.
@preconcurrency @MainActor open class NSLayoutConstraint: NSObject {
  /// The part of the first item.
  public let firstAttribute: Attribute
  /// The part of the second item.
  public let secondAttribute: Attribute
  /// How the two sides compare.
  public let relation: Relation
  /// What the second side is multiplied by.
  public let multiplier: CGFloat
  /// What is added to the second side. A change moves nothing until the next layout.
  open var constant: CGFloat { didSet { if constant != oldValue { holder?.world.layout.invalidate(self) } } }
  /// How much it matters.
  open var priority = UILayoutPriority.required { didSet { holder?.world.layout.invalidate(self) } }
  /// Its name in a report of a conflict.
  open var identifier: String?

  package private(set) final weak var first: (any LayoutItem)?
  package private(set) final weak var second: (any LayoutItem)?
  /// Decides among constraints of one priority.
  package final var order: Int
  /// While it is active, the nearest view that both items are in.
  private(set) final weak var holder: UIView?

  /// An inactive constraint. Each item is a view or a layout guide.
  public init(
    item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
    attribute attr2: Attribute,
    multiplier: CGFloat, constant c: CGFloat
  ) {
    first = view1 as? any LayoutItem
    second = attr2 == .notAnAttribute ? nil : view2 as? any LayoutItem
    firstAttribute = attr1
    secondAttribute = second == nil ? .notAnAttribute : attr2
    self.relation = relation
    self.multiplier = multiplier
    constant = c
    order = (first?.layoutOwner?.world ?? .current).layout.nextOrder()
  }

  /// A constraint that constrains nothing, to be replaced later.
  public convenience override init() {
    self.init(
      item: 0, attribute: .notAnAttribute, relatedBy: .equal, toItem: nil, attribute: .notAnAttribute, multiplier: 1,
      constant: 0)
  }

  /// The view or guide on the first side.
  open var firstItem: AnyObject? { first }
  /// The one on the second side, if there is any.
  open var secondItem: AnyObject? { second }

  /// Whether it counts. Its items must be in one tree of views by the time that it is turned on.
  open var isActive: Bool {
    get { holder != nil }
    set {
      guard newValue != isActive else { return }
      guard newValue else {
        holder?.layoutState.constraints.removeAll { $0 === self }
        return release()
      }
      guard let ancestor = commonAncestor else {
        (first?.layoutOwner?.world ?? .current).fault = .noCommonAncestor(summary)
        return
      }
      holder = ancestor
      ancestor.layoutState.constraints.append(self)
      ancestor.world.layout.invalidate(self)
    }
  }

  /// Turns each on.
  open class func activate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = true }
  }

  /// Turns each off.
  open class func deactivate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = false }
  }

  /// The views that it is about, or whose guides it is about.
  package final var views: [UIView] { [first?.layoutOwner, second?.layoutOwner].compactMap(\.self) }

  /// As a scene would write it.
  package final var summary: String {
    let number = { (value: CGFloat) in Double(value).trimmed(4) }
    var right = number(constant)
    if let second {
      right = (multiplier == 1 ? "" : number(multiplier) + " * ") + second.layoutName + "." + secondAttribute.name
      if constant != 0 { right += (constant < 0 ? " - " : " + ") + number(abs(constant)) }
    }
    return (identifier.map { $0 + ": " } ?? "")
      + "\(first?.layoutName ?? "nil").\(firstAttribute.name) \(relation.sign) \(right)"
      + (priority < .required ? " @" + number(CGFloat(priority.rawValue)) : "")
  }

  /// Turns it off, once its holder has let go of it.
  final func release() {
    holder?.world.layout.invalidate(self)
    holder = nil
  }

  private var commonAncestor: UIView? {
    guard let view = first?.layoutOwner, firstAttribute != .notAnAttribute else { return nil }
    guard secondAttribute != .notAnAttribute else { return view }
    guard let other = second?.layoutOwner else { return nil }
    if let parent = view.superview, view !== other, parent === other || parent === other.superview { return parent }
    let ancestors = Set(sequence(first: other, next: \.superview).map(ObjectIdentifier.init))
    return sequence(first: view, next: \.superview).first { ancestors.contains(ObjectIdentifier($0)) }
  }
}
