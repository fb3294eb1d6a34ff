import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// One line of the table in docs/speed.md.
@MainActor struct Row {
  let name: String
  let measure: @MainActor () throws -> Void

  static let all = [
    Row(name: "hits", measure: hits), Row(name: "lessons", measure: lessons), Row(name: "exhibits", measure: exhibits),
    Row(name: "crowd", measure: crowd),
    Row(name: "travel", measure: travel), Row(name: "start", measure: start), Row(name: "cases", measure: cases),
    Row(name: "diagnosis", measure: diagnosis), Row(name: "scaling", measure: scaling),
    Row(name: "layout", measure: layout), Row(name: "sweep", measure: sweep), Row(name: "memory", measure: memory),
  ]

  private static func hits() throws {
    for (name, text) in [
      ("10,000 siblings", SampleScenes.flat(10_000)), ("a tree of 10,000", SampleScenes.shop(10_000)),
      ("900 levels", SampleScenes.deep(900)),
    ] {
      let scene = try Scene(text: text)
      let points = (0..<987).map {
        CGPoint(
          x: scene.screen.width * (CGFloat($0) + 0.5) / 987,
          y: scene.screen.height * (CGFloat($0 * 610 % 987) + 0.5) / 987)
      }
      report("hit test, \(name)", HitTiming(scene, points: points).nanosecondsPerHit, "ns")
    }
  }

  private static func lessons() {
    let runs = Course.builtIn.lessons.map { lesson in
      let (user, screen) = (SimulatedUser(lesson.scene), lesson.scene.screen)
      for offset in [CGPoint(x: 30, y: -0.3 * screen.height), CGPoint(x: -0.4 * screen.width, y: 30)] {
        user.drag(from: CGPoint(x: screen.width / 2, y: screen.height / 2), by: offset, moves: 60)
      }
      return (name: lesson.name, frames: user.frames, paints: user.paints)
    }
    reportSlowest(of: runs.map { ($0.name, $0.frames) }, "frame in the slowest lesson")
    report("frame over all lessons, median", runs.flatMap(\.frames).median, "ms")
    report("  of which painting", runs.flatMap(\.paints).median, "ms")
  }

  /// Every exhibit on the first slide of every lesson, and of a large screen: a drag of one's own, then steps through it.
  private static func exhibits() throws {
    let scenes = Course.builtIn.lessons.map { ($0.name, $0.scene) } + [("", try Scene(text: SampleScenes.shop(2000)))]
    for kind in Beat.Exhibit.tabs + [.sweep] {
      let runs = scenes.filter { kind != .sweep || !$1.animations.isEmpty }.map { name, scene in
        let user = SimulatedUser(scene, presenting: kind)
        user.drag(
          from: CGPoint(x: scene.screen.width / 2, y: scene.screen.height / 2), by: CGPoint(x: 30, y: -90), moves: 40)
        for frame in 0..<90 { user.step(frame.isMultiple(of: 15) ? .key(.pageDown, []) : nil) }
        return (name: name, frames: user.frames)
      }
      reportSlowest(of: runs.filter { !$0.name.isEmpty }, "frame with the \(kind)")
      if let large = runs.first(where: \.name.isEmpty) {
        report("  with 2,000 views, median", large.frames.median, "ms", limit: 16)
      }
    }
  }

  private static func reportSlowest(of runs: [(name: String, frames: [Double])], _ what: String) {
    for (label, share, limit) in [("median", 0.5, 8.0), ("99th percentile", 0.99, 16)] {
      guard let worst = runs.max(by: { $0.frames.percentile(share) < $1.frames.percentile(share) }) else { continue }
      report("\(what) (\(worst.name)), \(label)", worst.frames.percentile(share), "ms", limit: limit)
    }
  }

  private static func crowd() throws {
    for count in [2000, 10_000] {
      let user = SimulatedUser(try Scene(text: SampleScenes.flat(count, animating: true)))
      for _ in 0..<360 { user.step() }
      report(
        "frame with \(count) views, one animating, median", user.frames.median, "ms", limit: count == 2000 ? 16 : nil)
    }
  }

  private static func travel() throws {
    let user = SimulatedUser(try Scene(text: SampleScenes.feed(rows: 100_000)))
    var medians: [Double] = []
    for seconds in [0, 280] {
      user.drawsEveryFrame = false
      user.use(for: seconds)
      (user.drawsEveryFrame, user.frames) = (true, [])
      user.use(for: 10)
      medians.append(user.frames.median)
    }
    report("frame after five minutes, against one at the start", medians[1] / medians[0], "×")
    report(
      "step back after five minutes, slowest of 10",
      (0..<10).map { _ in time { user.step(.key(.left, [])) } }.percentile(1), "ms", limit: 100)
    let edits = (0..<5).map { number in
      time {
        user.screens.workbench.set("tap.delaysTouchesEnded=\(number % 2 == 1)")
        repeat { user.step() } while user.screens.session.progress != nil
      }
    }
    report("edit and replay after five minutes, median", edits.median, "ms", limit: 100)
  }

  private static func start() throws {
    report(
      "start to first frame, median", try (0..<5).map { _ in try Probe.start.run().lifetime }.median, "ms", limit: 300)
  }

