import Foundation
import TouchCatalog
import TouchKit
import TouchTrace

/// A view, controller, recognizer or animation of a scene.
package struct SceneObject: Sendable {
  package internal(set) var id: String
  package let objectClass: ClassDescriptor
  /// In the order of its class's keys.
  package internal(set) var settings: [Setting] = []
  /// The object in whose `subviews`, `recognizers` or other key it stands.
  package let parent: Int?
  /// The cell template that it is, or is part of. Its id is then each item's own.
  package internal(set) var template: Int?
  /// Its text in the file. A built-in object that the file does not mention has none.
  package let json: JSON?
  let level: Int

  /// The setting of a property, which may be inside a group.
  package func setting(_ property: Property) -> Setting? {
    guard let group = property.group else { return settings.first { $0.property == property } }
    guard case .group(let members) = self[group] else { return nil }
    return members.first { $0.property == property }
  }

  package subscript(property: Property) -> Value? { setting(property)?.value }
}

/// What `why` must answer about a view, or about the calls of a script.
package struct Question: Sendable {
  /// Nil for a question about a script.
  package let view: String?
  package let script: Script?
  package let wanted: [Expectation]
  package let unwanted: [Expectation]
  package let within: Double?
  package let point: CGPoint?
  package let time: Double
  package let blockers: [String]
  package let rules: [Rule]
  package let offset: Int
}

/// An entry of `sizeClasses`: steps that run whenever the screen is of these classes.
package struct SizeClassSteps: Sendable {
  /// Nil is either class.
  let isWide: Bool?
  let isTall: Bool?
  package let steps: [Step]

  package func applies(to device: Device) -> Bool {
    (isWide == nil || isWide == device.sizeClasses?.isWide) && (isTall == nil || isTall == device.sizeClasses?.isTall)
  }
}

/// A scene file, read and checked. Objects refer to those inside them by index, so that depth costs no recursion.
package struct Scene: Sendable {
  package static let format = 1
  /// The objects that every scene has, in the order in which they open `objects`.
  package static let builtInIDs = ["appDelegate", "application", "windowScene", "window", "root", "controller"]
  package static let rootIndex = 4
  package static let controllerIndex = 5

  package let source: SourceText
  package let json: JSON
  package let origin: any SceneSource
  package internal(set) var title: Phrase?
  package internal(set) var about: Phrase?
  package internal(set) var provenance: Phrase?
  package internal(set) var evidence: Grade?
  package internal(set) var device = Device(size: World.defaultScreen)
  package internal(set) var hasSystemViews = false
  package internal(set) var objects: [SceneObject] = []
  package internal(set) var windows: [Int] = []
  /// The views that are not on the screen at first.
  package internal(set) var screens: [Int] = []
  package internal(set) var animations: [Int] = []
  /// Steps that are part of the scene: they run before its animations start.
  package internal(set) var setup: [Step] = []
  package internal(set) var sizeClasses: [SizeClassSteps] = []
  package internal(set) var scripts: [Script] = []
  /// Whether a script reads what a view's last touch was.
  package internal(set) var readsLastTouches = false
  /// The animations that a `do` or a `completion` starts.
  package internal(set) var startedByCallbacks: Set<String> = []
  package internal(set) var imported: Provenance?
  package internal(set) var question: Question?
  package internal(set) var lesson: [Beat] = []
  package internal(set) var chapter: Phrase?
  /// The lesson in one sentence, for the end of its chapter.
  package internal(set) var recap: Phrase?
  package internal(set) var isInShortCourse = false
  /// The script that a broken scene must pass, without its opening sets, to count as mended.
  package internal(set) var exercise: Script?
  /// Ids by template; the key for the scene's own is nil.
  var idTables: [Int?: [String: Int]] = [:]

  package func script(named name: String) throws(SceneError) -> Script {
    guard let script = scripts.first(where: { $0.name == name }) else {
      throw SceneError(file: source.name, .unknownScript(name, names: scripts.map(\.name)))
    }
    return script
  }

  package var screen: CGSize { device.size }

  /// The controller of the screen that an object is in, which is where its actions go by default.
  package func controllerID(near index: Int?) -> String {
    let top = index.flatMap { sequence(first: $0) { objects[$0].parent }.first(where: screens.contains) }
    let own = top.flatMap { top in
      objects.indices.dropFirst(top).first {
        objects[$0].parent == top && objects[$0].objectClass.isKind(of: .controller)
      }
    }
    return objects.dropFirst(own ?? Self.controllerIndex).first?.id ?? "controller"
  }

  package var mayAnimate: Bool { !can.listEverything || !animations.isEmpty }

  package func isExercise(_ beat: Beat) -> Bool { beat.script != nil && beat.script?.name == exercise?.name }

  /// What is played before a beat's question. An exercise's sets are its answer, so it is shown still broken.
  package func prelude(of beat: Beat) -> [Step] { isExercise(beat) ? [] : beat.script?.prelude ?? [] }

  /// All that is played for a beat's question.
  package func question(of beat: Beat) -> [Step] {
    (isExercise(beat) ? beat.script?.withoutOpeningSets : beat.script)?.steps ?? []
  }

  package func error(_ problem: Problem) -> SceneError { SceneError(source: source, problems: [problem]) }
}
