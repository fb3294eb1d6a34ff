import Foundation
import TouchCatalog
import TouchDesktop
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchPlayback
import TouchScenes
import TouchWorkbench

/// Work that gets a process of its own, so that its memory or its start can be measured.
@MainActor enum Probe: String {
  case start, lesson, views, rows, script, session

  struct Outcome {
    let milliseconds: Double
    let peakMegabytes: Double
    /// From the launch to the end of the output.
    let lifetime: Double
  }

  static let command = "probe"

  func run(size: Int = 0) throws -> Outcome {
    let (output, lifetime) = try launch("touchlab-bench", [Self.command, rawValue, String(size)])
    let figures = output.split(whereSeparator: \.isWhitespace).compactMap { Double($0) }
    guard figures.count == 2 else { throw Failure(description: "The probe \(rawValue) printed \(output).") }
    return Outcome(milliseconds: figures[0], peakMegabytes: figures[1], lifetime: lifetime)
  }

  func runHere(size: Int) throws {
    print(try time { try work(size: size) }, megabytes("VmHWM"))
  }

  private func work(size: Int) throws {
    switch self {
    case .start, .lesson:
      let typesetter = Typesetter()
      let scene = try SceneFile.load(self == .start ? "welcome" : "allow-user-interaction")
      let screens = Screens(Document(scene), preferences: Preferences(Settings(), language: .en), measurer: typesetter)
      let window =
        try (try? DesktopWindow(screens, typesetter: typesetter))
        ?? DesktopWindow(screens, typesetter: typesetter, driver: "dummy")
      for _ in 0..<size { _ = window.turn {} }
    case .views: try Player(Scene(text: SampleScenes.shop(size))).play([Step(.tap(.view("b1")))])
    case .rows:
      let flick = Step(.drag(.view("list"), by: CGPoint(x: 0, y: -300), duration: 0.1))
      try Player(Scene(text: SampleScenes.feed(rows: size))).play([flick])
    case .script:
      let steps = String(repeating: "{ tap: [340, 400] },", count: size)
      let scene = try Scene(text: SampleScenes.feed(rows: 100).dropLast() + ", scripts: [{ steps: [\(steps)] }] }")
      try Player(scene).play(scene.scripts[0].steps)
    case .session:
      let user = SimulatedUser(try Scene(text: SampleScenes.feed(rows: 100_000)))
      user.drawsEveryFrame = false
      user.use(for: size)
    }
  }
}
