import Foundation
import TouchDiagnosis
import TouchFiles
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

extension Option {
  fileprivate static let devices = Option(
    "--device", "NAME", repeats: true, en: "A screen to check on: a device's name, WxH, or all. May be repeated.",
    zh: "在哪种屏幕上检查：设备名、WxH 或 all。可重复使用。")
  fileprivate static let exclude = Option(
    "--exclude", "PATTERN", repeats: true,
    en: "Pass over files and folders of this name or path, as Pods and Carthage are. May be repeated.",
    zh: "像 Pods 和 Carthage 一样，跳过名称或路径匹配的文件和文件夹。可重复使用。")
  fileprivate static let animations = Option(
    "--animations", en: "Also sweep every control under every animation of a scene.", zh: "同时在场景的每个动画下扫描每个控件。")
  fileprivate static let baseline = Option(
    "--baseline", "FILE", en: "Fail only on findings that are not in this file.", zh: "只因不在此文件中的问题而失败。")
  fileprivate static let writeBaseline = Option(
    "--write-baseline", "FILE", en: "Accept every finding, by writing it to this file.", zh: "把所有问题写入此文件，表示接受。")
}

extension Command {
  static let audit = Command(
    name: "audit", operands: ["PATH…"],
    summary: Phrase(en: "List the controls and recognizers that cannot be reached.", zh: "列出无法触达的控件和识别器。"),
    options: [.devices, .animations, .exclude, .baseline, .writeBaseline, .junit, .json, .scene, .set]
  ) { invocation in
    let language = invocation.language
    let project = ProjectFiles(paths: invocation.operands, excluding: invocation.all(.exclude))
    let own = [invocation[.baseline], invocation[.writeBaseline]].compactMap {
      $0.map { URL(filePath: $0).standardizedFileURL }
    }
    let screens = project.screens.filter {
      $0.file == $0.top || !own.contains(URL(filePath: $0.file).standardizedFileURL)
    }
    let inputs = screens.map(\.file)
    let junit = try invocation[.junit].map { try OutputFile($0, replacing: .report, inputs: inputs + own.map(\.path)) }
    let newBaseline = try invocation[.writeBaseline].map {
      try OutputFile($0, replacing: .earlier(marked: Baseline.mark), inputs: inputs)
    }
    if let path = invocation[.baseline], !FileManager.default.fileExists(atPath: path) {
      throw UsageError(
        en: "There is no baseline \(path). Make it with --write-baseline.", zh: "没有基线文件 \(path)。请用 --write-baseline 生成。"
      )
    }
    var report = AuditReport(
      language: language, baseline: try invocation[.baseline].map { try Baseline(SceneFile.source($0)) },
      sweepsAnimations: invocation.has(.animations))

    let passOver = { (file: String, reason: Phrase) in
      report.passOver(file, because: reason)
      invocation.tell(reason, about: file)
    }
    for path in project.excluded { passOver(path, Phrase(en: "It is excluded, and passed over.", zh: "已排除，跳过。")) }
    for pattern in project.idlePatterns {
      invocation.tell(Phrase(en: "It matches nothing.", zh: "没有匹配任何文件。"), about: "--exclude " + pattern)
    }

    var (hasBadInput, code) = (false, [String: AppCode]())
    for (number, (file, top)) in screens.enumerated() {
      let show = { (share: Double) in
        _ = ProgressLine.show((Double(number) + share) / Double(screens.count), of: screens.count > 1 ? file : nil)
      }
      show(0)
      code[top] = code[top] ?? AppCode { project.codeFiles(for: top) }
      do throws(SceneError) {
        let loaded = try invocation.loadScreens(file)
        for (index, (screen, notes)) in loaded.enumerated() {
          let lines = report.add(screen, code: code[top]) { show((Double(index) + $0) / Double(loaded.count)) }
          if !invocation.has(.json), !lines.isEmpty { Console.print(lines) }
          // What could not be read bears on whether "no findings" is good news.
          for note in notes + (report.isCutShort ? [Player.cutShortNote] : []) {
            invocation.tell(note, about: screen.title)
          }
        }
      } catch {
        if let reason = invocation.reasonToPassOver(error) {
          passOver(file, reason)
        } else {
          hasBadInput = true
          report.add(error, of: file)
          Console.tell(error.message(in: language))
        }
      }
    }
    guard !screens.isEmpty || !project.excluded.isEmpty else {
      throw UsageError(en: "There is no scene, storyboard, xib or view dump there.", zh: "那里没有场景、storyboard、xib 或视图转储。")
    }
    Console.print([invocation.has(.json) ? report.json.strictText : report.summary[language]])
    try junit?.write(Array(report.junitXML.utf8))
    guard !hasBadInput else {
      if let newBaseline {
        invocation.tell(
          Phrase(en: "It is not written, since some files could not be checked.", zh: "有文件未能检查，所以没有写入。"),
          about: newBaseline.path)
      }
      return .badInput
    }
    if let newBaseline {
      try newBaseline.write(
        Array(report.baselineText(in: URL(filePath: newBaseline.path).deletingLastPathComponent().path).utf8))
    }
    return report.hasWarnings && newBaseline == nil ? .checkFailed : .fine
  }
}

extension Invocation {
  private var devices: [Device] {
    all(.devices).flatMap { Device(named: $0).map { [$0] } ?? Device.all }.reduce(into: []) {
      if !$0.contains($1) { $0.append($1) }
    }
  }

  /// Every screen of a file, or the one that `--scene` names, each with the `--set` values that are about it.
  fileprivate func loadScreens(_ file: String) throws(SceneError) -> [(screen: AuditReport.Screen, notes: [Phrase])] {
    let loaded = try SceneFile.loadAll(file, only: self[.scene])
    let sets = all(.set)
    // With no owner, the first screen gives the error.
    let orphans = sets.filter { assignment in !loaded.contains { $0.scene.hasObject(of: assignment) } }
    var screens: [(screen: AuditReport.Screen, notes: [Phrase])] = []
    for screen in loaded {
      let foreign = sets.filter { !screen.scene.hasObject(of: $0) && !orphans.contains($0) }
      var variants: [(device: Device?, scene: Scene)] = []
      for device in devices.isEmpty ? [nil] : devices.map(Optional.some) {
        variants.append(
          (device, try screen.scene.setting(all: assignments(on: device).filter { !foreign.contains($0) })))
      }
      var notes =
        (screen.scene.imported?.notes ?? [])
        + foreign.map { Phrase(en: "--set \($0) names nothing in this screen.", zh: "--set \($0) 所指的对象不在这个界面中。") }
      if has(.animations), screen.scene.animations.isEmpty, self.operands.contains(file) {
        notes.append(Phrase(en: "It has no animation to sweep.", zh: "它没有可扫描的动画。"))
      }
      if has(.scene), screen.facts == nil { notes.append(Self.sceneIsIgnored) }
      screens.append(
        (
          AuditReport.Screen(
            file: file, choice: screen.choice, original: screen.scene, facts: screen.facts, variants: variants), notes
        ))
    }
    return screens
  }
}
