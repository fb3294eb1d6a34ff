import TouchCatalog
import TouchPlayback
import TouchScenes
import TouchTrace

/// A lesson's answers are words, written for the scene as it was. This tells when they can no longer be trusted.
@MainActor package enum PreparedAnswer {
  package static let outdated = Phrase(
    en: "The scene has changed, so the lesson's answer may be false. This is what happens now.",
    zh: "场景已改动，课程的答案可能不再成立。以下是现在的结果。")

  /// Whether a beat's script still passes its own checks, and makes the calls that it made before any unsaved edit.
  package static func holds(ofBeat number: Int, in scene: Scene, savedAs saved: Scene?) -> Bool {
    let beat = scene.lesson[number]
    guard let script = beat.script else { return true }
    // A sweep takes too long to run for every slide.
    let steps = script.steps.filter { if case .sweep = $0.action { false } else { true } }
    let quick = Script(name: script.name, steps: steps, watch: script.watch, expect: script.expect)
    guard (try? ScriptCheck(quick, of: scene))?.failures.isEmpty == true else { return false }
    guard let saved, saved.source.bytes != scene.source.bytes,
      let before = saved.lesson.first(where: { $0.ask == beat.ask && $0.answer == beat.answer })?.script
    else { return true }
    return trace(of: script, in: scene) == trace(of: before, in: saved)
  }

  private static func trace(of script: Script, in scene: Scene) -> [String] {
    let player = Player(scene)
    try? player.play(script.steps)
    return player.calls.map { "\($0.time.count) \($0.line)" }
  }
}
