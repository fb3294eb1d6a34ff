import Foundation
import TestSupport
import Testing
import TouchCatalog
import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct ConformanceTests {
  @Test(arguments: Project.conformanceFiles + BuiltInScene.all.map(\.name))
  func everyScriptPasses(file: String) {
    var report = TestReport(language: .en)
    let cases = report.add(file: file) { () throws(SceneError) in try SceneFile.load(file) }
    #expect(!cases.isEmpty)
    for testCase in cases { #expect(testCase.outcome == .passed, "\(testCase.name)") }
  }

  /// Rules that say what does not happen, or what a value is, so that no call cites them. A case stands for each.
  private static let uncitedRules: [Rule: String] = [
    .animateWhich: "animation/a-colour-change-blocks", .animateConstraints: "animation/a-banner-pushes-a-button",
    .animateVelocity: "animation/recorded-spring-with-velocity", .animateCurrent: "animation/begin-from-current-state",
    .animateRepeatCount: "animation/repeat-count", .animatorScrub: "animation/a-pan-scrubs-a-panel",
    .timerAfter: "animation/after-a-delay",
    .hitAlphaEdge: "hit/article-ineligible-views", .hitSingular: "hit/singular-transform",
    .hitZPosition: "hit/drawing-does-not-matter", .chainRoute: "chain/article-override-with-and-without-super",
    .touchBalance: "chain/interruption-and-removal", .touchTogether: "chain/article-two-fingers",
    .touchMidway: "chain/hidden-midway", .eventEditing: "events/rule-editing-commands",
    .gestureSteps: "gestures/rule-order-within-one-event", .gestureRequireHeld: "gestures/waiting-for-another-to-fail",
    .controlRefuse: "controls/recorded-slider-thumb-and-track",
    .scrollDisabled: "scroll/rule-disabled-fingers-and-content-view", .scrollAlwaysBounce: "scroll/always-bounce",
    .listBounce: "scroll/short-table-bounces", .listAllowsSelection: "scroll/selection-turned-off",
    .listContentView: "reports/button-behind-content-view", .layerHitTest: "animation/animated-parent",
    .gestureOneView: "gestures/rule-more-steps", .rowPager: "containers/swiping-a-row",
    .scrollInset: "scroll/inset-over-a-map",
    .scrollFingers: "scroll/a-second-finger-joins", .systemWindow: "containers/log-from-the-window-and-back",
    .systemNavigation: "containers/log-through-a-navigation-stack", .systemTabs: "containers/chain-through-containers",
    .systemPresented: "containers/touches-around-a-sheet", .barTree: "containers/stock-bar-items",
    .barCustomView: "containers/custom-item-outside-its-bounds", .barSizes: "containers/where-the-bars-are",
    .tabRaised: "containers/raised-button-in-a-tab-bar", .gateDefer: "containers/lag-at-the-bottom-edge",
    .backRecognizer: "containers/back-swipe-finished-or-cancelled",
    .backScroll: "containers/pager-takes-the-back-swipe", .sheetFrame: "containers/touches-around-a-sheet",
    .layoutPass: "layout/the-next-layout-pass", .layoutOverwrites: "layout/the-next-layout-pass",
    .layoutFrames: "layout/recorded-safe-area-and-margins", .layoutSafeArea: "layout/recorded-safe-area-and-margins",
    .layoutMargins: "layout/recorded-safe-area-and-margins", .layoutPriority: "layout/priorities-and-intrinsic-sizes",
    .layoutIntrinsic: "layout/priorities-and-intrinsic-sizes", .layoutAmbiguous: "layout/a-parent-with-no-height",
    .layoutConflict: "layout/two-required-widths", .layoutScrollGuides: "layout/content-size-from-constraints",
    .layoutTransform: "layout/what-constraints-do-not-see", .layoutAlignment: "layout/what-constraints-do-not-see",
    .layoutRounding: "layout/stack-distributions", .stackDistribution: "layout/stack-distributions",
    .stackTie: "layout/stack-distributions", .stackAlignment: "layout/hiding-in-a-stack",
    .stackHidden: "layout/hiding-in-a-stack",
    .animateCurves: "animation/curves-and-springs", .animateSpring: "animation/curves-and-springs",
  ]

  @Test func everyRuleIsCitedByACaseOrHasOneThatStandsForIt() throws {
    var covered: Set<Rule> = []
    for file in Project.conformanceFiles {
      let scene = try SceneFile.load(file)
      covered.formUnion(Self.uncitedRules.filter { file.hasSuffix("/\($0.value).json5") }.keys)
      for script in scene.scripts {
        let player = Player(scene)
        try player.play(script.steps)
        covered.formUnion(player.calls.compactMap(\.reason?.rule))
      }
    }
    #expect(Rule.allCases.filter { !covered.contains($0) } == [])
  }

  @Test func everyRuleIsInTheTableOnceAndInBothLanguages() {
    let entries = RuleTopic.all.flatMap(\.entries)
    #expect(entries.map(\.rule) == Rule.allCases)
    #expect(entries.allSatisfy { $0.statement.zh.unicodeScalars.contains(where: \.isWide) && !$0.statement.en.isEmpty })
  }

  @Test func theSchemaNamesEveryKeyThatAFileCanHold() {
    let text = SceneSchema.json.strictText
    let keys = Catalog.all.flatMap(\.keys).filter(\.canBeWritten).map(\.property.key)
    #expect(keys.filter { !text.contains("\"\($0)\":") } == [])
    #expect(SceneSchema.json["definitions"]?["recognizer"]?["properties"]?["frame"] == nil)
  }

  @Test func theRulesPageIsUpToDate() throws {
    let page = try String(contentsOfFile: Project.root + "/docs/rules.md", encoding: .utf8)
    #expect(page == RuleBook(language: .en).markdown.map { $0 + "\n" }.joined(), "Run make docs.")
  }

  @Test func theBuiltInScenesAreTheFilesInAssets() throws {
    let folder = Project.root + "/assets/"
    #expect(SceneFile.expand(folder) == BuiltInScene.all.map { folder + $0.path }.sorted())
    for scene in BuiltInScene.all { #expect(try SceneFile.source(folder + scene.path).bytes == scene.source.bytes) }
  }
}
