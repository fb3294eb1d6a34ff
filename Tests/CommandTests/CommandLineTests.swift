import Foundation
import TestSupport
import Testing
import TouchScenes

struct CommandLineTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(
      """
      { root: { subviews: [{ id: "box", className: "Box", frame: [0, 0, 100, 100], overrides: { touches: "stop" },
          recognizers: [{ id: "tap", class: "UITapGestureRecognizer" }] }] },
        scripts: [{ name: "<a> & \\u001b", steps: [{ tap: "box" }, { read: "box.center" }], watch: ["box.touches*"],
          expect: ["box.touchesBegan", "box.touchesEnded"] }] }
      """, to: "box.json5")
  }

  @Test func jsonLinesHaveTheContractsFields() async throws {
    let lines = try await touchlab("run", "box.json5", "--format", "jsonl", in: scratch).output.split(separator: "\n")
    let calls = try lines.map { try JSON5Parser.parse(SourceText(name: "", text: String($0))) }
    let cancel = try #require(calls.first { $0["member"]?.string == "touchesCancelled" })
    #expect(
      ["time", "depth", "object", "arguments", "result", "rule"].map { cancel[$0]?.text } == [
        "0.05", "2", "\"box\"", "[\"1\"]", "null", "\"deliver.cancel\"",
      ])
    #expect(calls.last?["value"]?.text == "[50, 50]")
  }

  @Test func objectiveCAndMermaidNameTheMethods() async throws {
    #expect(
      try await touchlab("run", "box.json5", "--format", "objc", in: scratch).output.contains(
        "\n-[Box touchesBegan:withEvent:]\n"))
    let diagram = try await touchlab("run", "box.json5", "--set", "box.className=x", "--format", "mermaid", in: scratch)
      .output
    #expect(diagram.hasPrefix("sequenceDiagram\n  participant p0 as iOS\n  participant p1 as window\n"))
    #expect(diagram.contains("p0->>p1: hitTest → box"))
  }

  @Test func aFailingTestShowsADiffAndTheReason() async throws {
    let run = try await touchlab("test", "box.json5", "--junit", "report.xml", in: scratch)
    #expect(run.status == 1)
    #expect(run.output.contains("- box.touchesEnded\n        + @0.05 box.touchesCancelled(1)"))
    #expect(run.output.contains("[deliver.cancel, measured]"))
    #expect(!run.output.contains("\u{1B}"))
    #expect(scratch.read("report.xml").contains(#"name="&lt;a&gt; &amp; \u{1b}"><failure"#))
    #expect(try await touchlab("test", "box.json5", "--set", "tap.cancelsTouchesInView=false", in: scratch).status == 0)
  }

  @Test(arguments: [
    ([String](), "touchlab run"), (["rn"], #"Did you mean "run"?"#), (["run"], "FILE is missing"),
    (["run", "bax.json5"], #"Did you mean "box.json5"?"#),
    (["run", "box.json5", "--fromat", "text"], #"Did you mean "--format"?"#),
    (["run", "box.json5", "--tap", "bx"], #"Did you mean "box"?"#),
    (["test", "empty"], "Nothing was checked"), (["rules", "hit.ordr"], "hit.order"),
    (["render", "welcome"], "-o OUT.png"),
    (["render", "welcome", "-o", "nowhere/a.png"], "Cannot write"), (["sweep", "box.json5", "box"], "animates"),
    (["run", "x", "--lang", "zh"], "没有这个文件"),
  ])
  func badUsageGetsStatus2AndAMessage(arguments: [String], message: String) async throws {
    try FileManager.default.createDirectory(atPath: scratch.path + "/empty", withIntermediateDirectories: true)
    let run = try await Shell([Project.program] + arguments, in: scratch).finished()
    #expect(run.status == 2)
    #expect(run.errors.contains(message))
  }

  @Test func sweepFailsForAButtonThatHighlightsAndNeverFires() async throws {
    let run = try await touchlab(
      "sweep", "moving-button", "overriddenButton", "--to", "0.5", "--min", "0.1", "--json", in: scratch)
    let samples = try #require(try JSON5Parser.parse(SourceText(name: "", text: run.output))["samples"]?.elements)
    #expect(run.status == 1)
    #expect(samples.count >= 30)
    #expect(samples.allSatisfy { $0["reachable"]?.number == 1 && $0["fires"]?.number == 0 })
  }

  @Test func picturesAreWrittenWithoutADisplay() async throws {
    var pictures: [Data] = []
    for (name, time) in [("a.png", "0"), ("b.png", "1"), ("c.gif", "2.9")] {
      #expect(
        try await touchlab("render", "moving-button", "--at", time, "--size", "640x480", "-o", name, in: scratch).status
          == 0)
      pictures.append(try Data(contentsOf: URL(filePath: "\(scratch.path)/\(name)")))
    }
    #expect(Array(pictures[0][1..<4] + pictures[0][16..<24]) == Array("PNG".utf8) + [0, 0, 2, 128, 0, 0, 1, 224])
    #expect(pictures[0] != pictures[1])
    #expect(pictures[2].starts(with: "GIF89a".utf8) && pictures[2].last == 0x3B)
  }

  @Test func auditSetsEveryScreenAndPassesOverAnotherPlatform() async throws {
    try FileManager.default.copyItem(atPath: Project.root + "/Tests/Samples", toPath: scratch.path + "/app")
    try scratch.write("<?xml version='1.0'?><document targetRuntime='watchKit'/>", to: "app/Watch.storyboard")
    let folder = try await touchlab("audit", "app", in: scratch)
    #expect(folder.status == 1 && folder.errors.contains("app/Watch.storyboard: note: The file is for watchKit"))
    #expect(try await touchlab("audit", "app/Watch.storyboard", in: scratch).status == 2)
    let set = try await touchlab("audit", "app/Checkout.storyboard", "--set", "payButton.alpha=1", in: scratch)
    #expect(set.output.contains("Screens: 2.") && set.errors.contains("names nothing in this screen"))
  }

  @Test(arguments: [
    (["run", "box.json5", "--scene", "2"], "--scene is ignored"),
    (["render", "allow-user-interaction", "--beat", "1", "--at", "2", "-o", "a.png"], "--at is ignored"),
    (["run", "slow.json5"], "after 60 s"), (["test", "slow.json5"], "after 60 s"),
    (["audit", "slow.json5"], "after 60 s"),
  ])
  func whatIsIgnoredOrCutShortIsSaid(arguments: [String], note: String) async throws {
    try scratch.write(
      "{ animations: [{ view: 'root', to: { alpha: 0.5 }, duration: 99 }], scripts: [{ steps: [{ read: 'root.alpha', is: 0.5 }] }] }",
      to: "slow.json5")
    let run = try await Shell([Project.program] + arguments, in: scratch).finished()
    #expect(run.status == 0 && run.errors.contains(note))
  }
}
