import TestSupport
import Testing
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct RoundTripTests {
  @Test func everyCaseAndLessonReadsBackTheSame() throws {
    for name in Project.conformanceFiles + BuiltInScene.all.map(\.name) { try check(SceneFile.load(name), name) }
  }

  @Test func randomScenesReadBackTheSame() throws {
    for seed in Dice.seeds(usually: 100) { try check(Scene(text: RandomScene(seed: seed).text()), "Seed \(seed)") }
  }

  private func check(_ scene: Scene, _ name: String) throws {
    for text in [scene.json.formatted(), scene.json.strictText] {
      let copy = try Scene(text: text)
      try #require(copy.json.matches(scene.json) && copy.json.text == scene.json.text, "\(name)")
      try #require(objects(of: copy) == objects(of: scene) && trace(of: copy) == trace(of: scene), "\(name)")
    }
  }

  private func objects(of scene: Scene) -> [String] {
    scene.objects.map { "\($0.id) \($0.objectClass) \($0.parent ?? -1) \($0.settings.map(\.property.name))" }
  }

  private func trace(of scene: Scene) -> [String] {
    let player = Player(scene)
    try? player.play(scene.scripts.first?.steps ?? [], runningOut: false)
    return player.calls.map { "\($0.time.count) \($0.line)" }
  }
}
