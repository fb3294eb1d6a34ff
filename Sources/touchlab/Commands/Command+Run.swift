import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchPlayback
import TouchScenes
import TouchTrace

extension Option {
  static let tap = Option(
    "--tap", "PLACE", en: "Tap a view's id or X,Y, after the script if one is named.", zh: "点按某个视图（id）或 X,Y；若指定了脚本则在其后。"
  )
  fileprivate static let format = Option(
    "--format", "text|jsonl|objc|mermaid", en: "How to print the trace.", zh: "调用记录的输出格式。")
}

extension Command {
  static let run = Command(
    name: "run", operands: ["FILE"],
    summary: Phrase(en: "Play a script or a tap, and print every call.", zh: "播放脚本或点按，并打印每个调用。"),
    options: [.script, .tap, .format, .scene, .set]
  ) { invocation in
    let format = try invocation.choice(.format, among: TraceFormat.allCases) ?? .text
    let scene = try invocation.loadScene(invocation.operands[0])
    let steps = try invocation.steps(in: scene)
    let player = Player(scene)
    // A diagram has to see all of the trace before it can start.
    if format != .mermaid { player.drainCalls { Console.print(format.lines(for: $0, in: invocation.language)) } }
    // What happened before a step went wrong is still worth seeing.
    defer {
      Console.print(format.lines(for: player.calls[...], in: invocation.language))
      // Only for a person, so that what a program reads stays as it is.
      if isatty(STDERR_FILENO) == 1, let start = player.world.tracer.gestureStarts.last,
        let verdict = player.verdict(on: player.calls[start...])
      {
        for line in verdict.lines(in: invocation.language) {
          Console.tell(Phrase(verbatim: line), in: invocation.language)
        }
      }
    }
    try player.play(steps)
    invocation.tellConflicts(in: player)
    if player.isCutShort { invocation.tell(Player.cutShortNote, about: scene.source.name) }
    return .fine
  }
}

extension Invocation {
  /// The steps that `--script` and `--tap` ask for. With neither, those of the first script.
  func steps(in scene: Scene) throws(SceneError) -> [Step] {
    var steps: [Step] = []
    if let name = self[.script] { steps = try scene.script(named: name).steps }
    if let text = self[.tap] { steps.append(Step(.tap(try place(text, in: scene)))) }
    guard !has(.script), !has(.tap) else { return steps }
    guard let first = scene.scripts.first else {
      Console.tell(
        Phrase(en: "The scene has no script. Try --tap with a view's id or X,Y.", zh: "场景没有脚本。可用 --tap 加视图 id 或 X,Y。"),
        in: language)
      return []
    }
    if scene.scripts.count > 1 {
      let others = Phrase.list(scene.scripts.dropFirst().map { "\"\($0.name)\"" })
      Console.tell(
        Phrase(
          en: "Playing \"\(first.name)\". With --script: \(others.en).",
          zh: "正在播放 \"\(first.name)\"。可用 --script 选择：\(others.zh)。"), in: language)
    }
    return first.steps
  }
}
