import Foundation
import TestSupport
import Testing
import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchScenes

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
}
