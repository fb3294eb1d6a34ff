extension Array where Element: AnyObject {
  /// Each object once, in the order of first appearance.
  var uniqued: [Element] {
    guard count > 1 else { return self }
    var seen = Set<ObjectIdentifier>()
    return filter { seen.insert(ObjectIdentifier($0)).inserted }
  }

  /// By identity, which is far cheaper than an `NSObject`'s equality.
  func holds(_ object: Element) -> Bool { contains { $0 === object } }
}
