import Foundation
import TouchDesktop
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchImport
import TouchScenes
import TouchTrace
import TouchWorkbench

extension Option {
  fileprivate static let trace = Option(
    "--trace", "text|jsonl", en: "Also print each call as it happens.", zh: "同时实时打印每个调用。")
  fileprivate static let saveSession = Option(
    "--save-session", "OUT", en: "On exit, write the scene with what was done as the script \"session\".",
    zh: "退出时写出场景，所做的操作存为脚本 \"session\"。")
  fileprivate static let present = Option("--present", en: "Teach the lessons, full screen.", zh: "全屏讲授课程。")
  fileprivate static let version = Option("--version", en: "Print the version.", zh: "打印版本号。")
}

extension Command {
  private static let version = "0.1.0"

  static let window = Command(
    name: "", operands: ["[PATH…]"],
    summary: Phrase(
      en: "touchlab shows how iOS dispatches a touch. With no command it opens the window.",
      zh: "touchlab 展示 iOS 如何分发触摸。不带命令时打开窗口。"),
    options: [.present, .short, .trace, .saveSession, .scene, .set, .version]
  ) { invocation in
    guard !invocation.has(.version) else {
      Console.print(["touchlab \(version)"])
      return .fine
    }
    let format = try invocation.choice(.trace, among: [TraceFormat.text, .jsonl])
    let typesetter = Typesetter()
    let screens = try invocation.makeScreens(measurer: typesetter)
    if let path = invocation[.saveSession] {
      _ = try OutputFile(path, replacing: .earlierCopy(of: screens.active.scene), inputs: invocation.inputs)
    }
    let window: DesktopWindow
    do throws(DesktopWindow.Failure) {
      window = try DesktopWindow(screens, typesetter: typesetter)
    } catch {
      throw UsageError(
        error.sentence.then(
          Phrase(
            en:
              "Without a window, \"touchlab run welcome\" prints a trace, and \"touchlab render welcome -o out.png\" draws it.",
            zh: "不开窗口时，可用 \"touchlab run welcome\" 打印调用记录，用 \"touchlab render welcome -o out.png\" 画出窗口。")))
    }
    if !typesetter.hasFonts { Console.tell(.noFonts, in: screens.preferences.language) }
    let printNewCalls = {
      let calls = screens.session.takeNewCalls()
      if let format, !calls.isEmpty { Console.print(format.lines(for: calls, in: screens.preferences.language)) }
    }
    while window.turn(afterEvent: printNewCalls) {}
    window.close()
    // The trace ends as a script's does, so that the saved session gives the very same one.
    screens.session.finish()
    printNewCalls()
    if let path = invocation[.saveSession] { try invocation.saveSession(of: screens, to: path) }
    return .fine
  }
}

extension Invocation {
  /// If the file can no longer be replaced, the session goes beside it, and the status is still 2.
  fileprivate func saveSession(of screens: Screens, to path: String) throws {
    let scene = try screens.active.scene.withSession(screens.session.player.recordedSteps)
    let mark = Array((OutputFile.sessionMark + "\n").utf8)
    let needsMark = !path.lowercased().hasSuffix(".json") && !scene.source.bytes.starts(with: mark)
    let bytes = (needsMark ? mark : []) + scene.bytes(forFile: path)
    do throws(WriteError) {
      try OutputFile(path, replacing: .earlierCopy(of: scene), inputs: inputs + screens.workbench.model.openedFiles)
        .write(bytes)
    } catch {
      let spare = "\(URL(filePath: path).deletingPathExtension().relativePath)-\(getpid()).json5"
      guard (try? OutputFile(spare, replacing: .version(nil)).write(bytes)) != nil else { throw error }
      throw UsageError(error.sentence.then(Phrase(en: "The session is in \(spare).", zh: "操作记录已存到 \(spare)。")))
    }
  }

  fileprivate func makeScreens(measurer: Typesetter) throws -> Screens {
    let folders = UserFolders()
    let settings = Settings(folders: folders)
    let builtIn = BuiltInScene.all.map(\.name)
    let files = inputs.filter { file in
      guard !operands.contains(file), Importer.format(ofName: file) == .interfaceBuilder else { return true }
      do throws(SceneError) { _ = try SceneFile.load(file) } catch { return !passesOver(error) }
      return true
    }
    if let word = operands.first, !SceneFile.exists(word), !builtIn.contains(word),
      let meant = Command.all.map(\.name).closest(to: word)
    {
      throw UsageError(
        en: "There is no command or file \"\(word)\".", zh: "没有名为 \"\(word)\" 的命令或文件。", suggestion: meant)
    }
    guard operands.isEmpty || !files.isEmpty else {
      throw UsageError(en: "There is no scene file in \(operands[0]).", zh: "\(operands[0]) 中没有场景文件。")
    }
    let resumable = has(.short) ? Course.builtIn.short.lessons.map(\.name) : builtIn
    let name = files.first ?? resumable.first { $0 == settings.lastScene } ?? builtIn[0]
    var document = Document(
      try loadUnchangedScene(name), path: SceneFile.exists(name) && !SceneFile.isFolder(name) ? name : nil,
      choice: self[.scene])
    try document.override(with: assignments)
    let screens = Screens(
      document,
      preferences: Preferences(
        settings, language: has(.language) ? language : settings.language ?? language, folders: folders),
      measurer: measurer)
    if builtIn.contains(name), !SceneFile.exists(name) { screens.preferences.settings.lastScene = name }
    screens.workbench.model.otherFiles = files.count > 1 ? files : []
    // A built-in lesson's name says where to start in the course; files are a course of their own.
    let hasOwnFiles = operands.contains(where: SceneFile.exists)
    if has(.present) || has(.short) {
      if hasOwnFiles || document.scene.lesson.isEmpty && !operands.isEmpty {
        screens.workbench.model.course = try course()
      }
      screens.workbench.model.isShortCourse = has(.short)
      screens.startPresenting()
    } else if hasOwnFiles, let own = try? Course(paths: operands.filter { $0 != "-" }), !own.lessons.isEmpty {
      screens.workbench.model.course = own
    }
    return screens
  }
}

extension Phrase {
  static let noFonts = Phrase(
    en: "No font was found, so no text is drawn. Install one, such as fonts-inter.",
    zh: "找不到字体，无法绘制文字。请安装字体，例如 fonts-inter。")
}
