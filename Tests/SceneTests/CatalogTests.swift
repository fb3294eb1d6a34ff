import Testing
import TouchCatalog
import TouchPlayback
import TouchScenes

/// Holds every class of the catalog, so that a new one is tested by being listed.
@MainActor struct CatalogTests {
  private nonisolated static let classes = (Catalog.subviews + Catalog.recognizers).map(\.name)

  private func scene(with name: String) throws -> Scene {
    let list = Catalog.descriptor(named: name)?.isKind(of: .view) == true ? "subviews" : "recognizers"
    return try Scene(text: "{ root: { \(list): [{ id: 'it', class: '\(name)' }] } }")
  }

  @Test(arguments: classes) func aNewObjectHasTheDefaultsThatAreWrittenDown(name: String) throws {
    let player = Player(try scene(with: name))
    let object = try #require(player.live.object("it"))
    #expect(Catalog.descriptor(of: object.instance).name == name)
    // A frame, a list's content and a scroll view's own recognizers come from elsewhere.
    for key in object.objectClass.keys where key.isEditable && ![.frame, .contentSize].contains(key.property) {
      guard let written = key.defaultText, let value = key.get?(object.instance) else { continue }
      #expect(value.matches(try JSON(typed: written)), "\(key.property.name)")
    }
  }

  @Test(arguments: classes) func aSwitchThatIsSetReadsBackAndHasItsSwift(name: String) throws {
    let plain = try scene(with: name)
    for key in try #require(Catalog.descriptor(named: name)).keys where key.set != nil {
      guard case .bool = key.type else { continue }
      let flipped = key.defaultText != "true"
      let player = Player(try plain.setting("it.\(key.property.name)=\(flipped)"))
      #expect(player.live.read(key.property, of: try #require(player.live.object("it"))).bool == flipped)
      #expect(key.swift("it", .bool(flipped)) == ["it.\(key.property.name) = \(flipped)"])
    }
  }
}
