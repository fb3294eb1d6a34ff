import Foundation
import TestSupport
import Testing
import TouchDiagnosis
import TouchFiles
import TouchGraphics
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct ImportTests {
  private nonisolated static let outsideFolder = ProcessInfo.processInfo.environment["TOUCHLAB_IMPORTS"]
  private let storyboard = Project.root + "/Tests/Samples/Checkout.storyboard"
  private let dump: String

  init() throws {
    dump = try SceneFile.source(Project.root + "/Tests/Samples/checkout-dump.txt").text
  }

  private func scene(_ text: String) throws(SceneError) -> Scene {
    try SceneFile.scene(from: SourceText(name: "pasted", text: text))
  }

  private func hitClass(in scene: Scene, _ x: Double, _ y: Double) -> String? {
    Why(view: nil, Trial.Setting(Player(scene), point: CGPoint(x: x, y: y)))?.hitClassName
  }

  @Test func aDumpKeepsWhatDecidesAHit() throws {
    let scene = try scene(dump)
    #expect(scene.written(.text, of: "buttonLabel1")?.string == "Pay; it's > 0")
    #expect(scene.referent(of: "payButton1")?.objectClass == .button)
    #expect(scene.written(.frame, of: "view2")?.text == "[160, 440, 120, 40]")
    #expect(scene.written(.isHidden, of: "view2") == nil)
    #expect(
      [(40, 350), (100, 610), (100, 630), (195, 245)].map { hitClass(in: scene, $0, $1) } == [
        "UISwitch", "UIScrollView", "UILabel", "UIView",
      ])
  }

  @Test(arguments: ["crlf", "mail", "comment", "fence", "tight", "html", "wrapped", "escaped", "one line"])
  func aDumpReadsTheSameHoweverItWasPasted(way: String) throws {
    let prefixed = { (prefix: String) in self.dump.split(separator: "\n").map { prefix + $0 }.joined(separator: "\n") }
    let pasted =
      switch way {
      case "crlf": dump.replacing("\n", with: "\r\n")
      case "mail": prefixed("> > ")
      case "comment": prefixed("\t// ")
      case "fence": "```objc\n" + dump
      case "tight": dump.replacing("|    ", with: "|")
      case "html":
        dump.replacing("<", with: "&lt;").replacing(">", with: "&gt;").replacing("    ", with: "\u{A0}\u{A0}")
      case "escaped": "(String) " + dump.drop { $0 != "<" }.debugDescription
      case "one line": dump.drop { $0 != "<" }.replacing("\n", with: " ").description
      default: dump.replacing("; layer", with: ";\n> layer")
      }
    #expect(try scene(pasted).json["root"]?.text == scene(dump).json["root"]?.text)
  }

  @Test func aFieldThatCannotBeReadIsNamed() throws {
    let notes = try scene(
      "<UIView: 0x1; frame = (0 0; 9 9); alpha = 0,5; hidden = maybe> <UIView: 0x2; frame = (0 0; 1 1)>"
    ).imported?.notes
    #expect(
      notes?.map(\.en) == [
        "Line 1 has values that are not understood, and are ignored: hidden, alpha.",
        "Line 1 has further views with no | before them, and those are left out.",
      ])
  }

  @Test func anLLDBLineNamesAnOutletOrAPlaceholder() throws {
    let player = Player(try SceneFile.load(storyboard), recording: .nothing)
    let checks = { (view: ObjectID) in Why(view: view, Trial.Setting(player))?.warnings.compactMap(\.check) ?? [] }
    #expect(checks("payButton").contains(#"po self.payButton.window!.value(forKey: "recursiveDescription")!"#))
    let unnamed = checks("button1").filter { $0.contains("button1") }
    #expect(
      unnamed.count > 3 && unnamed.allSatisfy { $0.ranges(of: "button1").count == 1 && $0.contains("<#button1#>") })
  }

  @Test func everyLineThatIsLostIsNamed() throws {
    let damaged = dump.replacing("frame = (20 100; 350 200)", with: "frame = (20 100; 350)").dropLast(40)
    let notes = try scene("Any idea?\n" + damaged).imported?.notes.map(\.en) ?? []
    #expect(notes.contains("Not understood as a view, and skipped: line 1, 4."))
    #expect(notes.contains("Left out because the parent is missing: line 5–6."))
    #expect(notes.contains { $0.hasPrefix("Line 12 is cut off") })
  }

  @Test func whyNeverSaysThatAnImportedViewWorks() throws {
    let blocked = try scene(dump)
    let view = try #require(Player(blocked).views(matching: "Pay; it's > 0").first?.id)
    #expect(
      ["0x1003", "PayButton", "UIButton"].map { Player(blocked).views(matching: $0).map(\.id) }
        == Array(repeating: [view], count: 3))
    let fix = try #require(Why(view: view, Trial.Setting(Player(blocked)))?.blockers.first?.fix)
    let why = try #require(Why(view: view, Trial.Setting(Player(fix.applied(to: blocked)))))
    #expect(why.headline.en.hasPrefix("Nothing in this file blocks"))
    #expect(why.warnings.allSatisfy { $0.check?.hasPrefix("expr -l objc") == true })
    #expect(why.warnings.contains { $0.sentence.en.contains("Shop.PayButton") })
  }

  @Test func aStoryboardOpensOnItsInitialSceneWithItsConnections() throws {
    let scene = try SceneFile.load(storyboard)
    #expect(scene.written(.actions, of: "payButton")?.text == #"[{ action: "pay", target: "viewController" }]"#)
    #expect(scene.written(.actions, of: "button1")?.text == #"[{ action: "help", target: null }]"#)
    #expect(scene.written(.named("minimumPressDuration"), of: "longPress1")?.number == 0.8)
    #expect(hitClass(in: scene, 30, 110) == "UIButton")
    #expect(
      hitClass(in: try SceneFile.load(storyboard, choice: "OrdersController"), 100, 50) == "UITableViewCellContentView")
  }

  @Test func auditGivesTheShareAndTheCause() throws {
    let audit = Audit(try SceneFile.load(storyboard))
    #expect(audit.findings.map { [$0.object] + $0.causes.map(\.object) } == [["payButton", "stackView1"]])
    #expect(abs((audit.findings.first?.share ?? 0) - 0.75) < 0.01)
    guard case .small("button1", CGSize(width: 200, height: 30))? = audit.notes.last else {
      Issue.record("The last note is not of the small button: \(audit.notes)")
      return
    }
  }

  @Test(arguments: [
    ("<?xml version=\"1.0\"?>\n<document><objects>", Fault.badXML(hasConflictMarks: false)),
    ("<?xml version=\"1.0\"?><a", .badXML(hasConflictMarks: false)),
    ("<!DOCTYPE d [<!ENTITY e \"x\">]><document>&e;</document>", .documentType), ("<archive/>", .oldXib),
    ("```json5\n{ root: {} }\n```", .textBeforeScene),
    ("<document targetRuntime=\"MacOSX.Cocoa\"/>", .otherPlatform("MacOSX.Cocoa")), ("<document/>", .noViewInNib),
    ("<UINavigationController 0x1>, state: appeared, view: <UILayoutContainerView 0x2>", .noViewInDump),
  ])
  func whatCannotBeImportedIsRefusedWithItsReason(text: String, fault: Fault) {
    #expect(#expect(throws: SceneError.self) { try scene(text) }?.problems.map(\.fault) == [fault])
  }

  /// `TOUCHLAB_IMPORTS` names a folder of other people's files, with an `expected.json`.
  @Test(.enabled(if: outsideFolder != nil)) func realFilesGiveTheirAnswers() throws {
    let folder = try #require(Self.outsideFolder)
    for entry in try #require(try JSON5Parser.parse(SceneFile.source(folder + "/expected.json")).elements) {
      let name = try #require(entry["file"]?.string)
      let direct = try SceneFile.load("\(folder)/\(name)")
      let classes = direct.objects.map { $0[.className]?.name ?? $0.objectClass.name }
      #expect(entry["classes"]?.elements?.compactMap(\.string).allSatisfy(classes.contains) == true, "\(name)")
      if let count = entry["views"]?.number {
        #expect(direct.objects.count - Scene.builtInIDs.count == Int(count), "\(name)")
      }
      for hit in entry["hits"]?.elements ?? [] {
        let point = hit["point"]?.elements?.compactMap(\.number) ?? []
        for scene in [direct, try Scene(text: direct.source.text)] {
          #expect(hitClass(in: scene, point[0], point[1]) == hit["className"]?.string, "\(name) at \(point)")
        }
      }
      #expect(
        try SceneFile.loadAll("\(folder)/\(name)").flatMap { Audit($0.scene, facts: $0.facts).findings }.map(\.object)
          == [], "\(name)")
    }
  }
}