  private static func cases() throws {
    report(
      "touchlab test Tests/Conformance", try launch("touchlab", ["test", "Tests/Conformance"]).time, "ms", limit: 1000)
  }

  private static func diagnosis() throws {
    let run = { (count: Int, command: String, rest: [String]) in
      try SampleScenes.withFile(SampleScenes.shop(count)) {
        try launch("touchlab", [command, $0] + rest, statuses: [0, 1]).time
      }
    }
    report("touchlab why, a dead button among 10,000 views", try run(10_000, "why", ["b0"]), "ms", limit: 1000)
    let drag = try SampleScenes.withFile(SampleScenes.pannedShop(2000)) {
      try launch("touchlab", ["why", $0, "page", "--gesture", "drag-up"], statuses: [1]).time
    }
    report("touchlab why, a drag that does not scroll among 2,000 views", drag, "ms", limit: 1000)
    report("touchlab why, a live button among 10,000", try run(10_000, "why", ["b1"]), "ms", limit: 1000)
    report("touchlab audit, 2,000 views with 5 dead buttons of 490", try run(2000, "audit", []), "ms", limit: 1000)
  }

  private static func layout() throws {
    for (name, text) in [("in a column", SampleScenes.column), ("in stacks", SampleScenes.stacks)] {
      let runs = try [1000, 10_000].map { count in
        let player = Player(try Scene(text: text(count)), recording: .nothing)
        let (world, lead) = (player.world, player.live.object("lead")?.instance as? NSLayoutConstraint)
        let whole = (0..<5).map { _ in
          time {
            world.layout.startAfresh()
            world.layOutIfNeeded()
          }
        }
        let edits = (0..<21).map { _ in
          time {
            lead?.constant += 5
            world.layOutIfNeeded()
          }
        }
        return (whole: whole.median, edit: edits.median)
      }
      report("layout of 1,000 constrained views \(name), median", runs[0].whole, "ms", limit: 100)
      report("  after one changed constant", runs[0].edit, "ms", limit: 4)
      report("  ten times the views", runs[1].whole / runs[0].whole, "×", limit: 15)
    }
    let audits = try [10, 100, 1000].map { count in
      try SampleScenes.withFile(SampleScenes.faults(count)) { file in
        try (0..<3).map { _ in try launch("touchlab", ["audit", file], statuses: [1]).time }.median
      }
    }
    report("touchlab audit, 100 faults", audits[1], "ms")
    report("  against 10", audits[1] / audits[0], "×", limit: 15)
    report("  1,000 against 100", audits[2] / audits[1], "×", limit: 15)
  }

  private static func sweep() throws {
    let measure = { (scene: Scene, view: String, starting: String?) -> Double in
      let player = Player(scene, recording: .nothing)
      if let starting { try player.perform(Step(.call(object: starting, .startAnimation, argument: nil))) }
      return (0..<3).map { _ in time { Sweep(of: ObjectID(view), in: player)?.work() } }.median
    }
    var slowest = (time: 0.0, name: "")
    for lesson in Course.builtIn.lessons {
      for animation in lesson.scene.animations.map({ lesson.scene.objects[$0] }) {
        let starting = animation[.autostart]?.bool == false ? animation.id : nil
        for view in lesson.scene.objects
        where view.objectClass.isKind(of: .control) || view.id == animation[.view]?.name {
          let time = try measure(lesson.scene, view.id, starting)
          if time > slowest.time { slowest = (time, lesson.name) }
        }
      }
    }
    report("sweep in the slowest lesson (\(slowest.name))", slowest.time, "ms", limit: 50)
    let crowd = try Scene(text: SampleScenes.flat(1000, animating: true))
    report("sweep among 1,000 views", try measure(crowd, "mover", nil), "ms", limit: 500)
    let checks = try [500, 5000].map { count in
      try SampleScenes.withFile(SampleScenes.reaches(count)) { file in
        try (0..<3).map { _ in try launch("touchlab", ["test", file]).time }.median
      }
    }
    report("touchlab test, 5,000 reaches checks against 500", checks[1] / checks[0], "×", limit: 15)
  }

  private static func scaling() throws {
    let probes: [(Probe, Int, String)] = [
      (.views, 10_000, "views"), (.rows, 100_000, "rows"), (.script, 1000, "taps"), (.session, 30, "s of session"),
    ]
    for (probe, size, unit) in probes {
      let runs = try (0..<3).map { _ in (small: try probe.run(size: size), large: try probe.run(size: 10 * size)) }
      let ratio = runs.map(\.large.milliseconds).percentile(0) / runs.map(\.small.milliseconds).percentile(0)
      report("ten times \(size) \(unit), time", ratio, "×", limit: 12)
      report("  memory", runs[0].large.peakMegabytes / runs[0].small.peakMegabytes, "×", limit: 12)
    }
  }

  private static func memory() throws {
    report("peak memory with a lesson open", try Probe.lesson.run(size: 10).peakMegabytes, "MB", limit: 150)
    for minutes in [30, 60] {
      report(
        "peak memory after \(minutes) minutes of touching and animation",
        try Probe.session.run(size: minutes * 60).peakMegabytes, "MB")
    }
  }
}
