import Foundation
import TestSupport
import Testing
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

@testable import TouchDiagnosis

/// Each animation is linear and lasts one second, so that a sample's time is its progress.
@MainActor struct SweepTests {
  private func sweep(view: String, to target: String, _ keys: String = "options: ['allowUserInteraction']") throws
    -> Sweep
  {
    let scene = try Scene(
      text:
        "{ root: { subviews: [{ id: 'v', \(view) }] }, animations: [{ view: 'v', to: { \(target) }, curve: 'linear', \(keys) }] }"
    )
    let sweep = try #require(Sweep(of: "v", in: Player(scene)))
    sweep.work()
    return sweep
  }

  private func expect(_ sweep: Sweep, reachable: (Double) -> Double, fires: ((Double) -> Double)? = nil) {
    #expect(sweep.samples.count >= 30)
    for sample in sweep.samples {
      let time = sample.time.seconds
      #expect(abs(sample.reachable - reachable(time)) <= 0.02, "reachable at \(time)")
      #expect(abs(sample.fires - (fires?(time) ?? reachable(time))) <= 0.02, "fires at \(time)")
    }
  }

  @Test func aMoveIsTappableWhereItOverlapsItsDestination() throws {
    expect(try sweep(view: "frame: [0, 100, 100, 100]", to: "center: [250, 150]")) { max(0, 1 - 200 * (1 - $0) / 100) }
  }

  @Test func aShrinkingViewIsTappableInItsFinalSquare() throws {
    expect(try sweep(view: "frame: [50, 100, 200, 200]", to: "transform: { scale: 0.5 }")) {
      pow(0.5 / (1 - 0.5 * $0), 2)
    }
  }

  /// Two equal squares at an angle θ about their centre share 2 / (1 + sin θ + cos θ) of their area.
  @Test func aTurningSquareIsTappableWhereItCoversItsFinalShape() throws {
    expect(try sweep(view: "frame: [100, 100, 150, 150]", to: "transform: { rotate: 90 }")) {
      2 / (1 + sin($0 * .pi / 2) + cos($0 * .pi / 2))
    }
  }

  /// Its right edge is at 200t, and the destination is from 100 to 200.
  @Test func aViewThatSlidesInIsMeasuredOnItsVisiblePart() throws {
    let sweep = try sweep(view: "frame: [-100, 100, 100, 100]", to: "center: [150, 150]")
    #expect(sweep.samples.first?.time.seconds ?? 0 > 0)
    expect(sweep) { max(0, (200 * $0 - 100) / min(200 * $0, 100)) }
  }

  /// A point fires if it is within 70 pt of the destination.
  @Test func aButtonWithAPresentationOverrideIsReachableButFiresOnlyNearItsDestination() throws {
    let sweep = try sweep(
      view: "class: 'UIButton', frame: [0, 0, 100, 100], overrides: { hitTest: 'presentation' }",
      to: "center: [50, 650]")
    expect(sweep, reachable: { _ in 1 }, fires: { min(max((170 - 600 * (1 - $0)) / 100, 0), 1) })
    #expect(!sweep.meets(minimum: 0.9))
    #expect(sweep.intervals.first?.cause?.rule == .animateButton)
  }

  @Test func aBlockedViewIsNeverTappable() throws {
    let sweep = try sweep(view: "frame: [0, 0, 100, 100]", to: "center: [50, 650]", "")
    expect(sweep) { _ in 0 }
    #expect(sweep.intervals.map { $0.cause?.rule } == [.animateBlocked])
  }

  /// A button of 100 by 60 whose middle goes from x = 70 to 300, hit where it is drawn.
  @Test(arguments: [
    ("{ id: 'tray', frame: [0, 80, 200, 100], subviews: [BUTTON] }", ["tray hit.parent"], false),
    (
      "BUTTON, { id: 'left', frame: [0, 0, 195, 400] }, { id: 'right', frame: [195, 0, 195, 400] }",
      ["left hit.order", "right hit.order"], false
    ),
    ("{ frame: [0, 80, 130, 100], clipsToBounds: true, subviews: [BUTTON] }", [], true),
  ])
  func eachIntervalHasTheCauseThatWhyWouldGive(views: String, causes: [String], leavesSight: Bool) throws {
    let button = "{ id: 'v', class: 'UIButton', frame: [20, 20, 100, 60] }"
    let scene = try Scene(
      text: """
        { root: { subviews: [\(views.replacing("BUTTON", with: button))] },
          animations: [{ view: 'v', to: { center: [300, 50] }, api: 'UIViewPropertyAnimator', curve: 'linear' }] }
        """)
    let sweep = try #require(Sweep(of: "v", in: Player(scene)))
    sweep.work()
    #expect(Set(sweep.intervals.compactMap(\.cause).map { "\($0.culprit) \($0.rule.rawValue)" }).sorted() == causes)
    #expect(sweep.intervalLines(in: .en).contains { $0.hasSuffix("out of sight.") } == leavesSight)
  }

