import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchFiles
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

// Built by scripts/check-exports, with the exported files and a list of them. It gives each the fingers of its scene's
// scripts, and holds what it prints to what the scene does.

struct Export {
  let file: String
  let show: @MainActor (String?, Bool, ((String) -> Void)?) -> UIWindow
  let perform: @MainActor (Int) -> Void
}

/// - Parameter isTimed: Whether the export makes the script's changes by itself, as it does on a phone.
@MainActor func printedLines(of export: Export, _ script: Script, in scene: Scene, like original: Player, isTimed: Bool)
  -> [String]
{
  let world = World(screen: scene.screen)
  (world.device, world.hasSystemViews, world.presentsByStyle) = (scene.device, scene.hasSystemViews, true)
  var (lines, step) = ([String](), 0)
  let source = CodeSource(isRepeatable: false, in: world) { export.show(script.name, isTimed) { lines.append($0) } }
  let player = world.enter { Player(source.scene(titled: ""), in: world) }
  for timed in original.inputs {
    guard case .effect(let effect) = timed.input else {
      try? player.send(timed)
      continue
    }
    world.advance(to: timed.time)
    if case .device(let device) = effect.action { world.turn { world.change(to: device) } }
    if !isTimed { world.turn { export.perform(step) } }
    world.advance(to: timed.time)
    step += 1
  }
  world.advance(to: original.now)
  return lines
}

let timesItself = CommandLine.arguments.contains("--timed")
var counts = (same: 0, noted: 0, different: 0)
for export in exports {
  let scene = try SceneFile.load(export.file)
  for script in scene.scripts {
    let original = Player(scene)
    try original.play(script.steps)
    let watch = SceneExport.watch(of: script, in: scene)
    let calls = original.calls.filter { call in
      watch.contains { $0.matches(call) } && SceneExport.canPrint(call.name, in: scene)
    }
    let printed = printedLines(of: export, script, in: scene, like: original, isTimed: timesItself)
    // An object that UIKit makes goes by its class in an export.
    let isSame = { (call: Call, line: String) in
      let named =
        (call.input.object ?? call.output.object).map { SceneExport.canPrint("\($0).hitTest", in: scene) } ?? true
      return line == call.line || (!named && line.hasPrefix(call.name))
    }
    guard
      let place = (0..<max(calls.count, printed.count)).first(where: {
        $0 >= min(calls.count, printed.count) || !isSame(calls[$0], printed[$0])
      })
    else {
      counts.same += 1
      continue
    }
    let omitted = try SceneExport(scene, scripts: [script], name: "Scene").notes.filter { $0.en.contains("left out") }
    if omitted.isEmpty { counts.different += 1 } else { counts.noted += 1 }
    let (wanted, found) = (calls.dropFirst(place).first?.line ?? "nothing", printed.dropFirst(place).first ?? "nothing")
    print(
      "\(omitted.isEmpty ? "FAIL" : "note")  \(export.file): \(script.name): "
        + (omitted.first?.en ?? "line \(place + 1) is \(found), not \(wanted)"))
  }
}
print(
  "\(exports.count) scenes compile. \(counts.same) scripts give the same lines, \(counts.noted) lack something that a note names, \(counts.different) differ."
)
exit(counts.different == 0 ? 0 : 1)
