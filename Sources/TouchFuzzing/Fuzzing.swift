import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchImport
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// What libFuzzer calls, and `scripts/fuzz` links. `TOUCHLAB_READER` says which reader gets the bytes.
@_cdecl("LLVMFuzzerTestOneInput")
package func fuzz(_ bytes: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
  let data = Array(UnsafeBufferPointer(start: bytes, count: count))
  MainActor.assumeIsolated { Reader.chosen.read(data) }
  return 0
}

@MainActor private enum Reader: String {
  case json5, scene, dump

  static let chosen = ProcessInfo.processInfo.environment["TOUCHLAB_READER"].flatMap(Reader.init) ?? .scene

  func read(_ data: [UInt8]) {
    do {
      let source = try SourceText(name: self == .dump ? "input.txt" : "input.json5", data: data)
      guard self != .json5 else { return checkWriting(of: try JSON5Parser.parse(source)) }
      // Only the dump reader goes by content, so that the XML library is not what is fuzzed.
      guard self == .scene || Importer.format(of: source) == .dump else { return }
      try exercise(self == .scene ? Scene(source: source) : Importer.scene(from: source))
    } catch {
      for language in Language.allCases { precondition(!error.message(in: language).isEmpty) }
    }
  }

  private func checkWriting(of json: JSON) {
    let reread = { (text: String) in try? JSON5Parser.parse(SourceText(name: "", text: text)) }
    precondition(reread(json.text)?.text == json.text && reread(json.formatted(width: 20))?.text == json.text)
    precondition(reread(json.strictText)?.strictText == json.strictText)
  }

  /// Long scripts and long lists are sound, and would only be taken for hangs.
  private func exercise(_ scene: Scene) throws(SceneError) {
    weak var world: World?
    defer { precondition(world == nil, "The world has leaked.") }
    guard scene.objects.allSatisfy({ ($0[.columns]?.number ?? 1) <= 8 && ($0[.rowHeight]?.number ?? 44) >= 20 }) else {
      return
    }
    let player = Player(scene, recording: .traceAndPictures)
    world = player.world
    let views = player.world.allViews
    guard views.count <= 300 else { return }
    let script = scene.scripts.dropFirst(scene.source.bytes.count % max(scene.scripts.count, 1)).first
    if let script, ScriptTally.firstProblem(in: script.steps, mostEvents: 300, mostSeconds: 20) == nil {
      try player.play(script.steps, runningOut: false)
    }
    let middle = CGPoint(x: scene.screen.width / 2, y: scene.screen.height / 2)
    _ = player.verdict(on: player.tapAndSettle(at: middle))?.lines(in: .en)
    _ = TraceFormat.allCases.map { $0.lines(for: player.calls.suffix(30), in: .zh) }
    guard let view = views.last, scene.source.bytes.count % 4 == 0 else { return }
    _ = Why(view: view.id, Trial.Setting(Player(scene, recording: .nothing)))?.lines(in: .en)
    _ = SwiftCode(for: view.id.path, in: scene).lines
  }
}
