import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// A scene as one Swift file for an Xcode project, which prints the watched calls as real UIKit makes them.
@MainActor package struct SceneExport {
  package nonisolated static let mark = "// Written by touchlab export, which may replace it while this line stays."
  /// For a script that watches nothing.
  private static let usualWatch = [
    "*.touches*", "*.action", "*.touchDown", "*.touchUp*", "*.touchCancel", "*.valueChanged", "*.didSelect",
  ]

  package let text: String
  /// What has been left out.
  package let notes: [Phrase]

  /// - Parameter name: Of the type that shows the scene.
  package init(_ scene: Scene, scripts chosen: [Script], name: String) throws(SceneError) {
    let scripts = chosen.isEmpty ? [Script(name: "free", steps: [])] : chosen
    let watches = scripts.map { Self.watch(of: $0, in: scene) }
    let code = SceneCode(scene, watching: watches.flatMap(\.self), scripts: scripts)
    var cues: [[Cue]] = []
    for script in scripts { cues.append(try Cue.all(of: script, in: scene)) }
    let body = code.naming {
      let window = [
        "app.window.rootViewController = \(code.name(scene.objects[Scene.controllerIndex].id))",
        "app.window.makeKeyAndVisible()",
      ]
      let sized = scene.sizeClasses.filter { $0.applies(to: scene.device) }.flatMap(\.steps)
      let build =
        code.building(Array(0...Scene.rootIndex) + scene.windows + scene.screens, then: window) + code.running(sized)
      let setup = code.running(scene.setup)
      let prepared = code.animationScene
      let starting = scene.animations.map { prepared.objects[$0] }.filter {
        $0[.inside] == nil && $0[.autostart]?.bool != false
      }
      let start = setup + ["isLogging = true"] + starting.flatMap { code.starting($0.id) }
      let all = scripts.indices.flatMap { place -> [String] in
        code.animationScene = prepared
        return Self.lines(of: scripts[place], watching: watches[place], cues: cues[place], code: code)
      }
      return code.variables.map { "var \($0): \($1)!" }.braced("private final class Objects") + [""]
        + build.braced("@MainActor private func build()") + [""] + start.braced("@MainActor private func start()") + [
          ""
        ]
        + (["["] + all.map { "  " + $0 } + ["]"]).braced("@MainActor private var scripts: [Script]")
    }
    let silent = Self.unprinted(among: scripts.flatMap { $0.expect ?? [] }, in: scene)
    notes =
      code.omissions
      + (silent.isEmpty
        ? [] : [Phrase(en: "An app cannot print \(Phrase.list(silent).en).", zh: "应用无法打印 \(Phrase.list(silent).zh)。")])
    let parts =
      [Self.header(of: scene, scripts: scripts, name: name, notes: notes), ["import UIKit"], Self.entry(name), body]
      + code.declarations.map(\.lines)
      + [[ExportRuntime.text]]
      + (code.declarations.contains { $0.lines.contains { $0.contains("routerEvent") } }
        || scene.source.text.contains("routerEvent") ? [[ExportRuntime.router]] : [])
    text = parts.map { $0.joined(separator: "\n") }.joined(separator: "\n\n") + "\n"
  }

  package static func watch(of script: Script, in scene: Scene) -> [CallPattern] {
    guard script.watch.isEmpty else { return script.watch }
    let actions = scene.objects.flatMap { $0[.actions]?.actions ?? [] }.map { "*." + $0.action }
    return (usualWatch + Set(actions).sorted()).map(CallPattern.init)
  }

  /// Whether an exported file can print a call, given as `object.member`. It cannot for objects that UIKit makes.
  package static func canPrint(_ name: String, in scene: Scene) -> Bool {
    guard let dot = name.firstIndex(of: ".") else { return false }
    let (id, member) = (String(name[..<dot]), Member(rawValue: String(name[dot...].dropFirst())) ?? .handler)
    guard let referent = scene.referent(of: id), !SceneCode.singletons.contains(id), member != .state else {
      return false
    }
    guard let index = referent.index else {
      return member == .action && ["pan", "pop"].contains(id.split(separator: "/").last) && !id.isSheetPart(in: scene)
    }
    let object = scene.objects[index]
    if Catalog.items.contains(object.objectClass) { return member == .handler }
    if object.objectClass == .alert { return false }
    return SceneCode(scene).ownerOfView(index) == nil || object.objectClass == .tabBar
  }

  package static func unprinted(among expected: [Expectation], in scene: Scene) -> [String] {
    expected.map(\.name).reduce(into: []) { if !$0.contains($1), !canPrint($1, in: scene) { $0.append($1) } }
  }

  private static func lines(of script: Script, watching watch: [CallPattern], cues: [Cue], code: SceneCode) -> [String]
  {
    let list = { (texts: [String]) in "[" + texts.map(SwiftSpelling.string).joined(separator: ", ") + "]" }
    let instructions = cues.compactMap(\.instruction)
    let steps = cues.filter(\.step.isEffect).flatMap {
      code.running([$0.step]).braced("(\($0.touchCount), \(SwiftSpelling.number($0.delay)),", end: "}),")
    }
    for case .animationSpeed in script.steps.map(\.action) { code.omit("animationSpeed") }
    return [
      "Script(", "  name: \(SwiftSpelling.string(script.name)), watch: \(list(watch.map(\.text))),",
      "  instructions: \(list(instructions.isEmpty ? ["Touch anything."] : instructions)),",
      "  points: [\(cues.compactMap(\.point).map(SwiftSpelling.point).joined(separator: ", "))],", "  steps: [",
    ] + steps.map { "    " + $0 } + ["  ]),"]
  }

  private static func header(of scene: Scene, scripts: [Script], name: String, notes: [Phrase]) -> [String] {
    let size = "\(Double(scene.screen.width).trimmed())×\(Double(scene.screen.height).trimmed())"
    let lines = [
      "", scene.title?.en ?? URL(filePath: scene.source.name).lastPathComponent, "",
      "1. Add this file to a new iOS app that uses UIKit (Xcode 16 and iOS 15, or later). The scene was laid out for \(size) pt.",
      "2. In the first view controller's viewDidAppear, call \(name).show(script: \(SwiftSpelling.string(scripts[0].name))).",
      "3. Run it, do what the screen says, and save the console's text.",
      scene.scripts.isEmpty
        ? "4. Read it. To have it checked by touchlab test --log, give the scene a script first."
        : "4. Check that with: touchlab test SCENE --script \(SwiftSpelling.string(scripts[0].name)) --log LOG", "",
      "Scripts: " + scripts.map { SwiftSpelling.string($0.name) }.joined(separator: ", "),
      "This file has been compiled only against touchlab's own UIKit, and has not been through Xcode.",
    ]
    return [mark] + (lines + notes.map(\.en)).map { $0.isEmpty ? "//" : "// " + $0.printable }
  }

  private static func entry(_ name: String) -> [String] {
    [
      """
      @MainActor public enum \(name) {
        /// Builds the scene in a window of its own, for the script of that name or else the first.
        /// - Parameter timed: Off, the script's changes wait for `perform(step:)`.
        @discardableResult
        public static func show(script name: String? = nil, timed: Bool = true, printing: ((String) -> Void)? = nil) -> UIWindow {
          guard let chosen = scripts.first(where: { $0.name == name ?? $0.name }) else {
            fatalError("The scripts are \\(scripts.map(\\.name)).")
          }
          reset()
          (script, isTimed, output) = (chosen, timed, printing ?? { print($0) })
          build()
                    app.window.overrideUserInterfaceStyle = .light
          app.window.layoutIfNeeded()
          showInstructions(on: app.window)
          DispatchQueue.main.async {
            start()
            scheduleSteps()
          }
          return app.window
        }

        /// Makes one of the script's changes, counted from 0.
        public static func perform(step: Int) { script?.steps[step].run() }
      }
      """
    ]
  }
}

extension String {
  fileprivate func isSheetPart(in scene: Scene) -> Bool {
    hasSuffix("/pan") && scene.referent(of: String(dropLast(4)))?.objectClass.isKind(of: .scrollView) != true
  }
}
