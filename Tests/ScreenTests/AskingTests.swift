import Foundation
import TestSupport
import Testing
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchScenes
import TouchTrace

@testable import TouchWorkbench

/// Asking the window about a gesture that has been made.
@MainActor struct AskingTests {
  private func driver(_ name: String) throws -> Driver {
    Driver(Document(try SceneFile.load(Project.root + "/Tests/Conformance/" + name + ".json5")))
  }

  @Test func aViewThatIsSelectedAfterADragIsAskedAboutThatDrag() throws {
    let driver = try driver("reports/graph-pan-blocks-scrolling")
    driver.drag(from: try driver.pixel(195, 550), to: try driver.pixel(195, 420))
    driver.wait(1)
    driver.model.select("page")
    driver.wait(2)
    try driver.click("Try the fix on scrub")
    driver.wait(1)
    #expect(driver.session.player.calls.lines("page.willBeginDragging", "scrub.action") == ["page.willBeginDragging"])
  }

  @Test func aCallThatShouldNotHaveComeIsMended() throws {
    let driver = try driver("reports/background-tap-fires-on-card")
    let middle = try driver.session.player.point(of: .view("card"))
    try driver.tap(middle.x, middle.y)
    driver.wait(1)
    driver.session.seek(toCall: try #require(driver.session.player.calls.firstIndex { $0.name == "closeTap.action" }))
    driver.wait(0.5)
    try driver.click("This should not have come")
    driver.wait(2)
    try driver.click("Try the fix on closeTap")
    driver.wait(1)
    #expect(driver.session.player.calls.lines("closeTap.action", "card.touchesEnded") == ["card.touchesEnded(1)"])
  }

  @Test(arguments: [(120.0, false), (330, true)]) func theVerdictSaysHowABackSwipeEnded(x: Double, finishes: Bool)
    throws
  {
    let driver = Driver(Document(try BreakableGesture("back-swipe", seed: 0).working))
    driver.session.play(.drag(.point(CGPoint(x: 5, y: 700)), by: CGPoint(x: x, y: 0), duration: 2))
    driver.wait(4)
    #expect(driver.session.digest.verdict?.outcome == .backSwipe("nav/pop", finishes: finishes))
  }
}
