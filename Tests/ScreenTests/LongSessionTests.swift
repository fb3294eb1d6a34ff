import Foundation
import Testing
import TouchCanvas
import TouchDesktop
import TouchExhibits
import TouchGraphics
import TouchScenes
import TouchTrace

@testable import TouchWorkbench

@MainActor struct LongSessionTests {
  private static let scene = """
    { root: { subviews: [{ id: "pad", frame: [0, 0, 390, 400] },
        { id: "buy", class: "UIButton", frame: [50, 500, 100, 50], isEnabled: false, actions: [{ action: "buy" }] }] } }
    """

  /// Drags of 50 moves and one second each, with no frames in between.
  private func driver(drags: Int) throws -> Driver {
    let driver = Driver(Document(try Scene(text: Self.scene)))
    try drag(driver, times: drags)
    return driver
  }

  private func drag(_ driver: Driver, times: Int) throws {
    for _ in 0..<times {
      driver.session.play(.drag(.view("pad"), by: CGPoint(x: 50, y: 0), duration: 0.8))
      driver.session.pass(Ticks(seconds: 1))
    }
  }

  @Test func theTimeBeforeTheFirstGestureHasNoVerdict() throws {
    let driver = try driver(drags: 0)
    driver.wait(1)
    try driver.tap(100, 100)
    #expect(driver.headline != nil)
    driver.session.seek(to: .zero)
    driver.wait(0)
    #expect(driver.headline == nil && driver.model.calls.rows.isEmpty)
  }

  @Test func theOldestHistoryGoesAndTheUserIsTold() throws {
    let driver = try driver(drags: 0)
    driver.session.capacity = 10_000
    try drag(driver, times: 40)
    driver.wait(0)
    #expect(driver.session.player.calls.count < 5000 && driver.session.player.inputs.count == 40 * 50)
    #expect(driver.model.notice != nil && driver.headline?.hasPrefix("pad got the touch") == true)
    driver.session.seek(to: .zero)
    #expect(driver.session.time > Ticks(seconds: 25) && driver.session.time == driver.session.player.calls[0].time)
  }

  @Test func adviceComesInSlicesAndAnEditsPastIsRecalled() throws {
    let driver = try driver(drags: 40)
    try driver.tap(100, 520)
    #expect(driver.verdictPanel?.advice == nil && driver.screens.wantsFrames)
    while driver.screens.workbench.isBusy { driver.wait(0) }
    let fix = try #require(driver.verdictPanel?.advice?.why?.blockers.first?.fix)
    #expect(fix.swift == "buy.isEnabled = true")

    driver.model.editor.edit(fix.applied)
    #expect(driver.session.player.calls.lines("*.buy") == ["controller.buy"] && driver.session.recordedSince > .zero)
    driver.session.seek(to: Ticks(seconds: 0.4))
    while driver.session.isBusy { driver.wait(0) }
    #expect(driver.session.snapshot.fingers.map(\.location.x) == [220])
  }

  /// Smoothing may differ by a shade where a shape is cut by the edge of what is repainted.
  @Test(arguments: ["welcome", "moving-button", "table-under-a-tap"])
  func repaintingWhatChangedGivesThePictureOfRepaintingAll(name: String) throws {
    let driver = try Driver(name, size: CGSize(width: 1000, height: 700))
    driver.screens.preferences.settings.overlays = Set(Overlay.allCases)
    let kept = Bitmap(size: driver.screens.size)
    let moves = try (0..<6).map { WindowEvent.mouseMoved(to: try driver.pixel(150, 400 - 23 * CGFloat($0))) }
    for event in try [.mouseDown(.left, at: driver.pixel(150, 400))] + moves + [
      .mouseUp(.left, at: .zero), .key(.left, []),
    ] {
      driver.send(event)
      kept.paint(driver.picture, with: Driver.typesetter)
    }
    let fresh = Bitmap(size: driver.screens.size)
    fresh.paint(driver.picture, with: Driver.typesetter)
    let differing = zip(kept.pixels, fresh.pixels).count { left, right in
      left != right && [0, 8, 16].contains { abs(Int(left >> $0 & 255) - Int(right >> $0 & 255)) > 24 }
    }
    #expect(withExtendedLifetime([kept, fresh]) { differing } == 0)
  }
}
