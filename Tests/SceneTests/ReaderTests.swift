import Foundation
import Testing
import TouchKit
import TouchPlayback
import TouchScenes

struct ReaderTests {
  private func problems(in text: String) -> SceneError? {
    do {
      _ = try Scene(name: "a.json5", text: text)
      return nil
    } catch {
      return error
    }
  }

  @Test func anErrorGivesThePlaceTheLineAndASuggestion() {
    let error = problems(in: "{ root: {\n  subviews: [{ text: \"中文\", isHiden: true }] } }")
    #expect(
      error?.message(in: .en) == """
        a.json5:2:28: error: Unknown key "isHiden". Did you mean "isHidden"?
            subviews: [{ text: "中文", isHiden: true }] } }
                                       ^
        """)
  }

  @Test func allOfAFilesProblemsComeAtOnceInOrder() {
    let text =
      "{ root: { alpha: 2, subviews: [{ id: 'a' }, { id: 'a' }] }, scripts: [{ name: 'x', steps: [{ tap: 'b' }, { wait: -1 }] }] }"
    #expect(
      problems(in: text)?.problems.map(\.fault) == [
        .outOfRange(2, least: 0, most: 1), .repeatedID("a"), .unknownID("b", suggestion: "a"),
        .outOfRange(-1, least: 0, most: 86400),
      ])
  }

  @Test(arguments: [
    ("", Fault.emptyFile), ("{ title: 'a', title: 'b' }", .repeatedKey("title")),
    ("{ format: 2, future: 1 }", .newerFormat(2)),
    ("{ title: “a” }", .curlyQuote("“")), ("{ title： 'a' }", .lookalike("：", plain: ":")),
    ("{ root: { isHidden: YES } }", .bareWord("YES")),
    ("{ root: { alpha: 0.5pt } }", .badNumber("0.5pt")), ("{ root: [ }", .unexpected("}", .value)),
    ("{ root: {", .neverClosed("{")),
    ("{ title: 'a' about: 'b' }", .unexpected("about", .comma(or: "}"))),
    ("{ title: \"a”, about: \"b\" }", .curlyQuote("”")),
    ("{ root: { subviews: [{ id: 'a.b' }] } }", .badID("a.b")),
    ("{ root: { isOn: true } }", .keyOfAnotherClass("isOn", here: "UIView", owners: ["UISwitch"])),
    ("{ root: { pointInside: true } }", .unknownKey("pointInside", suggestion: "overrides.pointInside")),
    ("{ root: { recognizers: [{}] } }", .missingKey("class")),
    ("{ scripts: [{ steps: [{ up: 1 }] }] }", .fingerNotDown(1)),
    ("{ scripts: [{ steps: [], watch: [] }] }", .watchWithoutExpect),
    (
      "{ scripts: [{ steps: [], watch: ['rot.*'], expect: [] }] }",
      .patternMatchesNothing("rot.*", suggestion: "root.*")
    ),
    ("{ scripts: [{ steps: [{ tap: 'root', count: 600000, hold: 0, gap: 0 }] }] }", .tooMany(.events)),
    ("{ scripts: [{ steps: [{ wait: 50000 }, { wait: 50000 }] }] }", .tooMany(.seconds)),
    ("{ scripts: [{ steps: [{ set: 'root.subviews', to: [] }] }] }", .notSettable("subviews")),
    ("{ scripts: [{ steps: [{ tpa: 'root' }] }] }", .notAStep(suggestion: "tap")),
  ])
  func aMistakeIsNamed(text: String, fault: Fault) {
    #expect(problems(in: text)?.problems.map(\.fault) == [fault])
  }

  @Test(arguments: ["NaN", "Infinity", "-Infinity", "1e999"]) func aNumberMustBeFinite(number: String) {
    #expect(problems(in: "{ root: { zPosition: \(number) } }")?.message(in: .en).contains("a finite number") == true)
  }

  @Test func allOfJSON5IsRead() throws {
    let text =
      #"/* a */ { $b: [0x1F, +1, .5, 5., -1e2,], 'c': 'it\'s \x41\u00e9\ud83d\ude00\n', 键: null, // end"# + "\n}"
    let json = try JSON5Parser.parse(SourceText(name: "", text: text))
    #expect(json.strictText == #"{"$b": [31, 1, 0.5, 5, -100], "c": "it's Aé😀\n", "键": null}"#)
  }

  @Test(arguments: [String.Encoding.utf8, .utf16, .utf16BigEndian, .utf16LittleEndian], ["", "\u{FEFF}"])
  func anyUnicodeEncodingGivesTheSameScene(encoding: String.Encoding, mark: String) throws {
    let data = try #require((mark + "{\r\n\ttitle:\u{A0}'点按'\r\n}").data(using: encoding))
    #expect(try Scene(source: SourceText(name: "", data: Array(data))).title?.zh == "点按")
  }

  @Test func anotherEncodingIsNamedAsTheCause() {
    let error = #expect(throws: SceneError.self) {
      try SourceText(name: "", data: Array("{ title: '".utf8) + [0xB5, 0xE3] + "' }".utf8)
    }
    #expect(error?.problems == [Problem(.notUnicode, at: 10)])
  }

  @MainActor
  @Test(arguments: [
    ("{ call: 'b.sendActions', with: 'touchUpInside' }", Fault.actionCycle(["controller.again"])),
    ("{ call: 'b.addSubview', with: 'root' }", .ownSubtree(view: "root", parent: "b")),
    ("{ call: 'loop.startAnimation' }", .endlessLoop), ("{ tap: 'list/9' }", .noSuchObjectNow("list/9")),
  ])
  func aLoopIsNamedAndStopped(step: String, fault: Fault) throws {
    let again = "{ call: 'b.sendActions', with: 'touchUpInside' }"
    let scene = try Scene(
      text: """
        { root: { subviews: [{ id: 'b', class: 'UIButton', actions: [{ action: 'again', do: [\(again), \(again)] }] }, { id: 'list', class: 'UITableView' }] },
          animations: [{ id: 'loop', view: 'b', to: { alpha: 1 }, duration: 0, autostart: false, completion: [{ call: 'loop.startAnimation' }] }],
          scripts: [{ steps: [\(step)] }] }
        """)
    let error = #expect(throws: SceneError.self) { try Player(scene, recording: .nothing).play(scene.scripts[0].steps) }
    #expect(error?.problems.map(\.fault) == [fault])
  }
}
