import TestSupport
import Testing
import TouchCatalog
import TouchDiagnosis
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct BrokenGestureTests {
  @Test(arguments: BreakableGesture.kinds) func whyNamesWhatWasBrokenAndMendsIt(kind: String) throws {
    var brokenCount = 0
    let seeds = Dice.seeds(usually: 40)
    for seed in seeds {
      let breakable = try BreakableGesture(kind, seed: seed)
      let gesture = try #require(PlainGesture.all.first { $0.name == breakable.gesture })
      let whole = Player(breakable.working)
      let inquiry = Inquiry(gesture, on: try #require(whole.live.object("target")?.view))
      // Judged by the trace itself, and not by asking why again.
      let works = { (scene: Scene, inquiry: Inquiry) -> Bool in
        let player = Player(scene)
        if case .steps(let steps) = inquiry.gesture { try player.play(steps) }
        return !player.calls.lines(breakable.arrival).isEmpty
      }
      try #require(try works(breakable.working, inquiry), "Seed \(seed)")

      let (scene, culprits) = try breakable.broken()
      let player = Player(scene)
      let asked = Inquiry(gesture, on: try #require(player.live.object("target")?.view))
      let blockers = try #require(Why(view: "target", Trial.Setting(player).asking(asked), isThorough: false)).blockers
      let story: Comment = "Seed \(seed): \(blockers.map(\.sentence.en)) \(scene.source.text)"
      try #require(try works(scene, asked) == blockers.isEmpty, story)
      guard let first = blockers.first else { continue }
      brokenCount += 1
      try #require(culprits.contains(first.object.name), story)
      try #require(try works(blockers.reduce(scene) { try #require($1.fix, story).applied(to: $0) }, asked), story)
    }
    #expect(brokenCount > seeds.count * 7 / 10)
  }
}
