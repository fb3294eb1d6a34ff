import TouchCatalog

extension Scene {
  /// Lists and groups that say nothing when they are empty.
  private static let needlessWhenEmpty: Set = [
    "subviews", "recognizers", "overrides", "animations", "scripts", "lesson",
  ]
  /// The keys that come last, in this order, since they are long.
  private static let lastKeys = ["root", "recognizers", "subviews", "windows", "animations", "lesson", "scripts"]

  /// The same scene in touchlab's own layout. One with comments is left as it is.
  package var tidied: Scene {
    hasComments ? self : (try? Scene(name: source.name, text: Self.tidy(json).formatted() + "\n")) ?? self
  }

  private static func tidy(_ value: JSON) -> JSON {
    if let elements = value.elements { return .array(elements.map(tidy)) }
    guard let entries = value.entries else { return value }
    let kept = entries.map { (key: $0.key, value: tidy($0.value)) }.filter {
      !needlessWhenEmpty.contains($0.key) || ($0.value.elements?.count ?? $0.value.entries?.count) != 0
    }
    let rank = { (key: String) in key == "id" ? -3 : key == "class" ? -2 : lastKeys.firstIndex(of: key) ?? -1 }
    return .object(kept.sorted { rank($0.key) < rank($1.key) }.map { ($0.key, $0.value) })
  }
}
