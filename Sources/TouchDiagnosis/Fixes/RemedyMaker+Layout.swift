import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchTrace

/// Follows a wrong frame to the constraints that give it, and changes those.
extension RemedyMaker {
  typealias Axis = NSLayoutConstraint.Axis
  private typealias Side = ConstraintSpec.Side
  private typealias Attribute = NSLayoutConstraint.Attribute

  private static let mostRewritten = 4

  private var layout: AutoLayout { player.world.layout }

  // MARK: A view with no size

  /// Nil unless constraints have left the culprit with no width or height.
  var reasonForNoSize: Phrase? {
    guard let (view, axis) = emptyView else { return nil }
    let side = axis == .vertical ? Phrase(en: "high", zh: "高度") : Phrase(en: "wide", zh: "宽度")
    guard layout.ambiguities(of: view).contains(.length(axis)) else {
      let reasons = layout.reasons(for: axis.length, of: view).list
      return reasons.en.isEmpty
        ? nil
        : Phrase(en: "It is 0 pt \(side.en) because of \(reasons.en).", zh: "它的\(side.zh)为 0，是由 \(reasons.zh) 决定的。")
    }
    let pinned = view.constraintsOnIt.filter { !$0.views.contains { $0 !== view && $0.isDescendant(of: view) } }
      .map { $0.first === view ? $0.firstAttribute : $0.secondAttribute }.filter { $0.axis == axis && !$0.isSize }.map(
        \.share)
    let loose = pinned.contains(0) ? axis.end : pinned.contains(1) ? axis.start : axis.length
    let name = loose.isSize ? loose.name : loose.name + (axis == .horizontal ? " edge" : "")
    return Phrase(
      en: "\(view.id) is 0 pt \(side.en) because nothing fixes its \(name).",
      zh: "\(view.id) 的\(side.zh)为 0，因为没有约束确定它的 \(loose.name)。")
  }

  var givingSize: [Remedy] {
    guard let (view, axis) = emptyView else { return [] }
    let shown = view.subviews.filter { !$0.isHidden }
    let (first, last) = (
      shown.min { $0.frame.start(axis) < $1.frame.start(axis) }, shown.max { $0.frame.end(axis) < $1.frame.end(axis) }
    )
    var additions: [ConstraintSpec] = []
    if let first, let last {
      // The gap at the far edge mirrors the one that is there already.
      let (child, edge, gap) =
        last.frame.end(axis) > 0
        ? (last, axis.end, -max(first.frame.start(axis), 0)) : (first, axis.start, -last.frame.end(axis))
      additions.append(
        ConstraintSpec(Side(child.id.path, nil, edge), .equal, Side(view.id.path, nil, edge), constant: gap))
    }
    let needed = last.map { max($0.frame.end(axis), $0.frame.size[axis]) } ?? 44
    additions.append(
      ConstraintSpec(
        Side(view.id.path, nil, axis.length), last == nil ? .greaterThanOrEqual : .equal, nil, constant: needed))
    let deciding =
      layout.ambiguities(of: view).contains(.length(axis)) ? [] : layout.reasons(for: axis.length, of: view).constraints
    return raisingOverruled(of: view, on: axis) + additions.flatMap { adding($0, over: deciding) }
  }

  private var emptyView: (UIView, Axis)? {
    guard let view, !view.translatesAutoresizingMaskIntoConstraints, view.bounds.isEmpty else { return nil }
    return (view, view.bounds.height > 0 ? .horizontal : .vertical)
  }

  // MARK: A view that sticks out of the culprit

  var reasonForOverhang: Phrase? {
    guard let (child, parent, edge, distance) = overhang,
      case let reasons = layout.reasons(for: edge, of: child, in: parent).list, !reasons.en.isEmpty
    else { return nil }
    let points = Double(distance).trimmed(1)
    return Phrase(
      en:
        "The \(edge.name) of \(child.id) is \(points) pt past that of \(parent.id), which follows from \(reasons.en).",
      zh: "\(child.id) 的 \(edge.name) 超出 \(parent.id) \(points) pt，这是由 \(reasons.zh) 决定的。")
  }

  var keepingInside: [Remedy] {
    guard let (child, parent, edge, _) = overhang else { return [] }
    let holder = child.lineage.first { $0.controller != nil }
    let frame =
      parent is UIWindow || parent.controller != nil || parent.subject.role.isOfUIKit
      ? holder.map { Side($0.id.path, .safeArea, edge) } : nil
    let limit = ConstraintSpec(
      Side(child.id.path, nil, edge), edge.share == 1 ? .lessThanOrEqual : .greaterThanOrEqual,
      frame ?? Side(parent.id.path, nil, edge))
    return raisingOverruled(of: child, on: edge.axis)
      + adding(limit, over: layout.reasons(for: edge, of: child, in: parent).constraints)
  }

  /// The outermost view on the way to the target that reaches past the culprit, if constraints have a part in that.
  private var overhang: (child: UIView, parent: UIView, edge: Attribute, distance: CGFloat)? {
    guard let parent = view, !(parent is UIScrollView),
      let way = view(target)?.lineage.prefix(while: { $0 !== parent }),
      (way + [parent]).contains(where: { !$0.translatesAutoresizingMaskIntoConstraints })
    else { return nil }
    let local = point.applying(parent.toScreen(in: .model).inverted())
    let bounds = parent.bounds
    let edge: Attribute =
      local.y >= bounds.maxY ? .bottom : local.y < bounds.minY ? .top : local.x >= bounds.maxX ? .trailing : .leading
    return way.reversed().lazy.map { child in
      let box = child.convert(child.bounds, to: parent)
      return (
        child, parent, edge,
        edge.share == 1 ? box.end(edge.axis) - bounds.end(edge.axis) : bounds.start(edge.axis) - box.start(edge.axis)
      )
    }.first { $0.3 > 0.5 }
  }

