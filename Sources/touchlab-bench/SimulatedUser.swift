import Foundation
import TouchCanvas
import TouchClassroom
import TouchDesktop
import TouchExhibits
import TouchGraphics
import TouchScenes
import TouchTrace
import TouchWorkbench

/// Works a 1440 by 900 workbench as the window does, a sixtieth of a second at a time, with every overlay on.
@MainActor final class SimulatedUser {
  let screens: Screens
  /// The milliseconds of each frame: input, long work, layout and painting.
  var frames: [Double] = []
  /// The share of those that went into painting.
  private(set) var paints: [Double] = []
  /// Off, only every sixtieth frame is made.
  var drawsEveryFrame = true

  private static let typesetter = Typesetter()
  private let bitmap: Bitmap
  private var ticks = 0

  /// - Parameter exhibit: To show on a slide, in place of the workbench.
  init(_ scene: Scene, presenting exhibit: Beat.Exhibit? = nil) {
    var settings = Settings()
    settings.overlays = Set(Overlay.allCases)
    screens = Screens(Document(scene), preferences: Preferences(settings, language: .en), measurer: Self.typesetter)
    bitmap = Bitmap(size: settings.windowSize)
    screens.glides = true
    if let exhibit {
      screens.startPresenting()
      screens.presenter?.present(beat: 0, isAnswered: true, showing: exhibit)
    }
    Self.typesetter.scale = screens.scale
    step()
    frames = []
  }

  func step(_ event: WindowEvent? = nil) {
    let now = Ticks(count: Ticks.frame.count * ticks)
    let isDrawn = drawsEveryFrame || ticks % 60 == 0
    ticks += 1
    let elapsed = time {
      if let event { screens.handle(event, at: now) } else { screens.advance(to: now) }
      guard isDrawn else { return }
      let deadline = ContinuousClock.now + DesktopWindow.workSlice
      let list = screens.frame { .now < deadline }
      paints.append(time { bitmap.paint(list, with: Self.typesetter) })
    }
    if isDrawn { frames.append(elapsed) }
  }

  /// Points are on the phone's screen. With no moves it is a tap.
  func drag(from start: CGPoint, by offset: CGPoint, moves: Int) {
    step(.mouseDown(.left, at: screens.pixel(at: start)))
    for move in 0..<moves {
      step(.mouseMoved(to: screens.pixel(at: start + offset * (CGFloat(move + 1) / CGFloat(moves)))))
    }
    step(.mouseUp(.left, at: screens.pixel(at: start + offset)))
  }

  /// Every two seconds, a drag of one second and a tap.
  func use(for seconds: Int) {
    for round in 0..<seconds / 2 {
      drag(from: CGPoint(x: 150, y: 480), by: CGPoint(x: 0, y: round % 3 == 2 ? 200 : -200), moves: 60)
      for _ in 0..<28 { step() }
      drag(from: CGPoint(x: 340, y: 400), by: .zero, moves: 0)
      for _ in 0..<28 { step() }
    }
  }
}
