import Foundation
import TouchGraphics
import TouchTrace

/// Constraints that conflict, or that leave something open.
package struct LayoutProblem: Sendable {
  package let view: ObjectID
  package let rule: Rule
  package let sentence: Phrase
}

/// Something about a view that no constraint decides.
package enum Ambiguity: Equatable, Sendable {
  case place(NSLayoutConstraint.Axis)
  case length(NSLayoutConstraint.Axis)
  case content(NSLayoutConstraint.Axis)

  fileprivate var axis: NSLayoutConstraint.Axis {
    switch self {
    case .place(let axis), .length(let axis), .content(let axis): axis
    }
  }

  package var name: Phrase {
    switch self {
    case .place(let axis):
      axis == .horizontal ? Phrase(en: "x position", zh: "水平位置") : Phrase(en: "y position", zh: "垂直位置")
    case .length(let axis): axis == .horizontal ? Phrase(en: "width", zh: "宽度") : Phrase(en: "height", zh: "高度")
    case .content(let axis):
      axis == .horizontal ? Phrase(en: "content width", zh: "内容宽度") : Phrase(en: "content height", zh: "内容高度")
    }
  }
}

extension AutoLayout {
  private static let mostNamed = 8

  /// Those of the views that are in a window.
  package var problems: [LayoutProblem] {
    let views = system.nodes.compactMap(\.view).filter { $0.window != nil }.sorted {
      $0.layoutState.order < $1.layoutState.order
    }
    return conflicts + views.compactMap(ambiguity)
  }

  package var conflicts: [LayoutProblem] {
    guard !system.solver.broken.isEmpty else { return [] }
    let names = markerNames
    return system.solver.broken.sorted { $0.key < $1.key }.compactMap { marker, rivals in
      guard let (name, view) = names[marker], view.window != nil else { return nil }
      let others = Self.list(rivals.compactMap { names[$0]?.name })
      let sentence =
        others.en.isEmpty
        ? Phrase(en: "\(name.en) is broken, since no size can be negative.", zh: "\(name.zh) 被打破，因为尺寸不能为负。")
        : Phrase(
          en: "\(name.en) is broken, since it conflicts with \(others.en).", zh: "\(name.zh) 被打破，因为它与 \(others.zh) 冲突。")
      return LayoutProblem(view: view.id, rule: .layoutConflict, sentence: sentence)
    }
  }

  package func isBroken(_ constraint: NSLayoutConstraint) -> Bool {
    system.entries[ObjectIdentifier(constraint)]?.markers.contains(where: system.solver.isUnmet) ?? false
  }

  package func givesContentSize(of view: UIView, on axis: NSLayoutConstraint.Axis) -> Bool {
    view.listItems == nil && system.existingNode(of: view)?[.content, axis] != nil
  }

  package func ambiguities(of view: UIView) -> [Ambiguity] {
    solveIfEdited()
    guard let node = system.existingNode(of: view) else { return [] }
    let open = knownAmbiguities ?? system.solver.ambiguousVariables()
    knownAmbiguities = open
    // How a stack shares out its length, and where it keeps a hidden view, is settled by its own rules.
    let stack = view.madeLayoutState?.arrangement == nil ? nil : view.superview as? UIStackView
    guard stack == nil || !view.isHidden else { return [] }
    let scrolls = view is UIScrollView
    return NSLayoutConstraint.Axis.allCases.flatMap { axis in
      let kinds: [(LayoutSystem.Quantity, Ambiguity)] =
        (stack?.axis == axis ? [] : [(.length, .length(axis)), (.start, .place(axis))])
        + (scrolls ? [(.content, .content(axis))] : [])
      return kinds.filter { node[$0.0, axis].map(open.contains) == true }.map(\.1)
    }
  }

  package func ambiguity(of view: UIView) -> LayoutProblem? {
    let all = ambiguities(of: view)
    let open = all.map(\.name)
    guard !open.isEmpty else { return nil }
    let what = Phrase(en: open.map(\.en).joined(separator: " or "), zh: open.map(\.zh).joined(separator: "、"))
    let own = Self.list(
      view.constraintsOnIt.filter { all.map(\.axis).contains($0.firstAttribute.axis) }.map {
        Phrase(verbatim: "“\($0.summary)”")
      })
    let sentence = Phrase(en: "Nothing decides the \(what.en) of \(view.id).", zh: "没有约束能确定 \(view.id) 的\(what.zh)。")
      .then(
        own.en.isEmpty
          ? Phrase(en: "It has no constraint in that direction.", zh: "它在那个方向上没有约束。")
          : Phrase(en: "In that direction it has only \(own.en).", zh: "它在那个方向上只有 \(own.zh)。"))
    return LayoutProblem(view: view.id, rule: .layoutAmbiguous, sentence: sentence)
  }

  /// What decides an attribute of a view, or its distance from the same attribute of an ancestor.
  package func reasons(for attribute: NSLayoutConstraint.Attribute, of item: any LayoutItem, in ancestor: UIView? = nil)
    -> (
      constraints: [NSLayoutConstraint], list: Phrase
    )
  {
    guard let space = ancestor ?? item.layoutOwner else { return ([], Phrase(verbatim: "")) }
    var sum = system.sum(attribute, of: item, in: space)
    if let ancestor { sum = sum - system.sum(attribute, of: ancestor, in: ancestor) }
    system.solver.solve()
    let (markers, names) = (system.solver.reasons(for: sum.terms), markerNames)
    let constraints = system.entries.values.filter { $0.markers.contains(where: markers.contains) }.compactMap {
      $0.source as? NSLayoutConstraint
    }
    return (constraints.sorted { $0.order < $1.order }, Self.list(markers.compactMap { names[$0]?.name }))
  }

  private var markerNames: [Int: (name: Phrase, view: UIView)] {
    var names: [Int: (name: Phrase, view: UIView)] = [:]
    for entry in system.entries.values {
      if let constraint = entry.source as? NSLayoutConstraint, let view = constraint.views.first {
        for marker in entry.markers { names[marker] = (Phrase(verbatim: "“\(constraint.summary)”"), view) }
      } else if let view = entry.source as? UIView {
        let name =
          view is UIStackView
          ? Phrase(en: "the arrangement of \(view.id)", zh: "\(view.id) 的排列")
          : Phrase(en: "the intrinsic size of \(view.id)", zh: "\(view.id) 的固有尺寸")
        for marker in entry.markers { names[marker] = (name, view) }
      }
    }
    for node in system.nodes {
      guard let view = node.view else { continue }
      for (index, marker) in node.pins {
        let name =
          switch LayoutSystem.Quantity(rawValue: index / 2) {
          case .safeStart, .safeEnd: Phrase(en: "the safe area of \(view.id)", zh: "\(view.id) 的安全区域")
          case .marginStart, .marginEnd: Phrase(en: "the margins of \(view.id)", zh: "\(view.id) 的边距")
          default: Phrase(en: "the frame of \(view.id)", zh: "\(view.id) 的 frame")
          }
        names[marker] = (name, view)
      }
    }
    return names
  }

  private static func list(_ names: [Phrase]) -> Phrase {
    var seen = Set<Phrase>()
    let all = names.filter { seen.insert($0).inserted }
    let shown = all.prefix(mostNamed) + (all.count > mostNamed ? [Phrase(verbatim: "…")] : [])
    return Phrase(en: shown.map(\.en).joined(separator: ", "), zh: shown.map(\.zh).joined(separator: "、"))
  }
}