  // MARK: A scroll view whose content is too short

  func reasonForShortContent(on axis: Axis) -> Phrase? {
    guard let view, isContentConstrained(on: axis) else { return nil }
    guard !layout.ambiguities(of: view).contains(.content(axis)) else {
      return Phrase(
        en: "No constraint ties its content's \(axis.end.name) to a view inside it.",
        zh: "没有约束把内容的 \(axis.end.name) 关联到内部的视图。")
    }
    let reasons = layout.reasons(for: axis.length, of: view.guide(.content)).list
    return reasons.en.isEmpty
      ? nil : Phrase(en: "The content's size follows from \(reasons.en).", zh: "内容的尺寸是由 \(reasons.zh) 决定的。")
  }

  func isContentConstrained(on axis: Axis) -> Bool { view.map { layout.givesContentSize(of: $0, on: axis) } ?? false }

  func lengtheningContent(on axis: Axis) -> [Remedy] {
    guard let view, isContentConstrained(on: axis),
      let last = view.subviews.max(by: { $0.frame.end(axis) < $1.frame.end(axis) })
    else { return [] }
    let ties = layout.reasons(for: axis.length, of: view.guide(.content)).constraints.filter {
      $0.firstAttribute == axis.length
    }
    let pin = { (inner: UIView, outer: Side) in ConstraintSpec(Side(inner.id.path, nil, axis.end), .equal, outer) }
    let inner = last.subviews.max { $0.frame.end(axis) < $1.frame.end(axis) }.map {
      pin($0, Side(last.id.path, nil, axis.end))
    }
    return ties.prefix(Self.mostRewritten).map { tie in editing([(tie, { $0.relation = .greaterThanOrEqual })]) }
      + [editing([], adding: pin(last, Side(view.id.path, .content, axis.end)))]
      + (inner.map { adding($0, over: ties) } ?? [])
  }

  // MARK: A view under a bar

  func pinningToSafeArea(of screen: UIView) -> [Remedy] {
    let way = view(target)?.lineage.prefix { $0 !== screen } ?? []
    let edge: Attribute = view is UITabBar ? .bottom : .top
    let pins = screen.constraints.filter { constraint in
      (constraint.first === screen
        ? constraint.firstAttribute : constraint.second === screen ? constraint.secondAttribute : nil) == edge
        && constraint.views.contains { pinned in way.contains { $0 === pinned } }
    }
    return pins.map { pin in
      editing([(pin, { if pin.first === screen { $0.first.guide = .safeArea } else { $0.second?.guide = .safeArea } })])
    }
  }

  // MARK: Changing constraints

  /// A constraint that would have helped may be there already, and too weak.
  private func raisingOverruled(of view: UIView, on axis: Axis) -> [Remedy] {
    view.constraintsOnIt.filter { $0.firstAttribute.axis == axis && $0.priority.rawValue < 999 && layout.isBroken($0) }
      .prefix(Self.mostRewritten)
      .map { editing([($0, { $0.priority = 999 })]) }
  }

  /// The new constraint alone if nothing required is in its way, and else with one of those made to give way.
  private func adding(_ spec: ConstraintSpec, over deciding: [NSLayoutConstraint]) -> [Remedy] {
    let required = deciding.filter { $0.priority == .required }
    let own = view(ObjectID(spec.first.view))
    // A parent's fixed size is the likeliest mistake, and then the distance at which the view itself is held.
    let rank = { (constraint: NSLayoutConstraint) in
      constraint.firstAttribute.isSize
        ? (constraint.first === view && constraint.second == nil ? 0 : 3)
        : constraint.views.contains { $0 === own } ? 1 : 2
    }
    let ranked = required.sorted { rank($0) < rank($1) }
    let yielding = ranked.prefix(ranked.count { rank($0) < 2 }.clamped(1, Self.mostRewritten)).map {
      editing([($0, { $0.priority = 749 })], adding: spec)
    }
    return (required.count < deciding.count || deciding.isEmpty ? [editing([], adding: spec)] : []) + yielding
  }

  /// Empty if one of the constraints was made by Swift code, which no replay can rewrite.
  private func editing(
    _ edits: [(NSLayoutConstraint, (inout ConstraintSpec) -> Void)], adding added: ConstraintSpec? = nil
  ) -> Remedy {
    var lists: [(owner: LiveObject, specs: [ConstraintSpec])] = []
    let place = { (owner: LiveObject) in
      if !lists.contains(where: { $0.owner === owner }) { lists.append((owner, owner.constraints.map(\.spec))) }
      return lists.firstIndex { $0.owner === owner } ?? 0
    }
    var swift: [String] = []
    for (constraint, edit) in edits {
      guard let (owner, index) = player.live.origin(of: constraint), case let list = place(owner) else {
        return Remedy([])
      }
      let old = lists[list].specs[index]
      edit(&lists[list].specs[index])
      let new = lists[list].specs[index]
      if let id = old.id, added == nil, new.priority != old.priority {
        return set(.priority, .number(new.priority), of: ObjectID(id))
      }
      swift += new.swift + ["// in place of \(old.text)"]
    }
    if let added, let owner = player.live.object(added.first.view), case let list = place(owner) {
      lists[list].specs.append(added)
      swift += added.swift
    }
    return Remedy(
      lists.map { Assignment(ObjectID($0.owner.id), .constraints, .strings($0.specs.map(\.text))) },
      swift: Fix.oneLine(swift))
  }
}
