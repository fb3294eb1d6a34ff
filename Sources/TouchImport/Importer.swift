import Foundation
import TouchScenes

/// One screen of a file.
package struct LoadedScreen {
  /// The name by which it can be chosen, if the file has several.
  package let choice: String?
  package var scene: Scene
  /// Nil unless it is of a storyboard or xib.
  package var facts: DesignFacts?
}

/// Turns view dumps, storyboards and xibs into the text of a scene.
package enum Importer {
  package enum Format: Sendable { case scene, dump, interfaceBuilder }

  /// By content, whatever the file is called.
  package static func format(of source: SourceText) -> Format {
    guard let first = source.firstByteAfterComments else {
      return DumpReader.looksLikeDump(source) ? .dump : .scene
    }
    if first == UInt8(ascii: "{") { return .scene }
    let head = String(decoding: source.bytes.prefix(2000), as: UTF8.self)
    if first == UInt8(ascii: "<"), ["<?xml", "<document", "<archive", "<!DOCTYPE"].contains(where: head.contains) {
      return .interfaceBuilder
    }
    return DumpReader.looksLikeDump(source) ? .dump : format(ofName: source.name) ?? .dump
  }

  /// What a file's extension says that it is.
  package static func format(ofName name: String) -> Format? {
    switch URL(filePath: name).pathExtension.lowercased() {
    case "json", "json5": .scene
    case "storyboard", "xib": .interfaceBuilder
    default: nil
    }
  }

  /// Nil for text that is none of the three, such as a report or a page that only quotes one.
  package static func confirmedFormat(of source: SourceText) -> Format? {
    let format = format(of: source)
    let isConfirmed =
      switch format {
      case .scene: source.firstByteAfterComments != nil
      case .interfaceBuilder:
        ["com.apple.InterfaceBuilder", "<document"].contains { source.bytes.prefix(2000).place(of: $0) != nil }
      case .dump: (try? DumpReader(source).read()) != nil
      }
    return isConfirmed ? format : nil
  }

  /// - Parameter choice: Which scene of a storyboard, or view of a xib: its name, id or number.
  package static func scene(from source: SourceText, choice: String? = nil) throws(SceneError) -> Scene {
    let screen: ImportedScreen
    switch format(of: source) {
    case .scene: return try Scene(source: source)
    case .dump:
      if !DumpReader.looksLikeDump(source), let start = source.bytes[...].place(of: "\n{") {
        throw SceneError(source: source, problems: [Problem(.textBeforeScene, at: start + 1)])
      }
      screen = try DumpReader(source).read()
    case .interfaceBuilder: screen = try NibDocument(source).screen(choice)
    }
    return try screen.scene(named: source.name)
  }

  /// Every screen that a file holds, each with the name by which it can be chosen.
  package static func scenes(in source: SourceText, only: String? = nil) throws(SceneError) -> [LoadedScreen] {
    guard format(of: source) == .interfaceBuilder else {
      return [LoadedScreen(choice: nil, scene: try scene(from: source))]
    }
    let document = try NibDocument(source)
    var scenes: [LoadedScreen] = []
    for choice in only.map({ [$0] }) ?? document.choices {
      var screen = try document.screen(choice)
      screen.notes.removeAll { if case .scenesLeftOut = $0 { true } else { false } }
      scenes.append(
        LoadedScreen(
          choice: only ?? (document.choices.count > 1 ? choice : nil), scene: try screen.scene(named: source.name),
          facts: screen.facts))
    }
    return scenes
  }
}
