import Foundation
import TouchCatalog
import TouchKit
import TouchTrace

/// Constraints, stacks, intrinsic sizes and autoresizing.
extension NibViewReader {
  private static let maskNames = [
    ("flexibleMinX", "flexibleLeftMargin"), ("widthSizable", "flexibleWidth"), ("flexibleMaxX", "flexibleRightMargin"),
    ("flexibleMinY", "flexibleTopMargin"), ("heightSizable", "flexibleHeight"),
    ("flexibleMaxY", "flexibleBottomMargin"),
  ]
  /// The views whose content gives them a size, and those to which it gives only a height.
  private static let sizedTags: Set<String> = [
    "label", "button", "textField", "segmentedControl", "pageControl", "activityIndicatorView", "pickerView",
    "datePicker", "colorWell",
  ]
  private static let tallTags: Set<String> = ["progressView", "searchBar", "toolbar", "navigationBar", "tabBar"]

  /// To be called when every view has been made, since a constraint can name one that comes later.
  func readLayout(top: ImportedView, controller: Element?) {
    var sides: [String: ConstraintSpec.Side] = [:]
    for (element, view) in made {
      sides[element["id"] ?? ""] = ConstraintSpec.Side(view.id, nil, .notAnAttribute)
      for guide in element.children where guide.tag == "viewLayoutGuide" {
        let kinds: [String: UILayoutGuide.Kind] = [
          "contentLayoutGuide": .content, "frameLayoutGuide": .frame, "layoutMargins": .margins,
        ]
        sides[guide["id"] ?? ""] = ConstraintSpec.Side(view.id, kinds[guide["key"] ?? ""] ?? .safeArea, .notAnAttribute)
        if guide["key"] == "keyboard" { edgeGuides[guide["id"] ?? ""] = (view.id, .bottom) }
      }
    }
    for guide in controller?.items(in: "layoutGuides") ?? [] {
      edgeGuides[guide["id"] ?? ""] = (top.id, guide["type"] == "top" ? .top : .bottom)
    }

    var constrained = Set<String>()
    for (element, view) in made {
      let lines = element.items(in: "constraints").compactMap { constraint($0, in: element, of: view, sides: sides) }
      view[.constraints] = lines.isEmpty ? nil : .strings(lines.map(\.text))
      constrained.formUnion(lines.flatMap(\.views))
      if view.objectClass == .stackView { constrained.formUnion(view.subviews.map(\.id)) }
      if let inset = lines.lazy.compactMap({ self.safeInset(shownBy: $0, of: top) }).first {
        canvasTopInset = canvasTopInset ?? inset
      }
    }
    for (element, view) in made {
      // Interface Builder holds a view that has no constraints at its frame.
      view.isConstrained =
        view !== top && element["translatesAutoresizingMaskIntoConstraints"] == "NO" && element["fixedFrame"] != "YES"
        && constrained.contains(view.id)
      readSizing(of: element, into: view)
    }
    for (_, view) in made
    where view.subviews.contains(where: { $0[.autoresizingMask] != nil }) && view.isConstrained && !view.frame.isEmpty {
      view[.designSize] = .lengths([view.frame.width, view.frame.height])
    }
  }

  private func readSizing(of element: Element, into view: ImportedView) {
    if view.objectClass == .stackView {
      view[.axis] = .string(element["axis"] == "vertical" ? "vertical" : "horizontal")
      if element["spacingType"] == "standard" { view[.named("spacing")] = .number(8) }
    }
    if let margins = element.child(key: "layoutMargins") ?? element.child(key: "directionalLayoutMargins") {
      view[.layoutMargins] = .lengths(
        [["top"], ["left", "leading"], ["bottom"], ["right", "trailing"]].map {
          CGFloat($0.compactMap(margins.number).first ?? 0)
        })
      view[.named("isLayoutMarginsRelativeArrangement")] = .bool(true)
    }
    guard view.isConstrained else {
      let mask = element.child(key: "autoresizingMask")
      let names = Self.maskNames.filter { mask?[$0.0] == "YES" }.map(\.1)
      // Flexible right and bottom margins alone change nothing.
      if view[.autoresizingMask] == nil,
        names.contains(where: { !["flexibleRightMargin", "flexibleBottomMargin"].contains($0) })
      {
        view[.autoresizingMask] = .strings(names)
      }
      if element.child(key: "frame") == nil, !view.hasGuessedFrame { framelessCount += 1 }
      if element["misplaced"] == "YES" { stale.append(view.id) }
      return
    }
    let priorities = { (name: String, usual: Double) in
      ["horizontal", "vertical"].map { (element.number($0 + name + "Priority") ?? usual).clamped(1, 1000) }
    }
    var (hugging, resistance) = (priorities("Hugging", 250), priorities("CompressionResistance", 750))
    var size = storedIntrinsicSize(of: element, view)
    // Code may give a class of the app's own, or an image view, a size. The stored one fills in where constraints say nothing.
    if size == nil, element.child(key: "frame") != nil,
      element.tag == "imageView" || (element["customClass"] != nil && view.subviews.isEmpty && element.tag == "view")
    {
      size = [view.frame.width, view.frame.height]
      (hugging, resistance) = ([1, 1], [1, 1])
    }
    view[.intrinsicSize] = size.map(JSON.lengths)
    view[.contentHugging] = hugging == [250, 250] ? nil : .numbers(hugging)
    view[.compressionResistance] = resistance == [750, 750] ? nil : .numbers(resistance)
    view[.named("fontSize")] = element.child(key: "fontDescription")?.number("pointSize").flatMap {
      $0 == 17 ? nil : .number($0.clamped(1, 1000))
    }
  }

