import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// The audits of many screens on some devices, held against a baseline.
@MainActor package struct AuditReport {
  /// One screen of a file, as it was read and as it is on each device.
  package struct Screen {
    let file: String
    let choice: String?
    let original: Scene
    let facts: DesignFacts?
    /// With no device, the scene's own screen.
    let variants: [(device: Device?, scene: Scene)]

    package var title: String { file + (choice.map { " [\($0)]" } ?? "") }

    package init(
      file: String, choice: String?, original: Scene, facts: DesignFacts?, variants: [(device: Device?, scene: Scene)]
    ) {
      self.file = file
      self.choice = choice
      self.original = original
      self.facts = facts
      self.variants = variants
    }
  }

  /// Where something stands, and what its author calls it.
  struct Place {
    let file: String
    var choice: String?
    var line: Int?
    var name: String?
  }

  struct Warning {
    let place: Place
    let finding: Audit.Unreachable
    var devices: [String]
    /// Those of a storyboard or xib, whose ids Xcode does not show.
    let culprits: [(id: ObjectID, place: Place)]
  }

  struct Remark {
    let place: Place
    let object: ObjectID?
    let sentence: Phrase
  }

  package private(set) var screenCount = 0
  package private(set) var isCutShort = false
  package private(set) var baseline: Baseline?
  let language: Language
  private(set) var targetCount = 0
  private(set) var acceptedCount = 0
  private(set) var warnings: [Warning] = []
  private(set) var remarks: [Remark] = []
  private var tests: TestReport
  private let sweepsAnimations: Bool
  private var entries: [(entry: Baseline.Entry, name: String)] = []

  package init(language: Language, baseline: Baseline? = nil, sweepsAnimations: Bool = false) {
    self.sweepsAnimations = sweepsAnimations
    self.language = language
    self.baseline = baseline
    if !sweepsAnimations { self.baseline?.dropAnimations() }
    tests = TestReport(language: language)
  }

  package var hasWarnings: Bool { !warnings.isEmpty }
  package var junitXML: String { tests.junitXML }

  /// Every finding, those that a baseline has accepted too.
  package func baselineText(in folder: String) -> String {
    let base = URL(filePath: folder).standardizedFileURL.pathComponents
    return Baseline.text(
      of: entries.map { entry, name in
        let parts = URL(filePath: entry.file).standardizedFileURL.pathComponents
        let path = parts.dropFirst(min(zip(parts, base).prefix { $0 == $1 }.count { _ in true }, parts.count - 1))
          .joined(separator: "/")
        return (Baseline.Entry(file: path, object: entry.object, rule: entry.rule, device: entry.device), name)
      })
  }

  /// Audits a screen, and returns what to print about it.
  package mutating func add(_ screen: Screen, code: AppCode?, progress: (Double) -> Void = { _ in }) -> [String] {
    let expected =
      screen.variants.contains { $0.device != nil }
      ? Audit(screen.original, facts: screen.facts, code: code).targets : []
    let starts =
      screen.facts == nil && screen.original.imported?.format != .dump ? screen.original.source.lineStarts : []
    var (found, said, targets) = ([Warning](), [Remark](), Set<ObjectID>())
    var (positions, sentences) = ([[String]: Int](), Set<Phrase>())
    isCutShort = false
    for (number, (device, scene)) in screen.variants.enumerated() {
      let audit = Audit(scene, facts: screen.facts, code: code, expecting: expected) {
        progress((Double(number) + $0) / Double(screen.variants.count))
      }
      targets.formUnion(audit.targets)
      isCutShort = isCutShort || audit.isCutShort
      let moving =
        !sweepsAnimations
        ? nil
        : AnimationAudit(scene, sparing: Set(audit.findings.filter { $0.share > 0.995 }.map(\.object))) {
          progress((Double(number) + $0) / Double(screen.variants.count))
        }
      for finding in audit.findings + (moving?.findings ?? []) {
        let during = finding.animation.map { " during \($0.id)" } ?? ""
        let (place, rule) = (
          screen.place(of: finding.object, lineStarts: starts), finding.causes.first?.rule.rawValue ?? ""
        )
        let entry = Baseline.Entry(
          file: screen.file, object: screen.key(of: finding) + during, rule: rule, device: device?.title)
        entries.append((entry, place.name ?? finding.object.name))
        if baseline?.accepts(entry) == true {
          acceptedCount += 1
        } else if let position = positions[[finding.object.path, rule, during]] {
          found[position].devices += [device?.title].compactMap(\.self)
        } else {
          positions[[finding.object.path, rule, during]] = found.count
          let culprits = finding.causes.map { (id: $0.object, place: screen.place(of: $0.object, lineStarts: starts)) }
            .filter { $0.id != finding.object && $0.place.name != nil }
          found.append(
            Warning(place: place, finding: finding, devices: [device?.title].compactMap(\.self), culprits: culprits))
        }
      }
      let conflicts = audit.conflicts.map {
        ($0.view, $0.sentence.then(device.map { Phrase(en: "On \($0.title).", zh: "（\($0.title)）") }))
      }
      for (object, sentence) in (audit.notes + (moving?.notes ?? [])).map({ ($0.object, $0.sentence) }) + conflicts
      where sentences.insert(sentence).inserted {
        said.append(Remark(place: screen.place(of: object, lineStarts: starts), object: object, sentence: sentence))
      }
    }
    screenCount += 1
    targetCount += targets.count
    warnings += found
    remarks += said
    let lines = found.flatMap { $0.lines(in: language) }
    tests.add(
      TestReport.Case(
        name: screen.choice ?? URL(filePath: screen.file).lastPathComponent,
        outcome: found.isEmpty ? .passed : .failed(lines)), to: screen.file)
    return lines + said.map { $0.line(in: language) }
  }

  package mutating func passOver(_ file: String, because sentence: Phrase) {
    remarks.append(Remark(place: Place(file: file), object: nil, sentence: sentence))
    tests.add(TestReport.Case(name: file, outcome: .unchecked), to: file)
  }

  package mutating func add(_ error: SceneError, of file: String) {
    tests.add(TestReport.Case(name: file, outcome: .broken(error.message(in: language))), to: file)
  }
}

extension AuditReport.Screen {
  fileprivate func place(of id: ObjectID, lineStarts: [Int]) -> AuditReport.Place {
    let offset = original.referent(of: id.path)?.index.flatMap { original.objects[$0].json?.offset }
    let fact = facts?.objects[id.path]
    let line =
      fact?.line
      ?? offset.flatMap { offset in
        lineStarts.isEmpty && original.imported != nil ? nil : lineStarts.partitionPoint { $0 > offset } + 1
      }
    return AuditReport.Place(file: file, choice: choice, line: line, name: fact?.name)
  }

  /// An id that was made up counts the objects before it, and so does not last.
  fileprivate func key(of finding: Audit.Unreachable) -> String {
    if let fact = facts?.objects[finding.object.path] { return fact.key }
    guard let object = original.referent(of: finding.object.path)?.index.map({ original.objects[$0] }) else {
      return finding.object.path
    }
    let isNamed = object.json?["id"] != nil && original.imported?.format != .dump
    return isNamed ? finding.object.path : finding.className + (object[.text]?.text.map { " " + $0.en } ?? "")
  }
}
