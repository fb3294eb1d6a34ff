import TestSupport
import Testing
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchTrace

@testable import TouchWorkbench

@MainActor struct TimeTravelTests {
  @Test func aSavedSessionReplaysToTheSameTrace() async throws {
    let (driver, scratch) = (try Driver("welcome"), try Scratch())
    driver.wait(0.737)
    driver.drag(from: try driver.pixel(170.3, 520.7), to: try driver.pixel(121.1, 433.9), .control)
    try driver.click("1×", "0.25×")
    driver.send(.mouseDown(.right, at: try driver.pixel(100, 200)))
    try driver.tap(304, 710)
    try driver.click("Pause")
    driver.send(.mouseDown(.right, at: try driver.pixel(100, 200)))
    try driver.click("Double tap")
    driver.wait(1)
    let live = driver.traced[...] + driver.session.takeNewCalls()
    #expect(
      live.lines("puckPan.touchesBegan", "controller.caught").prefix(2) == [
        "puckPan.touchesBegan(1,2)", "controller.caught",
      ])

    Saving(model: driver.model, path: scratch.path + "/session.json5", isTest: false).run()
    let replay = try await touchlab("run", "session.json5", "--script", "session", "--format", "jsonl", in: scratch)
    #expect(replay.output.split(separator: "\n").map(String.init) == TraceFormat.jsonl.lines(for: live, in: .en))
  }

  @Test(arguments: [(Key.down, Key.up), (.right, .left)])
  func steppingToTheEndAndBackFindsTheSameStateAtEveryStop(forward: Key, back: Key) throws {
    let driver = try Driver("welcome")
    try driver.tap(195, 396)
    driver.wait(0.5)
    driver.drag(from: try driver.pixel(195, 539), to: try driver.pixel(260, 560))
    driver.session.seek(toCall: 0)
    // The Calls list scrolls no further than it must, so where it stands depends on the way that it came.
    let state = {
      (
        driver.session.playhead, driver.picture.regions.filter { $0.name != "calls" && $0.name != "side bar" },
        driver.model.calls.rows.map(\.range)
      )
    }
    var stops: [(Session.Playhead?, [DrawList.Region], [Range<Int>])] = []
    repeat {
      driver.wait(0)
      stops.append(state())
      driver.send(.key(forward))
    } while driver.session.playhead != stops.last?.0
    #expect(stops.count > 10)
    #expect(stops.last?.0?.callCount == driver.session.player.calls.count)
    for stop in stops.reversed() {
      try #require(state() == stop, "At \(String(describing: stop.0))")
      driver.send(.key(back))
    }
  }

  @Test func steppingThroughAHitTestAsksTheViewsOneByOne() throws {
    let driver = try Driver("welcome")
    try driver.tap(195, 396)
    driver.session.seek(toCall: try #require(driver.session.player.calls.firstIndex { $0.member == .hitTest }))
    var asked: [String] = []
    for _ in 0..<12 {
      asked.append(driver.session.digest.summary.askedViews.last?.object.name ?? "")
      driver.send(.key(.down))
    }
    #expect(asked == ["window", "root", "runner", "puck", "card", "buy"].flatMap { [$0, $0] })
  }

  @Test func aTapOnAPausedAnimationIsJudgedAtThatInstant() throws {
    let driver = try Driver("moving-button")
    driver.wait(2.5)
    try driver.click("Pause")
    driver.wait(3)
    try driver.tap(195, 614)
    #expect(driver.headline == "animatorButton fired, and controller.animatorTapped ran.")
    #expect(driver.session.player.live.object("animatorButton")?.view?.layer.presentation()?.position.x == 195)
  }

  @Test func touchingInThePastStartsANewFuture() throws {
    let driver = try Driver("inbox")
    for y in [150.0, 210] {
      try driver.tap(100, y)
      driver.wait(1)
    }
    driver.session.seek(to: Ticks(seconds: 0.5))
    driver.wait(0)
    driver.traced = []
    try driver.tap(100, 280)
    #expect(driver.session.player.calls.lines("list.didSelect") == ["list.didSelect(0)", "list.didSelect(2)"])
    #expect(driver.traced.lines("list.didSelect") == ["list.didSelect(2)"])
  }

  @Test(arguments: [WindowEvent.focusLost, .key(.escape)]) func aDragCanBeCancelled(event: WindowEvent) throws {
    let driver = try Driver("welcome")
    driver.send(
      .mouseDown(.left, at: try driver.pixel(120, 210)), event, .mouseMoved(to: .zero), .mouseUp(.left, at: .zero))
    #expect(
      driver.session.player.calls.lines("inner.touches*") == ["inner.touchesBegan(1)", "inner.touchesCancelled(1)"])
  }

  @Test func anIdleWindowWantsNoFrames() throws {
    let driver = try Driver("inbox")
    try driver.tap(100, 150)
    #expect(driver.screens.wantsFrames)
    driver.wait(1)
    #expect(!driver.screens.wantsFrames)
  }
}