  @Test func theHitMapFollowsTheModelFrame() throws {
    let scene = try Scene(
      text:
        "{ root: { subviews: [{ id: 'v', frame: [0, 0, 100, 60] }] }, animations: [{ view: 'v', to: { center: [150, 330] }, options: ['allowUserInteraction'] }] }"
    )
    let player = Player(scene)
    var map = HitMap(screen: scene.screen)
    map.refresh(from: player.world)
    let patches = map.cells.indices.filter { map.cells[$0] >= 0 && map.owners[Int(map.cells[$0])].id == "v" }.map {
      CGRect(x: $0 % map.columns * 2, y: $0 / map.columns * 2, width: 2, height: 2)
    }
    #expect(CGRect(around: patches.flatMap(\.corners)) == CGRect(x: 100, y: 300, width: 100, height: 60))
    #expect(patches.reduce(0) { $0 + $1.width * $1.height } == 6000)
  }

  @Test func aTapWhereAViewIsHeadingIsAGhost() throws {
    let sweep = try sweep(view: "class: 'UIButton', frame: [0, 100, 100, 100]", to: "center: [250, 150]")
    let ghost = try #require(sweep.ghosts.first)
    // A tenth of the destination is left uncovered at 0.95 s.
    #expect(sweep.ghosts.count == 1 && ghost.start == .zero && abs(ghost.end.seconds - 0.95) < 0.03)
    #expect(ghost.box == CGRect(x: 200, y: 100, width: 100, height: 100))
    #expect(ghost.drawn == .root && ghost.rule == .animateModel)
  }

  @Test(arguments: ["", "api: 'UIViewPropertyAnimator'", "api: 'CADisplayLink'"])
  func aViewThatIsHitWhereItIsDrawnHasNoGhost(keys: String) throws {
    let sweep = try sweep(
      view: "frame: [0, 100, 100, 100], overrides: { pointInside: { inset: -20 } }", to: "center: [250, 150]", keys)
    #expect(sweep.ghosts.isEmpty)
    #expect(sweep.span == .zero..<Ticks(seconds: 1))
  }

  @Test func aViewThatWaitsToFadeInIsAGhostUntilItShows() throws {
    let sweep = try sweep(
      view: "frame: [0, 100, 100, 100], alpha: 0", to: "alpha: 1", "delay: 1, options: ['allowUserInteraction']")
    #expect(sweep.ghosts.map { abs($0.end.seconds - 1) < 0.06 && $0.drawn == nil } == [true])
  }

