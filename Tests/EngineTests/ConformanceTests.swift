import Foundation
import TestSupport
import Testing
import TouchCatalog
import TouchDiagnosis
import TouchFiles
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

  /// A case names the rules that it exercises in its `about`.
  @Test func everyRuleHasACase() throws {
    let words = try Project.conformanceFiles.flatMap { file in
      try SceneFile.load(file).about?.en.split { !$0.isLetter && $0 != "." }.map { $0.trimmingCharacters(in: ["."]) }
        ?? []
    }
    // A scene cannot move a recognizer, so SubclassTests stands for that rule.
    #expect(Set(Rule.allCases.map(\.rawValue)).subtracting(words).sorted() == [Rule.gestureOneView.rawValue])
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
