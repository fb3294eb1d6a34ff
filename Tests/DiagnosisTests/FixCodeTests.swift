import TestSupport
import Testing
import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

/// Hands the Swift of fixes to the compiler, each in the place that its comment names.
@MainActor struct FixCodeTests {
  @Test func everyFixTypeChecks() async throws {
    var fixes: [String: Scene] = [:]
    let keep = { (why: Why?, scene: Scene) in
      for fix in why?.blockers.flatMap(\.fixes) ?? [] { fixes[fix.swift] = scene }
    }
    for scene in try Project.conformanceFiles.filter({ $0.contains("/reports/") }).map({ try SceneFile.load($0) }) {
      guard let question = scene.question else { continue }
      let setting = Trial.Setting(Player(scene), point: question.point)
      keep(Inquiry(question).map { Why($0, setting) } ?? Why(view: question.view.map { ObjectID($0) }, setting), scene)
    }
    for (seed, kind) in Array(repeating: BreakableGesture.kinds, count: 8).joined().enumerated() {
      let breakable = try BreakableGesture(kind, seed: seed)
      let player = Player(try breakable.broken().scene)
      let gesture = try #require(PlainGesture.all.first { $0.name == breakable.gesture })
      keep(
        Why(Inquiry(gesture, on: try #require(player.live.object("target")?.view)), Trial.Setting(player)), player.scene
      )
    }
    let head = "import UIKit\nfunc some<Object>() -> Object { fatalError() }\n"
    let classes = fixes.sorted { $0.key < $1.key }.enumerated().map { Self.place($1.key, of: $1.value, as: "Fix\($0)") }
    #expect(classes.count > 60)
    let errors = try await typeErrors(in: head + classes.joined(separator: "\n"))
    #expect(errors.isEmpty, "\(errors)")
  }

  private static func place(_ code: String, of scene: Scene, as name: String) -> String {
    let words = Set(code.split { !$0.isLetter && !$0.isNumber }.map(String.init))
    let objects = scene.objects.filter { words.contains($0.id) && $0.objectClass != .animation && $0.id != "cell" }
    let declarations = objects.map { "let \($0.id): \($0.objectClass.name) = some()\n" }.joined()
    let owner = objects.first { code.contains("// in \($0.id)'s class") }?.objectClass.name
    guard !code.hasPrefix("override "), !code.hasPrefix("func ") else {
      return "class \(name): \(owner ?? "NSObject, UIGestureRecognizerDelegate") {\n\(declarations)\(code)\n}"
    }
    let parameters = "_ touches: Set<UITouch>, _ event: UIEvent?, _ view: UIView, _ cell: UITableViewCell"
    return "class \(name): UIView {\nfunc apply(\(parameters)) {\n\(declarations)\(code)\n}\n}"
  }
}
