import TouchCatalog

/// What differs between size classes, gathered as the steps of a scene's `sizeClasses`.
struct NibVariations {
  /// By the key of a `<variation>`. Those under "default" undo the others.
  private var steps: [String: [JSON]] = [:]
  private var dropped = Set<String>()

  /// The more special classes come later, so that they win.
  var json: JSON? {
    guard !steps.isEmpty else { return nil }
    let rank = { (key: String) in (key.count { $0 == "=" }, key) }
    return .array(
      steps.sorted { rank($0.key) < rank($1.key) }.map { key, steps in
        let side = { (name: String) -> JSON? in
          ["compact", "regular"].first { (size: String) in key.contains("\(name)Class=\(size)") }.map {
            JSON.string($0)
          }
        }
        return .object([("width", side("width")), ("height", side("height")), ("do", .array(steps))])
      })
  }

  /// Whether some size class installs a view or constraint.
  func isEverUsed(_ element: Element, in holder: Element) -> Bool {
    let marks = Self.marks(of: element, in: holder)
    return !marks.contains { $0.key == "default" && !$0.isInstalled } || marks.contains(where: \.isInstalled)
  }

  func concerns(_ element: Element, in holder: Element) -> Bool {
    !Self.marks(of: element, in: holder).isEmpty || !element.variations.isEmpty
  }

  func isDropped(_ id: String?) -> Bool { id.map(dropped.contains) ?? false }

  mutating func drop(_ view: Element) {
    dropped.formUnion(([view] + view.descendants).compactMap { $0["id"] })
  }

  /// Takes in a constraint, or a view, which is hidden where it is not installed.
  mutating func add(_ element: Element, in holder: Element?, as id: String) {
    let isView = element.tag != "constraint"
    let isHidden = element["hidden"] == "YES"
    let marks = holder.map { Self.marks(of: element, in: $0) } ?? []
    let installed = { (isInstalled: Bool) in JSON.bool(isView ? isHidden || !isInstalled : isInstalled) }
    set(
      "\(id).\(isView ? "isHidden" : "isActive")", usually: installed(true),
      marks.map { ($0.key, installed($0.isInstalled)) })

    let names: [(attribute: String, key: String, usual: JSON, type: ValueType)] =
      !isView
      ? [("constant", "constant", .number(0), .number())]
      : [("hidden", "isHidden", .bool(false), .bool)]
        + (element.tag != "stackView"
          ? []
          : ["spacing", "axis", "distribution", "alignment"].compactMap { name in
            ClassDescriptor.stackView[.named(name)].map {
              (name, name, name == "spacing" ? .number(0) : .string(name == "axis" ? "horizontal" : "fill"), $0.type)
            }
          })
    for (attribute, key, usual, type) in names {
      let values = element.variations.compactMap { variation in
        variation.value(of: attribute, as: type).map { (variation["key"] ?? "", $0) }
      }
      set("\(id).\(key)", usually: element.value(of: attribute, as: type) ?? usual, values)
    }
  }

  private mutating func set(_ path: String, usually usual: JSON, _ values: [(key: String, value: JSON)]) {
    guard !values.isEmpty else { return }
    for (key, value) in (values.contains { $0.key == "default" } ? [] : [("default", usual)]) + values {
      steps[key, default: []].append(.object([("set", .string(path)), ("to", value)]))
    }
  }

  private static func marks(of element: Element, in holder: Element) -> [(key: String, isInstalled: Bool)] {
    holder.variations.flatMap { variation in
      variation.items(in: "mask").filter { $0["reference"] == element["id"] }.map {
        (variation["key"] ?? "", $0.tag == "include")
      }
    }
  }
}

extension Element {
  fileprivate var variations: [Element] { children.filter { $0.tag == "variation" } }
}
