import Foundation
import TestSupport
import Testing
import TouchCatalog
import TouchFiles
import TouchScenes

struct AuditTests {
  private static let samples = Project.root + "/Tests/Samples/Audit/"
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  private func audit(_ arguments: [String]) async throws -> (run: Shell, findings: [String]) {
    let run = try await Shell([Project.program, "audit", "--json"] + arguments, in: scratch).finished()
    let json = try? JSON5Parser.parse(SourceText(name: "", text: run.output))
    return (run, json?["findings"]?.elements?.compactMap { $0["object"]?.string } ?? [])
  }

  private func copy(_ sample: String, to name: String, changing change: (String) -> String = { $0 }) throws {
    try FileManager.default.createDirectory(
      at: URL(filePath: "\(scratch.path)/\(name)").deletingLastPathComponent(), withIntermediateDirectories: true)
    try scratch.write(change(try SceneFile.source(Self.samples + sample).text), to: name)
  }

  @Test func eachKindOfFaultIsAFindingAndEachFalseAlarmIsNot() async throws {
    for entry in try #require(try JSON5Parser.parse(SceneFile.source(Self.samples + "expected.json")).elements) {
      let list = { (key: String) in entry[key]?.elements?.compactMap(\.string) ?? [] }
      let (run, findings) = try await audit(list("paths").map { Self.samples + $0 } + list("flags"))
      #expect(Double(run.status) == entry["status"]?.number && findings == list("findings"), "\(entry.text)")
      #expect(list("notes").allSatisfy((run.output + run.errors).contains), "\(entry.text)")
    }
  }

  @Test(arguments: [
    ("swift", "chartView?.alpha = 0", false), ("swift", "chartView.removeFromSuperview()", false),
    ("swift", "[chartView, emptyView].forEach { $0.isHidden = true }", false),
    ("swift", "view.bringSubviewToFront(infoButton)", false),
    ("swift", "chartView.isHidden = false", true), ("swift", "chartView.alpha = 0.5", true),
    ("swift", "// chartView.isHidden = true", true),
    ("swift", #"print("chartView.isHidden = true")"#, true), ("swift", "if chartView.isHidden == true {}", true),
    ("swift", "} } class Other { func f() { self.chartView.isHidden = true", true),
    ("m", "[self.chartView setHidden:YES];", false), ("m", "_chartView.userInteractionEnabled = NO;", false),
    ("m", "self.chartView.hidden = NO;", true), ("m", "[self.chartView setNeedsDisplay];", true),
  ])
  func whatCodeSetsOnAnOutletDecides(language: String, statement: String, isFinding: Bool) async throws {
    try copy("with-code/ReportViewController.xib", to: "App/Base.lproj/Report.xib")
    let swift =
      "class ReportViewController: UIViewController {\n@IBOutlet var chartView: UIView!\n@IBOutlet var infoButton: UIButton!\nfunc f() {\n\(statement)\n}\n}"
    let objectiveC =
      "@interface ReportViewController ()\n@property UIView *chartView;\n@end\n@implementation ReportViewController\n- (void)f { \(statement) }\n@end"
    try scratch.write(language == "m" ? objectiveC : swift, to: "App/Report." + language)
    #expect(try await audit(["App"]).findings == (isFinding ? ["infoButton"] : []))
  }

  @Test func aFolderPassesOverWhatIsNotItsOwn() async throws {
    for name in ["App/Pods/a.xib", "App/Carthage/b.xib", "App/Old/c.xib", "App/Main/Draft.xib"] {
      try copy("label-tap.xib", to: name)
    }
    try scratch.write("<archive/>", to: "App/old.xib")
    try scratch.write("<document/>", to: "App/empty.storyboard")
    let (run, findings) = try await audit(["App", "--exclude", "Old/", "--exclude", "Dr*.xib"])
    #expect(run.status == 0 && findings == [])
    #expect(["Pods", "Carthage", "Old", "Draft.xib", "old.xib", "empty.storyboard"].allSatisfy(run.errors.contains))
    #expect(try await audit(["App/old.xib"]).run.status == 2)
  }

  @Test func aBaselineAcceptsWhatItHoldsThroughOtherEdits() async throws {
    try copy("no-frames.storyboard", to: "App/Photo.storyboard")
    let plain = try await touchlab("audit", "App", "--junit", "report.xml", in: scratch)
    #expect(
      plain.output.hasPrefix("App/Photo.storyboard:12: warning: “Send Button”")
        && scratch.read("report.xml").contains(#"failures="1""#))
    for _ in 0..<2 { #expect(try await audit(["App", "--write-baseline", "App/accepted.json"]).run.status == 0) }

    try copy("no-frames.storyboard", to: "App/Photo.storyboard") {
      $0.replacing("<subviews>", with: "<subviews>\n<view id=\"new\"/>\n").replacing("sendButton", with: "postButton")
    }
    #expect(try await audit(["App", "--baseline", "App/accepted.json"]).run.status == 0)
    try copy("label-tap.xib", to: "App/Terms.xib")
    #expect(try await audit(["App", "--baseline", "App/accepted.json"]).findings == ["termsTap"])
    #expect(try await audit(["App", "--baseline", "report.xml"]).run.status == 2)
    #expect(try await audit(["App", "--write-baseline", "App/Terms.xib"]).run.status == 2)
  }

  @Test func aControlThatFallsOffASmallScreenIsAFinding() async throws {
    try scratch.write(
      "{ root: { subviews: [{ id: 'pay', class: 'UIButton', frame: [20, 760, 200, 50] }] } }", to: "a.json5")
    let run = try await touchlab("audit", "a.json5", "--device", "all", in: scratch)
    #expect(
      run.output.hasPrefix("a.json5:1: warning: pay (UIButton) cannot be reached on iPhone SE.\n") && run.status == 1)
  }

  @Test func framesGivesInterfaceBuildersIDsOnAnyScreen() async throws {
    let run = try await touchlab(
      "frames", Self.samples + "small-screen.storyboard", "--device", "IPHONE-se", "--json", in: scratch)
    #expect(run.status == 0 && run.output.contains(#""card": [20, 100, 335, 333.5]"#))
    #expect(try await touchlab("frames", "welcome", "--device", "iPhone 99", in: scratch).status == 2)
    #expect(try await touchlab("frames", "welcome", "--safe-area", "1,2", in: scratch).status == 2)
  }
}
