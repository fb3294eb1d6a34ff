import TestSupport
import Testing
import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct LayoutCauseTests {
  @Test(arguments: [
    (
      "a-parent-with-no-height", "save", [], "footer is 0 pt high because nothing fixes its bottom.",
      "save.bottomAnchor.constraint(equalTo: footer.bottomAnchor, constant: -10).isActive = true"
    ),
    (
      "out-of-its-parent-on-a-small-phone", "pay", ["device=iPhone SE"], "The bottom of pay is 79 pt past that of card",
      "keep.priority = UILayoutPriority(999)"
    ),
    (
      "priorities-and-intrinsic-sizes", "edit", ["title.intrinsicSize=[340, 44]"],
      "0 pt wide because of the intrinsic size of title", "least.priority = UILayoutPriority(999)"
    ),
  ])
  func aWrongFrameIsFollowedToItsConstraint(file: String, view: String, changes: [String], words: String, swift: String)
    throws
  {
    let scene = try SceneFile.load("\(Project.root)/Tests/Conformance/layout/\(file).json5").setting(all: changes)
    let blockers = { (scene: Scene) in Why(view: ObjectID(view), Trial.Setting(Player(scene)))?.blockers }
    let blocker = try #require(blockers(scene)?.first)
    #expect(blocker.sentence.en.contains(words) && blocker.fix?.swift == swift)
    for fix in blocker.fixes { #expect(blockers(try fix.applied(to: scene))?.isEmpty == true, "\(fix.swift)") }
  }

  @Test func auditScrollsToWhatIsBelowTheFoldAndNamesEveryFault() throws {
    let rows = (0..<14).map {
      "{ frame: [0, \(200 * $0), 390, 0], subviews: [{ id: 'b\($0)', class: 'UIButton', frame: [0, 0, 90, 50] }] }"
    }
    let scene = try Scene(
      text:
        "{ root: { subviews: [{ class: 'UIScrollView', frame: [0, 0, 390, 844], contentSize: [390, 2800], subviews: [\(rows.joined(separator: ","))] }] } }"
    )
    let findings = Audit(scene).findings
    #expect(findings.map(\.object.name) == (0..<14).map { "b\($0)" })
    #expect(findings.map { $0.causes.first?.fix?.isTried } == (0..<14).map { $0 < 10 })
  }
}
