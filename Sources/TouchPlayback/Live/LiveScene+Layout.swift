import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

extension LiveScene {
  /// Gives a view these constraints, in place of those that it was given before.
  func install(_ specs: [ConstraintSpec], on owner: LiveObject) {
    NSLayoutConstraint.deactivate(owner.constraints.map(\.made))
    owner.constraints = specs.compactMap { spec in
      guard let first = item(spec.first, for: owner) else { return nil }
      let constraint = NSLayoutConstraint(
        item: first, attribute: spec.first.attribute, relatedBy: spec.relation,
        toItem: spec.second.flatMap { item($0, for: owner) },
        attribute: spec.second?.attribute ?? .notAnAttribute, multiplier: spec.multiplier, constant: spec.constant)
      constraint.priority = UILayoutPriority(Float(spec.priority))
      constraint.identifier = spec.id
      if scene.can.editObjects { constraint.order = spec.offset }
      constraint.isActive = true
      if case .noCommonAncestor = world.fault {
        world.fault = nil
        problem = problem ?? Problem(.noCommonAncestor(spec.text), at: spec.offset)
      }
      if let id = spec.id {
        owner.scope.objects[id] = LiveObject(
          id: owner.scope.prefix + id, objectClass: .constraint, instance: constraint, scope: owner.scope)
      }
      return (spec, constraint)
    }
  }

  /// Has a stack arrange all of its subviews, or with no axis none.
  func arrange(_ object: LiveObject) {
    guard let stack = object.view as? UIStackView else { return }
    guard let axis = object[.axis]?.name else {
      for view in stack.arrangedSubviews.reversed() {
        stack.removeArrangedSubview(view)
        view.translatesAutoresizingMaskIntoConstraints = true
      }
      return
    }
    enterLayout(object)
    stack.axis = axis == "vertical" ? .vertical : .horizontal
    let arranged = Set(stack.arrangedSubviews.map(ObjectIdentifier.init))
    for view in stack.subviews where !arranged.contains(ObjectIdentifier(view)) { stack.addArrangedSubview(view) }
  }

  /// A subview with no frame is placed by constraints, once anything of Auto Layout concerns it. Until then it has no size.
  func enterLayout(_ object: LiveObject) {
    guard let view = object.view, let offset = object.offset else { return }
    view.layoutState.order = offset
    if object.isSubview, object[.frame] == nil { view.translatesAutoresizingMaskIntoConstraints = false }
  }

  func applySizeClasses() {
    for entry in scene.sizeClasses where entry.applies(to: world.device) { runFromCallback(entry.steps, in: scope) }
  }

  /// The object in whose `constraints` one was written, and its place there. Nil for one that Swift code made.
  package func origin(of constraint: NSLayoutConstraint) -> (owner: LiveObject, place: Int)? {
    let near = constraint.views.flatMap(\.lineage).compactMap { object($0.id) }
    return (near + scope.objects.values).lazy.compactMap { owner in
      owner.constraints.firstIndex { $0.made === constraint }.map { (owner, $0) }
    }.first
  }

  private func item(_ side: ConstraintSpec.Side, for owner: LiveObject) -> (any LayoutItem)? {
    guard let object = named(side.view, by: owner), let view = object.view else { return nil }
    enterLayout(object)
    return side.guide.map(view.guide) ?? view
  }
}
