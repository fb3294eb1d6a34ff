import TouchTrace

/// A row of the table from which parsing and help both come.
@MainActor struct Command {
  /// Empty for the window.
  let name: String
  /// As the usage line shows them: `FILE`, `PATH…`, `[ID]`.
  let operands: [String]
  let summary: Phrase
  let options: [Option]
  let run: @MainActor (Invocation) throws -> ExitStatus

  static let all: [Command] = [
    .window, .run, .test, .why, .audit, .frames, .sweep, .render, .import, .export, .lessons, .quiz, .rules, .schema,
  ]

  /// Whatever can change a scene can change its screen.
  var allOptions: [Option] {
    options
      + (options.contains(.set)
        ? [Option.device, .safeArea].filter { added in !options.contains { $0.name == added.name } } : []) + [
        .language, .help,
      ]
  }
  var title: String { name.isEmpty ? "touchlab" : "touchlab \(name)" }
}

enum ExitStatus: Int32 {
  case fine = 0
  case checkFailed = 1
  case badInput = 2
}

struct Option: Equatable {
  let name: String
  /// Nil for a switch.
  let valueName: String?
  let help: Phrase
  var alias: String?
  var repeats = false

  init(_ name: String, _ valueName: String? = nil, alias: String? = nil, repeats: Bool = false, en: String, zh: String)
  {
    self.name = name
    self.valueName = valueName
    self.alias = alias
    self.repeats = repeats
    help = Phrase(en: en, zh: zh)
  }

  static let help = Option("--help", alias: "-h", en: "Show this help.", zh: "显示本帮助。")
  static let language = Option(
    "--lang", "en|zh", en: "The language of messages; by default the locale's.", zh: "消息的语言，默认跟随系统。")
  static let set = Option(
    "--set", "ID.PROPERTY=VALUE", repeats: true, en: "Change the scene before it starts. May be repeated.",
    zh: "在场景开始前修改它。可重复使用。")
  static let script = Option("--script", "NAME", en: "The script to play.", zh: "要播放的脚本。")
  static let scene = Option(
    "--scene", "NAME", en: "Which scene of a storyboard, or view of a xib: its name or number.",
    zh: "storyboard 中的哪个场景或 xib 中的哪个视图：名称或序号。")
  static let device = Option(
    "--device", "NAME",
    en: "The screen: iPhone SE, iPhone 13, iPhone 15 Pro Max or iPad, with landscape or not; or WxH.",
    zh: "屏幕：iPhone SE、iPhone 13、iPhone 15 Pro Max 或 iPad，可加 landscape；或 WxH。")
  static let safeArea = Option("--safe-area", "T,L,B,R", en: "The safe area's insets.", zh: "安全区域的 inset。")
  static let json = Option("--json", en: "Print JSON.", zh: "输出 JSON。")
}

/// Bad usage, or any other reason to stop with status 2.
struct UsageError: Error {
  let sentence: Phrase

  /// Lines to list under the sentence.
  var details: [String] = []

  init(_ sentence: Phrase, details: [String] = []) {
    self.sentence = sentence
    self.details = details
  }

  init(en: String, zh: String, suggestion: String? = nil) {
    sentence = Phrase(en: en, zh: zh).then(.didYouMean(suggestion))
  }
}
