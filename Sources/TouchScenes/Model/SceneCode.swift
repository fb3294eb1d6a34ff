import Foundation

/// Swift code that makes a scene's objects. The scene's text then holds only the edits to them, as `setup` steps.
package protocol SceneCode: Sendable {
  /// Nil if the code has made nothing of that name.
  func objectClass(of name: String) -> ObjectClass?
  /// What the code gave a property, if that is not its default.
  func value(of property: Property, of name: String) -> JSON?
}

extension Property {
  /// Whether it stands for something that Swift code does in its own way, and so cannot be set on its objects.
  package var isOfScenesOnly: Bool {
    [.className, .address, .implements, .presentedBy, .actions, .rows, .rowHeight, .columns, .moves, .steps].contains(
      self)
  }
}

extension Scene {
  /// The scene of some code, with no edits yet.
  package init(code: any SceneCode, title: String, screen: CGSize) {
    let size = JSON.numbers([screen.width, screen.height])
    let source = SourceText(name: title, text: JSON.object([("title", .string(title)), ("screen", size)]).text)
    self = (try? Scene(source: source, code: code)) ?? Scene(source: source, json: .object([]), code: code)
  }
}
