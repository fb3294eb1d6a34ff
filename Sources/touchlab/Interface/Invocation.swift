import Foundation
import TouchCatalog
import TouchFiles
import TouchGraphics
import TouchImport
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A command line, parsed against its command's row of the table.
@MainActor struct Invocation {
  static let sceneIsIgnored = Phrase(
    en: "--scene is ignored, since only a storyboard or xib has several.", zh: "只有 storyboard 或 xib 才有多个场景，--scene 已忽略。"
  )

  let command: Command
  private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]

  init(_ arguments: [String]) throws(UsageError) {
    // `--lang` may come before the command.
    let place = arguments.first == "--lang" ? 2 : arguments.first?.hasPrefix("--lang=") == true ? 1 : 0
    var rest = arguments[...]
    if let named = Command.all.first(where: { !$0.name.isEmpty && $0.name == arguments.dropFirst(place).first }) {
      command = named
      rest.remove(at: place)
    } else {
      command = .window
    }
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      } else if word.hasPrefix("-"), word != "-" {
        try readOption(word, from: &rest)
      } else {
        operands.append(word)
      }
    }
    _ = try choice(.language, among: Language.allCases)
    guard !has(.help) else { return }
    try checkOperands()
    try checkScreen()
  }

  /// What `--lang` says, even on a line that is otherwise wrong.
  static func requestedLanguage(in arguments: [String]) -> Language? {
    let words = arguments.flatMap { $0.hasPrefix("--lang=") ? ["--lang", String($0.dropFirst(7))] : [$0] }
    return words.drop { $0 != "--lang" }.dropFirst().first.flatMap(Language.init(rawValue:))
  }

  var language: Language { self[.language].flatMap(Language.init(rawValue:)) ?? .ofLocale }

  subscript(option: Option) -> String? { values[option.name]?.last }

  /// Every value of an option that can be repeated.
  func all(_ option: Option) -> [String] { values[option.name] ?? [] }

  func has(_ option: Option) -> Bool { values[option.name] != nil }

  func choice<Choice: RawRepresentable<String>>(_ option: Option, among choices: [Choice]) throws(UsageError) -> Choice?
  {
    guard let text = self[option] else { return nil }
    if let found = choices.first(where: { $0.rawValue == text }) { return found }
    let names = choices.map(\.rawValue)
    throw UsageError(
      en: "\(option.name) takes one of \(Phrase.list(names).en), not \"\(text)\".",
      zh: "\(option.name) 只能是 \(Phrase.list(names).zh)，不能是 \"\(text)\"。", suggestion: names.closest(to: text))
  }

  func number(_ option: Option, in range: ClosedRange<Double>) throws(UsageError) -> Double? {
    guard let text = self[option] else { return nil }
    if let value = Double(text), range.contains(value) { return value }
    let (least, most) = (range.lowerBound.trimmed(), range.upperBound.trimmed())
    throw UsageError(
      en: "\(option.name) takes a number from \(least) to \(most), not \"\(text)\".",
      zh: "\(option.name) 需要 \(least) 到 \(most) 之间的数字，不能是 \"\(text)\"。")
  }

  func time(_ option: Option) throws(UsageError) -> Ticks? {
    try number(option, in: 0...Limits.seconds).map(Ticks.init(seconds:))
  }

  /// Reads a scene and applies every `--set`.
  func loadScene(_ name: String, tellingNotes: Bool = true) throws(SceneError) -> Scene {
    try loadUnchangedScene(name, tellingNotes: tellingNotes).setting(all: assignments)
  }

  func loadUnchangedScene(_ name: String, tellingNotes: Bool = true) throws(SceneError) -> Scene {
    let source = try SceneFile.source(name)
    let scene = try SceneFile.scene(from: source, choice: self[.scene])
    if has(.scene), Importer.format(of: source) != .interfaceBuilder {
      tell(Self.sceneIsIgnored, about: source.name)
    }
    if tellingNotes { tellNotes(of: scene) }
    return scene
  }

  /// What `--device`, `--safe-area` and every `--set` change.
  var assignments: [String] { assignments(on: self[.device].flatMap(Device.init)) }

  func assignments(on device: Device?) -> [String] {
    [device.map { "device=" + JSON.string($0.title).text }, safeArea.map { "safeArea=" + JSON.numbers($0).text }]
      .compactMap(\.self) + all(.set)
  }

  private var safeArea: [Double]? {
    self[.safeArea]?.split { ",，[] ".contains($0) }.map { Double($0) ?? .nan }
  }

  /// The files that the operands stand for, and that no output may replace.
  var inputs: [String] { operands.flatMap { SceneFile.expand($0, withImports: true) } }

  /// Why a file that was found in a folder is passed over, if the error is only that it holds nothing for iOS that can be read.
  func reasonToPassOver(_ error: SceneError) -> Phrase? {
    guard !operands.contains(error.file), let fault = error.problems.first?.fault else { return nil }
    switch fault {
    case .otherPlatform, .oldXib, .noViewInNib, .noViewInDump: break
    case .emptyFile where Importer.format(ofName: error.file) == .interfaceBuilder: break
    default: return nil
    }
    return fault.sentence.then(Phrase(en: "It is passed over.", zh: "已跳过。"))
  }

  /// Whether there is such a reason. If so, it has been said.
  func passesOver(_ error: SceneError) -> Bool {
    reasonToPassOver(error).map { tell($0, about: error.file) } != nil
  }

  /// As UIKit logs them.
  func tellConflicts(in player: Player) {
    for problem in player.world.layout.conflicts {
      tell(problem.sentence.then(Phrase(verbatim: "[\(problem.rule.rawValue)]")), about: player.scene.source.name)
    }
  }

  /// A note on standard error, which changes no status.
  func tell(_ note: Phrase, about place: String) {
    Console.tell("\(place): \(Phrase(en: "note", zh: "提示")[language]): \(note[language])".printable)
  }

  /// What an import guessed or left out.
  func tellNotes(of scene: Scene) {
    for note in scene.imported?.notes ?? [] { tell(note, about: scene.source.name) }
  }

  /// `X,Y`, `[X, Y]` or a view's id.
  func place(_ text: String, in scene: Scene) throws(SceneError) -> Place {
    let numbers = text.split { ",，[] ".contains($0) }.map { Double($0) }
    if numbers.count == 2, let x = numbers[0], let y = numbers[1], abs(x) <= Limits.magnitude,
      abs(y) <= Limits.magnitude
    {
      return .point(CGPoint(x: x, y: y))
    }
    return .view(try scene.requireView(text))
  }

  private mutating func readOption(_ word: String, from rest: inout ArraySlice<String>) throws(UsageError) {
    let name = String(word.prefix { $0 != "=" })
    let attached = name == word ? nil : String(word.dropFirst(name.count + 1))
    guard let option = command.allOptions.first(where: { $0.name == name || $0.alias == name }) else {
      throw UsageError(
        en: "\(command.title) has no option \(name).", zh: "\(command.title) 没有选项 \(name)。",
        suggestion: command.allOptions.map(\.name).closest(to: name))
    }
    guard option.repeats || !has(option) else { throw UsageError(en: "\(name) is given twice.", zh: "\(name) 出现了两次。") }
    guard let valueName = option.valueName else {
      guard attached == nil else { throw UsageError(en: "\(name) takes no value.", zh: "\(name) 不带值。") }
      values[option.name] = []
      return
    }
    guard let value = attached ?? rest.popFirst() else {
      throw UsageError(en: "\(name) needs a value: \(name) \(valueName).", zh: "\(name) 需要一个值：\(name) \(valueName)。")
    }
    values[option.name, default: []].append(value)
  }

  private func checkScreen() throws(UsageError) {
    let names =
      Device.all.compactMap(\.name)
      + (command.allOptions.contains { $0.name == Option.device.name && $0.repeats } ? ["all"] : [])
    for text in all(.device) where Device(named: text) == nil && !names.contains(text.lowercased()) {
      throw UsageError(
        en: "--device takes WxH or one of \(Phrase.list(names).en), not \"\(text)\".",
        zh: "--device 只能是 WxH 或 \(Phrase.list(names).zh)，不能是 \"\(text)\"。",
        suggestion: names.closest(to: text))
    }
    if let safeArea, safeArea.count != 4 || !safeArea.allSatisfy((0...100_000).contains) {
      throw UsageError(
        en: "--safe-area takes four numbers, none negative: top, left, bottom and right, as in 47,0,34,0.",
        zh: "--safe-area 需要四个非负数：上、左、下、右，如 47,0,34,0。")
    }
  }

  private func checkOperands() throws(UsageError) {
    if let missing = command.operands.filter({ !$0.hasPrefix("[") }).dropFirst(operands.count).first {
      throw UsageError(en: "\(missing) is missing. Usage: \(command.usage)", zh: "缺少 \(missing)。用法：\(command.usage)")
    }
    if command.operands.last?.contains("…") != true, let extra = operands.dropFirst(command.operands.count).first {
      throw UsageError(
        en: "\"\(extra)\" is one word too many. Usage: \(command.usage)", zh: "多出了 \"\(extra)\"。用法：\(command.usage)")
    }
  }
}