  /// Nil if it has none, or that of its class serves.
  private func storedIntrinsicSize(of element: Element, _ view: ImportedView) -> [CGFloat]? {
    let isSized =
      Self.sizedTags.contains(element.tag)
      || (element.tag == "imageView" && (element["image"] != nil || element.child(key: "image") != nil))
      || (element.tag == "textView" && element["scrollEnabled"] == "NO")
    let height = view.frame.height - (element.tag == "segmentedControl" ? 1 : 0)
    let stored: [CGFloat]? =
      element.child(key: "frame") == nil
      ? nil : isSized ? [view.frame.width, max(height, 0)] : Self.tallTags.contains(element.tag) ? [-1, height] : nil
    let placeholders = ["placeholderIntrinsicWidth", "placeholderIntrinsicHeight"]
    guard placeholders.contains(where: { element[$0] != nil }) else { return stored }
    // Interface Builder runs a designable class's own code, and stores the size that this gives.
    let least = element["customClass"] == nil ? [0, 0] : [view.frame.width, view.frame.height]
    return zip(placeholders, least).map { name, least in element.number(name).map { max(CGFloat($0), least) } ?? -1 }
  }

  private func constraint(
    _ element: Element, in holder: Element, of view: ImportedView, sides: [String: ConstraintSpec.Side]
  ) -> ConstraintSpec? {
    guard element.tag == "constraint", variations.isEverUsed(element, in: holder) else { return nil }
    let side = { (item: String?, name: String?) -> ConstraintSpec.Side? in
      guard let attribute = name.flatMap({ NSLayoutConstraint.Attribute(name: $0 == "baseline" ? "lastBaseline" : $0) })
      else { return nil }
      // The guides from before the safe area, and the keyboard's, reach from an edge of the view to that of its safe area.
      if let (owner, edge) = item.flatMap({ self.edgeGuides[$0] }), [.top, .bottom].contains(attribute) {
        return ConstraintSpec.Side(owner, attribute == edge ? nil : .safeArea, edge)
      }
      return (item.map { sides[$0] } ?? ConstraintSpec.Side(view.id, nil, attribute)).map {
        ConstraintSpec.Side($0.view, $0.guide, $0.guide == nil ? attribute : attribute.withoutMargins)
      }
    }
    let relation: NSLayoutConstraint.Relation =
      element["relation"] == "greaterThanOrEqual"
      ? .greaterThanOrEqual : element["relation"] == "lessThanOrEqual" ? .lessThanOrEqual : .equal
    let ratio = (element["multiplier"] ?? "1").split { ":/".contains($0) }.map {
      Double($0.trimmingCharacters(in: .whitespaces)) ?? .nan
    }
    let second = element["secondItem"].flatMap { side($0, element["secondAttribute"]) }
    var spec = side(element["firstItem"], element["firstAttribute"]).map {
      ConstraintSpec($0, relation, second, constant: element.number("constant") ?? 0)
    }
    spec?.multiplier = ratio.dropFirst().reduce(ratio.first ?? 1, /)
    spec?.priority = (element.number("priority") ?? 1000).clamped(1, 1000)
    guard var spec, (second == nil) == (element["secondItem"] == nil),
      element["constant"] == nil || element.number("constant") != nil,
      (try? ConstraintSpec(parsing: spec.text)) != nil
    else {
      // A constraint to a view that no size class installs goes with that view.
      if ![element["firstItem"], element["secondItem"]].contains(where: variations.isDropped) {
        notes.append(.leftOut(["constraint " + (element["id"] ?? "")], of: view.id))
      }
      return nil
    }
    let key = element["id"] ?? ""
    if outletNames[key] != nil || element["identifier"] != nil || variations.concerns(element, in: holder) {
      spec.id = ids.make(className: "Constraint", preferred: outletNames[key] ?? element["identifier"])
      spec.id.map { variations.add(element, in: holder, as: $0) }
    }
    for id in spec.views where id != view.id || spec.second == nil {
      facts.objects[id]?.constraintOutlets += outletsByTarget[key] ?? []
      if element["placeholder"] == "YES" { facts.objects[id]?.hasPlaceholder = true }
    }
    return spec
  }

  /// How high the status bar of the canvas was, going by a view that is pinned to it.
  private func safeInset(shownBy spec: ConstraintSpec, of top: ImportedView) -> CGFloat? {
    let edge = ConstraintSpec.Side(top.id, .safeArea, .top)
    guard spec.relation == .equal, spec.priority == 1000, spec.multiplier == 1, let second = spec.second,
      [spec.first, second].contains(edge),
      case let other = spec.first == edge ? second : spec.first, other.guide == nil, other.attribute == .top,
      let view = top.subviews.first(where: { $0.id == other.view }), !view.frame.isEmpty
    else { return nil }
    let inset = view.frame.minY - (spec.first == edge ? -spec.constant : spec.constant)
    return (0...160).contains(inset) ? inset : nil
  }
}