  @Test func aSubviewOfAMovingViewHasOneCauseThroughout() throws {
    let scene = try Scene(
      text:
        "{ root: { subviews: [{ id: 'sheet', frame: [0, 600, 390, 200], subviews: [{ id: 'v', frame: [100, 20, 150, 50] }] }] }, animations: [{ view: 'sheet', to: { center: [195, 400] }, options: ['allowUserInteraction'] }] }"
    )
    let sweep = try #require(Sweep(of: "v", in: Player(scene)))
    sweep.work()
    #expect(
      Set(sweep.intervals.map { "\($0.cause?.culprit.name ?? "") \($0.cause?.rule.rawValue ?? "")" }) == [
        "sheet animate.model"
      ])
  }

  /// The spring carries it more than 70 pt while the finger is down, which no setting mends.
  @Test func aChangeThatDoesNotHelpIsNoFix() throws {
    let scene = try Scene(
      text:
        "{ root: { subviews: [{ id: 'v', class: 'UIButton', frame: [20, 100, 100, 50] }] }, animations: [{ view: 'v', to: { center: [70, 400] }, curve: { dampingRatio: 0.3, velocity: 10 }, api: 'UIViewPropertyAnimator' }] }"
    )
    let sweep = try #require(Sweep(of: "v", in: Player(scene)))
    sweep.work()
    #expect(sweep.worst?.fires == 0 && sweep.fixes().isEmpty)
  }

  @Test func onlyAFixThatASecondSweepPassesIsOffered() throws {
    let sweep = try sweep(view: "class: 'UIButton', frame: [0, 0, 100, 100]", to: "center: [50, 650]", "")
    let fixes = sweep.fixes()
    #expect(fixes.map { $0.fixes.flatMap(\.assignments).map(\.value) } == [["\"UIViewPropertyAnimator\""]])
    #expect(fixes.allSatisfy { $0.worst == 1 && !$0.hasGhost })
  }

  /// The delegate refuses touches on the right quarter, which no view's edge gives away.
  @Test func tapsThatDifferWithinAPatchAreAllTried() throws {
    let sweep = try sweep(
      view:
        "frame: [0, 100, 100, 100], recognizers: [{ class: 'UITapGestureRecognizer', delegate: { shouldReceiveTouch: { in: [0, 0, 75, 844] } } }]",
      to: "center: [50, 450]", "api: 'UIViewPropertyAnimator'")
    expect(sweep, reachable: { _ in 1 }, fires: { _ in 0.75 })
  }

  @Test(arguments: Dice.seeds(usually: 12))
  func aSweepAgreesWithPlainReplayedTaps(seed: Int) throws {
    let dice = Dice(seed: seed)
    let text = Self.movingScene(dice)
    let source = Player(try Scene(text: text), recording: .nothing)
    let sweep = try #require(Sweep(of: "v", in: source))
    sweep.work()
    for sample in (0..<(sweep.samples.isEmpty ? 0 : 3)).map({ _ in dice.pick(sweep.samples) }) {
      let probe = source.copy(at: sample.time, recording: .nothing)
      let view = try #require(probe.live.object("v")?.view)
      let (area, goal) = (VisibleArea(of: view), Goal.tap(on: view, in: source.scene))
      let (fine, coarse) = (area.points(.fine), area.points(.coarse))
      let reached = fine.count { probe.world.hitTest(at: $0)?.reaches(view) == true }
      let fired = coarse.count {
        probe.world.hitTest(at: $0)?.reaches(view) == true
          && goal.isMet(by: source.copy(at: sample.time, recording: .trace).tapAndSettle(at: $0, count: goal.tapCount))
      }
      #expect(
        abs(sample.reachable - Double(reached) / Double(fine.count)) <= 0.03, "\(sample.time.seconds) s in \(text)")
      #expect(abs(sample.fires - Double(fired) / Double(coarse.count)) <= 0.06, "\(sample.time.seconds) s in \(text)")
    }
  }

  /// A view that moves in a tray, among covers, with recognizers, overrides and timers that get in its way.
  private static func movingScene(_ dice: Dice) -> String {
    let number = dice.number
    let covers = (0..<number(0...3)).map { _ in
      "{ frame: [\(number(0...300)), \(number(0...500)), \(number(5...200)), \(number(5...200))], transform: { rotate: \(number(0...3) / 3 * 30) } }"
    }
    let (frame, center) = (
      "[\(number(0...200)), \(number(0...300)), \(number(40...200)), \(number(40...200))]",
      "[\(number(40...340)), \(number(40...500))]"
    )
    let (trayHeight, delay) = (number(200...700), Double(number(1...9)) / 10)

    let kind = dice.pick([
      "class: 'UIButton', actions: [{ action: 'go' }]", "recognizers: [{ class: 'UITapGestureRecognizer' }]",
      "cornerRadius: 20",
      "class: 'UIButton', overrides: { hitTest: 'presentation' }",
      "class: 'UIButton', overrides: { pointInside: 'ellipse' }",
      "class: 'UIControl', subviews: [{ frame: [10, 10, 30, 60] }]",
    ])
    let tray = dice.pick([
      "", "clipsToBounds: true,", "recognizers: [{ class: 'UITapGestureRecognizer' }],",
      "overrides: { pointInside: 'includeSubviews' },",
    ])
    let how = dice.pick([
      "options: ['allowUserInteraction']", "api: 'UIViewPropertyAnimator'", "api: 'CABasicAnimation'",
      "api: 'CADisplayLink'",
    ])
    let turn = dice.pick(["", "", "transform: { rotate: 50 }", "transform: { scale: 0.5 }"])
    let later = dice.pick([
      "{ set: 'v.isUserInteractionEnabled', to: false }", "{ call: 'v.removeFromSuperview' }",
      "{ set: 'tray.alpha', to: 0.5 }",
    ])
    return """
      { root: { subviews: [{ id: 'tray', frame: [0, 0, 390, \(trayHeight)], \(tray) subviews: [{ id: 'v', frame: \(frame), \(kind) }] }, \(covers.joined(separator: ", "))] },
        animations: [{ view: 'v', to: { center: \(center), \(turn) }, curve: \(dice.pick(["'linear'", "{ dampingRatio: 0.4, velocity: 1 }"])), \(how) }],
        setup: [{ after: \(delay), do: [\(later)] }] }
      """
  }

}
