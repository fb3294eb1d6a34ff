import Foundation
import TouchGraphics
import TouchTrace

/// A constraint, or a view with its intrinsic size and its arrangement.
@MainActor protocol EquationSource: AnyObject {
  func equations(in system: LayoutSystem) -> [Equation]
}

/// The equations of some views, kept in step with a solver.
@MainActor final class LayoutSystem {
  typealias Axis = NSLayoutConstraint.Axis

  /// A number that a view has on each axis.
  enum Quantity: Int, CaseIterable {
    /// Of its frame, in its superview.
    case start, length
    /// The size of a scroll view's content, or a stack's even gap.
    case content
    case offset, safeStart, safeEnd, marginStart, marginEnd
  }

  /// The variables of a view, or of a guide of the user's.
  final class Node {
    weak var view: UIView?
    weak var guide: UILayoutGuide?
    /// By quantity and axis.
    fileprivate(set) var variables = [Int?](repeating: nil, count: 2 * Quantity.allCases.count)
    /// The markers that hold variables to what the view says, by the same index.
    fileprivate(set) var pins: [Int: Int] = [:]
    /// The width at which its text was last broken into lines.
    var wrappingWidth: CGFloat?

    subscript(quantity: Quantity, axis: Axis) -> Int? { variables[2 * quantity.rawValue + axis.rawValue] }
  }

  struct Entry {
    weak var source: (any EquationSource)?
    var markers: [Int] = []
  }

  var solver = ConstraintSolver()
  private(set) var nodes: [Node] = []
  private(set) var entries: [ObjectIdentifier: Entry] = [:]
  private var places: [ObjectIdentifier: Node] = [:]
  /// The view whose size is being asked for, and that its frame therefore does not fix.
  private let measured: UIView?

  init(measuring view: UIView? = nil) {
    measured = view
  }

  /// Brings the solver up to date with a source. An equation whose terms are the same keeps its marker.
  func update(_ source: any EquationSource) {
    let (old, equations) = (entries[ObjectIdentifier(source)]?.markers ?? [], source.equations(in: self))
    var markers: [Int] = []
    for (index, equation) in equations.enumerated() {
      if index < old.count, let known = solver.equations[old[index]], known.terms == equation.terms,
        known.relation == equation.relation
      {
        solver.update(old[index], target: equation.target, strength: equation.strength)
        markers.append(old[index])
      } else {
        if index < old.count { solver.remove(old[index]) }
        markers.append(solver.add(equation))
      }
    }
    for marker in old.dropFirst(equations.count) { solver.remove(marker) }
    entries[ObjectIdentifier(source)] = Entry(source: source, markers: markers)
    if let view = source as? UIView, let node = existingNode(of: view) { pin(node) }
  }

  /// Reads again what the views' frames, offsets and insets give. Returns whether anything has changed.
  func refreshPins() -> Bool {
    var hasChanged = false
    for node in nodes where !node.pins.isEmpty && pin(node) { hasChanged = true }
    return hasChanged
  }

  /// Measures wrapping text at the width that it has been given. Returns whether any width was new.
  func rewrapText() -> Bool {
    var hasChanged = false
    for node in nodes {
      guard let known = node.wrappingWidth, let view = node.view, let width = value(.length, .horizontal, of: node),
        abs(width - known) > 0.01
      else { continue }
      node.wrappingWidth = width
      update(view)
      hasChanged = true
    }
    return hasChanged
  }

  func isSolved(_ view: UIView) -> Bool { view === measured || view.madeLayoutState?.isPlacedByFrame == false }

  func value(_ quantity: Quantity, _ axis: Axis, of node: Node) -> CGFloat? {
    node[quantity, axis].map { CGFloat(solver.value(of: $0)) }
  }

  func existingNode(of item: any LayoutItem) -> Node? {
    // A new object can have the address of one that has gone.
    places[ObjectIdentifier(item)].flatMap { $0.view != nil || $0.guide != nil ? $0 : nil }
  }

  func node(of item: any LayoutItem) -> Node {
    if let known = existingNode(of: item) { return known }
    let node = Node()
    node.view = item as? UIView
    node.guide = node.view == nil ? item as? UILayoutGuide : nil
    places[ObjectIdentifier(item)] = node
    nodes.append(node)
    return node
  }

  func variable(_ quantity: Quantity, _ axis: Axis, of item: any LayoutItem) -> LinearSum {
    let (node, index) = (node(of: item), 2 * quantity.rawValue + axis.rawValue)
    if let known = node.variables[index] { return LinearSum(terms: [Term(known)]) }
    // `layout.ambiguous`: sizes go to 0 before places do.
    let order = node.view?.tieOrder ?? (node.guide?.order ?? 0) << UIView.placeBits
    let zero = Strength(priority: quantity == .length ? -1 : quantity == .start ? -2 : -3, order: order + axis.rawValue)
    let variable = solver.addVariable(zero: zero, isNonNegative: quantity == .length || quantity == .content)
    node.variables[index] = variable
    pin(node, at: index)
    return LinearSum(terms: [Term(variable)])
  }

  @discardableResult
  private func pin(_ node: Node) -> Bool {
    var hasChanged = false
    for index in node.variables.indices where pin(node, at: index) { hasChanged = true }
    return hasChanged
  }

  @discardableResult
  private func pin(_ node: Node, at index: Int) -> Bool {
    guard let variable = node.variables[index], let view = node.view, let quantity = Quantity(rawValue: index / 2)
    else { return false }
    let given = given(quantity, index % 2 == 0 ? .horizontal : .vertical, of: view).map { $0.isFinite ? Double($0) : 0 }
    switch (node.pins[index], given) {
    case (nil, nil): return false
    case (nil, let value?): node.pins[index] = solver.add(Equation([Term(variable)], .equal, value, .given))
    case (let marker?, let value?):
      guard abs((solver.equations[marker]?.target ?? value) - value) > 1e-9 else { return false }
      solver.update(marker, target: value, strength: .given)
    case (let marker?, nil):
      solver.remove(marker)
      node.pins[index] = nil
    }
    return true
  }

  /// Nil for what the solver is to find.
  private func given(_ quantity: Quantity, _ axis: Axis, of view: UIView) -> CGFloat? {
    switch quantity {
    case .start:
      isSolved(view) && view.superview != nil && view !== measured
        ? nil : view.layer.geometry.untransformedFrame.start(axis)
    case .length: isSolved(view) ? nil : view.layer.geometry.bounds.size[axis]
    case .content: view.listItems == nil ? nil : (view as? UIScrollView)?.contentSize[axis]
    case .offset: view.layer.geometry.bounds.start(axis)
    case .safeStart: view.safeAreaInsets.start(axis)
    case .safeEnd: view.safeAreaInsets.end(axis)
    case .marginStart: view.layoutMargins.start(axis)
    case .marginEnd: view.layoutMargins.end(axis)
    }
  }
}
