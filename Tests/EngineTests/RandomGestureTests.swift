import TestSupport
import Testing
import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct RandomGestureTests {
  @Test func invariantsHoldAndTheWorldIsFreed() throws {
    var actions = 0
    for seed in Dice.seeds(usually: 1500) {
      let text = RandomScene(seed: seed).text()
      let scene = try Scene(text: text)
      weak var world: World?
      do {
        let player = Player(scene)
        world = player.world
        try player.play(scene.scripts[0].steps)
        try #require(Invariants(player: player).violations == [], "Seed \(seed): \(text)")
        actions += player.calls.count { $0.member == .action }
      }
      // Every view, recognizer and touch holds on to its world, so a leak of any shows here.
      try #require(world == nil, "Seed \(seed) leaks: \(text)")
    }
    #expect(actions > 0)
  }

  @Test func anotherProcessGivesTheSameTrace() async throws {
    let scratch = try Scratch()
    for seed in 0..<25 {
      let text = RandomScene(seed: seed).text()
      let scene = try Scene(text: text)
      let player = Player(scene)
      try player.play(scene.scripts[0].steps)
      let other = try await touchlab("run", scratch.write(text, to: "random.json5"), "--format", "jsonl", in: scratch)
      #expect(
        other.output.split(separator: "\n").map(String.init)
          == TraceFormat.jsonl.lines(for: player.calls[...], in: .en), "Seed \(seed)")
    }
  }
}
