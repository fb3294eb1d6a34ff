import Foundation
import TouchCatalog

/// Where a scene's objects come from: its own text, or a user's Swift code.
package protocol SceneSource: Sendable {
  var can: Abilities { get }
  /// What an id or a path names.
  /// - Parameter template: The cell template from within which the name is used.
  func referent(of name: String, within template: Int?, in scene: Scene) -> Scene.Referent?
  /// What a property was given before any edit, if the scene's text does not say and that is not its default.
  func value(of property: Property, of name: String) -> JSON?
}

/// What can be done with a scene. Code asks this, and never which kind of source it has.
package struct Abilities: OptionSet, Sendable {
  package let rawValue: Int

  package init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// Whether the text holds the objects, so that they can be added, moved, deleted and saved, and `--set` reaches them.
  package var editObjects: Bool { contains(.editObjects) }
  /// Whether the body of an override or of a delegate's method can be changed, and so a fix to it tried.
  package var rewriteMethods: Bool { contains(.rewriteMethods) }
  /// Whether every action and animation is declared, so that one that is not there does not exist.
  package var listEverything: Bool { contains(.listEverything) }
  /// Whether the objects can be made again, for a replay.
  package var copy: Bool { contains(.copy) }

  package static let editObjects = Abilities(rawValue: 1)
  package static let rewriteMethods = Abilities(rawValue: 2)
  package static let listEverything = Abilities(rawValue: 4)
  package static let copy = Abilities(rawValue: 8)
}

/// The source of a scene whose text describes its objects.
package struct TextSource: SceneSource {
  package let can: Abilities = [.editObjects, .rewriteMethods, .listEverything, .copy]

  package init() {}

  package func referent(of name: String, within template: Int?, in scene: Scene) -> Scene.Referent? {
    scene.describedReferent(of: name, within: template)
  }

  package func value(of _: Property, of _: String) -> JSON? { nil }
}

extension Scene {
  package var can: Abilities { origin.can }

  /// A scene whose text will hold only the edits to its objects, as `setup` steps.
  package init(origin: any SceneSource, title: String, screen: CGSize) {
    let size = JSON.numbers([screen.width, screen.height])
    let source = SourceText(name: title, text: JSON.object([("title", .string(title)), ("screen", size)]).text)
    self = (try? Scene(source: source, origin: origin)) ?? Scene(source: source, json: .object([]), origin: origin)
  }
}
