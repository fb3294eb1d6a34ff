import CSDL
import Foundation
import TestSupport
import Testing
import TouchDesktop

@testable import TouchWorkbench

@MainActor @Suite(.serialized) struct WindowTests {
  @Test func clicksAndDragsReachTheEngine() async throws {
    let window = try await RealWindow("welcome", in: Scratch())
    defer { window.close() }
    try await window.xdotool(
      "mousemove \(window.pixel(195, 396)) click 1 sleep 0.1 mousemove \(window.pixel(195, 539)) mousedown 1")
    try await window.xdotool("sleep 0.05 mousemove_relative 30 0 sleep 0.05 mousemove 1400 20 sleep 0.05 mouseup 1")
    let trace = try await window.quit(afterLifts: 2)
    #expect(
      trace.filter { $0.contains(".action") || $0.hasPrefix("controller.buy") } == [
        "controller.buyTapped", "puckPan.action(began)", "puckPan.action(changed)", "puckPan.action(ended)",
      ])
    #expect(
      try await touchlab("run", "session.json5", "--script", "session", in: window.scratch).output
        == window.program.output)
  }

  @Test func aMovingViewIsMissedWhereItIsDrawnAndHitAtItsDestination() async throws {
    let scratch = try Scratch()
    // So slow that it is still at its start however long the program takes to come up.
    let scene = """
      { root: { subviews: [{ id: "box", frame: [95, 100, 200, 200] }] },
        animations: [{ view: "box", to: { center: [195, 700] }, duration: 5000, curve: "linear", options: ["allowUserInteraction"] }] }
      """
    let window = try await RealWindow(scratch.write(scene, to: "slow.json5"), in: scratch)
    defer { window.close() }
    try await window.xdotool(
      "mousemove \(window.pixel(195, 250)) click 1 sleep 0.1 mousemove \(window.pixel(195, 700)) click 1")
    #expect(
      try await window.quit(afterLifts: 2).filter { $0.contains(".landed") } == [
        "touch/1.landed(root)", "touch/1.landed(box)",
      ])
    #expect(window.program.output.contains("[animate.model, documented]"))
  }

  @Test func theTitleIsUnicodeAndShortcutsWorkOnARussianKeyboard() async throws {
    let scratch = try Scratch()
    let window = try await RealWindow(scratch.write("{ title: 'Café 按钮' }", to: "a.json5"), in: scratch)
    defer { window.close() }
    let id = try await window.run("xdotool search --onlyvisible --name touchlab").dropLast()
    #expect(try await window.run("xprop -id \(id) _NET_WM_NAME").contains("touchlab — Café 按钮"))
    try await window.run("setxkbmap ru")
    // Key code 28 is where a US keyboard has T.
    try await window.xdotool("mousemove 700 20 windowfocus --sync \(id) key 28")
    #expect(try await window.quit(afterLifts: 1).contains("touch/1.landed(root)"))
  }

  @Test func aLessonIsMadePresentedAndExported() async throws {
    let scratch = try Scratch()
    let window = try await RealWindow("welcome", in: scratch)
    defer { window.close() }
    let id = try await window.run("xdotool search --onlyvisible --name touchlab").dropLast()
    try await window.xdotool("windowfocus --sync \(id)")
    try await window.click("New", "Blank", "Draw", "UIView")
    try await window.drag(from: CGPoint(x: 2, y: 490), to: CGPoint(x: 318, y: 566))
    try await window.enter("tabBar")
    try await window.click("Draw", "UIButton")
    try await window.drag(from: CGPoint(x: 200, y: 530), to: CGPoint(x: 120, y: 450))
    try await window.enter("post")
    try await window.tap(160, 466)
    try await window.click("Make this a slide")
    try await window.enter("Who gets a tap on the raised half?")
    try await window.enter("root: the point is outside the bar.")
    try await window.click("Title")
    try await window.enter("A raised tab button")
    try await window.click("Views", "tabBar", "Behave", "Override a method", "point(inside:with:)")
    try await window.click("also where a subview is")
    try await window.tap(160, 466)
    try await window.click("Make this a slide")
    try await window.enter("And with the override?")
    try await window.click("Done")
    try await window.press("F5", .key(.function(5)))
    try await window.press("Escape", .key(.escape))
    try await window.click("Menu", "Export", "Slides…")
    try await window.enter(scratch.path + "/raised")

    try await eventually("the PDF") { FileManager.default.fileExists(atPath: scratch.path + "/raised.pdf") }
    let pdf = try await window.run("pdftotext raised.pdf -")
    #expect(
      pdf.count { $0 == "\u{C}" } == 4 && pdf.contains("the point is outside the bar") && pdf.contains("post fired"))
    #expect(window.actions == 32)
  }

  @Test func twoFingersFromSDLPinchAndAreNotDoubledAsAMouse() throws {
    let driver = try Driver("gestures", size: CGSize(width: 1024, height: 768))
    let window = try DesktopWindow(driver.screens, typesetter: Driver.typesetter, driver: "dummy")
    defer { window.close() }
    func push(_ type: SDL_EventType, spread: CGFloat) throws {
      for (finger, x) in [(7, 195 - spread), (9, 195 + spread)] {
        let point = try driver.pixel(x, 240)
        var event = SDL_Event()
        (event.tfinger.type, event.tfinger.touchId, event.tfinger.fingerId) = (type.rawValue, 1, SDL_FingerID(finger))
        (event.tfinger.x, event.tfinger.y) = (
          Float(point.x / driver.screens.size.width), Float(point.y / driver.screens.size.height)
        )
        // Unlike SDL_PushEvent, this keeps the timestamp, which the two fingers share.
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0)
      }
      var ghost = SDL_Event()
      let point = try driver.pixel(195, 240)
      (ghost.button.type, ghost.button.which, ghost.button.button) = (
        SDL_MOUSEBUTTONDOWN.rawValue, .max, UInt8(SDL_BUTTON_LEFT)
      )
      (ghost.button.x, ghost.button.y) = (Int32(point.x), Int32(point.y))
      SDL_PushEvent(&ghost)
      #expect(window.turn {})
    }
    try push(SDL_FINGERDOWN, spread: 40)
    try push(SDL_FINGERMOTION, spread: 66)
    try push(SDL_FINGERUP, spread: 66)
    #expect(
      driver.session.player.calls.lines("pinch.touches*", "pinch.action") == [
        "pinch.touchesBegan(1,2)", "pinch.touchesMoved(1,2)", "pinch.action(began)", "pinch.touchesEnded(1,2)",
        "pinch.action(ended)",
      ])
    #expect(abs(try #require(driver.session.player.live.object("photo")?.view).transform.a - 132 / 88) < 0.01)
  }
}
