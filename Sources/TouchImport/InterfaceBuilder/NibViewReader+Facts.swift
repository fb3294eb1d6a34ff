import TouchScenes

extension NibViewReader {
  func recordFacts(of element: Element, as id: String, title: String? = nil) {
    let outlets = outletsByTarget[element["id"] ?? ""] ?? []
    let className =
      element["customClass"]
      ?? (element["key"] == "contentView" ? "ContentView" : element.tag.replacing("pongPress", with: "longPress"))
    let name =
      element["userLabel"] ?? outlets.first.map { Self.words($0.name) } ?? title ?? element["reuseIdentifier"]
      ?? Self.words(className)
    var object = DesignFacts.Object(key: element["id"] ?? id, line: element.line, name: String(name.prefix(60)))
    object.customClass = element["customClass"]
    object.outlets = outlets
    object.hasSegue =
      element.tag.hasSuffix("ViewCell")
      && element.items(in: "connections").contains { $0.tag == "segue" && $0["trigger"] == nil }
    facts.objects[id] = object
  }

  /// `payButton` as "Pay Button".
  private static func words(_ name: String) -> String {
    zip(" " + name, name).map { before, letter in
      before == " " ? letter.uppercased() : (letter.isUppercase && before.isLowercase ? " " : "") + String(letter)
    }.joined()
  }
}
