import Foundation
import TestSupport
import Testing
import TouchDesktop
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchTrace

@testable import TouchCanvas
@testable import TouchWorkbench

/// Works the workbench as a person would, through events and what is on the screen, with no display.
@MainActor final class Driver {
  static let typesetter = Typesetter()

  let screens: Screens
  private(set) var picture = DrawList()
  private(set) var time = Ticks.zero
  /// What `--trace` would have printed.
  var traced: [Call] = []
  private var bitmap = Bitmap(size: .zero)

  convenience init(
    _ name: String, size: CGSize = CGSize(width: 1440, height: 900), language: Language = .en, scratch: Scratch? = nil
  ) throws {
    let document = Document(try SceneFile.load(name), path: SceneFile.exists(name) ? name : nil)
    self.init(document, size: size, language: language, scratch: scratch)
  }

  init(
    _ document: Document, size: CGSize = CGSize(width: 1440, height: 900), language: Language = .en,
    scratch: Scratch? = nil
  ) {
    let folders = scratch.map { UserFolders(environment: $0.environment) }
    screens = Screens(
      document,
      preferences: Preferences(folders.map(Settings.init) ?? Settings(), language: language, folders: folders),
      measurer: Self.typesetter)
    screens.size = size
    wait(0)
  }

  var session: Session { screens.session }
  var model: WorkbenchModel { screens.workbench.model }
  var widgets: Widgets { screens.active.widgets }
  var verdictPanel: VerdictPanel? { screens.workbench.panels.lazy.compactMap { $0 as? VerdictPanel }.first }
  var texts: [String] {
    picture.regions.flatMap(\.operations).compactMap {
      if case .text(let run) = $0 { run.text } else { nil as String? }
    }
  }
  var headline: String? { session.digest.verdict?.headline.en }

  func wait(_ seconds: Double) {
    time += Ticks(seconds: seconds)
    screens.advance(to: time)
    Self.typesetter.scale = screens.scale
    var slices = 0
    // The program's own loop asks for these after every event, whether or not it prints them.
    traced += session.takeNewCalls()
    picture = screens.frame {
      slices += 1
      return slices < 50
    }
  }

  func paint() {
    if CGSize(width: bitmap.width, height: bitmap.height) != picture.size { bitmap = Bitmap(size: picture.size) }
    bitmap.paint(picture, with: Self.typesetter)
  }

  func send(_ events: WindowEvent...) {
    for event in events {
      screens.handle(event, at: time)
      wait(0.01)
    }
  }

  /// The pixel at which a point of the phone's screen is.
  func pixel(_ x: CGFloat, _ y: CGFloat) throws -> CGPoint {
    try #require(screens.active.fingers.stage != nil)
    return screens.pixel(at: CGPoint(x: x, y: y))
  }

  func tap(_ x: CGFloat, _ y: CGFloat, hold: Double = 0.05) throws {
    send(.mouseDown(.left, at: try pixel(x, y)))
    wait(hold)
    send(.mouseUp(.left, at: try pixel(x, y)))
  }

  func drag(from start: CGPoint, to end: CGPoint, _ modifiers: Modifiers = []) {
    send(.mouseDown(.left, at: start, modifiers))
    for step in 1...8 { send(.mouseMoved(to: start + (end - start) * (CGFloat(step) / 8), modifiers)) }
    send(.mouseUp(.left, at: end))
  }

  /// The middle of the frontmost thing with this label, in pixels.
  func place(of label: String) throws -> CGPoint {
    try #require(widgets.hotspots.last { $0.label == label }, "Nothing is labelled \(label).").frame.middle
      * screens.scale
  }

  func click(_ labels: String...) throws {
    for label in labels {
      let point = try place(of: label)
      send(.mouseDown(.left, at: point), .mouseUp(.left, at: point))
    }
  }
}
