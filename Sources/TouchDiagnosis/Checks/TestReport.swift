import TouchPlayback
import TouchScenes
import TouchTrace

/// The outcome of checking some scene files.
@MainActor package struct TestReport {
  package struct Case {
    package enum Outcome: Equatable {
      case passed
      /// The script expects nothing.
      case unchecked
      case failed([String])
      /// The file or the script is bad input.
      case broken(String)
    }

    package let name: String
    package let outcome: Outcome
    package var isCutShort = false
  }

  private let language: Language
  private(set) var files: [(name: String, cases: [Case])] = []

  package init(language: Language) {
    self.language = language
  }

  package var passedCount: Int { count { $0 == .passed } }
  package var failedCount: Int { count { if case .failed = $0 { true } else { false } } }
  package var brokenCount: Int { count { if case .broken = $0 { true } else { false } } }

  package var summary: String {
    let (unchecked, broken) = (count { $0 == .unchecked }, brokenCount)
    return Phrase(
      en: "\(passedCount) passed, \(failedCount) failed" + (unchecked > 0 ? ", \(unchecked) skipped" : "")
        + (broken > 0 ? ", \(broken) with bad input" : ""),
      zh: "\(passedCount) 项通过，\(failedCount) 项失败" + (unchecked > 0 ? "，\(unchecked) 项跳过" : "")
        + (broken > 0 ? "，\(broken) 项输入有误" : ""))[language]
  }

  @discardableResult
  package mutating func add(file: String, load: () throws(SceneError) -> Scene) -> [Case] {
    var cases: [Case]
    do {
      let scene = try load()
      cases = scene.scripts.map { check($0, in: scene) }
      if let question = scene.question {
        cases.append(Case(name: "question", outcome: outcome(of: question, in: scene)))
      }
    } catch {
      cases = [Case(name: file, outcome: .broken(error.message(in: language)))]
    }
    files.append((file, cases))
    return cases
  }

  mutating func add(_ testCase: Case, to file: String) {
    if files.last?.name != file { files.append((file, [])) }
    files[files.count - 1].cases.append(testCase)
  }

  private func check(_ script: Script, in scene: Scene) -> Case {
    do {
      let check = try ScriptCheck(script, of: scene)
      let lines = check.failures.flatMap { failure in
        let lines = failure.lines(in: language)
        let place = failure.offset.map { "\(scene.source.name):\(scene.source.position(at: $0).line): " } ?? ""
        return lines.prefix(1).map { place + $0 } + lines.dropFirst().map { "  " + $0 }
      }
      return Case(
        name: script.name, outcome: !lines.isEmpty ? .failed(lines) : check.checkCount > 0 ? .passed : .unchecked,
        isCutShort: check.isCutShort)
    } catch {
      return Case(name: script.name, outcome: .broken(error.message(in: language)))
    }
  }

  private func outcome(of question: Question, in scene: Scene) -> Case.Outcome {
    let player = Player(scene, recording: .nothing)
    player.world.advance(to: Ticks(seconds: question.time))
    let setting = Trial.Setting(player, point: question.point)
    let why =
      if let inquiry = Inquiry(question) { Why(inquiry, setting) } else {
        Why(view: question.view.map { ObjectID($0) }, setting)
      }
    let isExpected = { (blocker: Finding) in
      question.blockers.contains(blocker.object.path)
        && (question.rules.isEmpty || question.rules.contains(blocker.rule))
    }
    if why?.blockers.contains(where: isExpected) == true { return .passed }
    let (names, rules) = (Phrase.list(question.blockers), Phrase.list(question.rules.map(\.rawValue)))
    let sentence = Phrase(
      en: "why does not name \(names.en) (\(rules.en)). It says:", zh: "why 没有指出 \(names.zh)（\(rules.zh)）。它的回答是：")
    let place = "\(scene.source.name):\(scene.source.position(at: question.offset).line): "
    return .failed([place + sentence[language]] + (why?.lines(in: language) ?? []).map { "  " + $0 })
  }

  private func count(where matches: (Case.Outcome) -> Bool) -> Int {
    files.reduce(0) { $0 + $1.cases.count { matches($0.outcome) } }
  }
}
