import Foundation
import TouchClassroom
import TouchDesktop
import TouchExhibits
import TouchFiles
import TouchTrace

extension Option {
  static let short = Option("--short", en: "Only the lessons of the short course.", zh: "只用精简课程中的课。")
  fileprivate static let export = Option(
    "--export", "DIR", en: "Write the course into a folder, as Markdown with pictures.",
    zh: "把课程写入文件夹，格式为带图片的 Markdown。")
  fileprivate static let worksheet = Option(
    "--worksheet", en: "With -o or --export: a sheet to fill in, with the answers at the end.",
    zh: "与 -o 或 --export 同用：生成练习纸，答案在最后。")
}

extension Command {
  private static let phoneSize = CGSize(width: 360, height: 620)
  private static let exhibitSize = CGSize(width: 880, height: 620)

  static let lessons = Command(
    name: "lessons", operands: ["[PATH…]"],
    summary: Phrase(en: "List the lessons, or write them as a PDF or as Markdown.", zh: "列出课程，或导出为 PDF 或 Markdown。"),
    options: [.output, .export, .worksheet, .short]
  ) { invocation in
    let language = invocation.language
    let whole = try invocation.course()
    let course = invocation.has(.short) ? whole.short : whole
    if invocation.has(.output) {
      try invocation.writePDF(of: invocation.has(.worksheet) ? .worksheet(course) : .slides(course))
      if !invocation.has(.export) { return .fine }
    }
    guard let folder = invocation[.export] else {
      guard !invocation.has(.worksheet) else {
        throw UsageError(
          en: "--worksheet needs -o OUT.pdf or --export DIR.", zh: "--worksheet 需要与 -o OUT.pdf 或 --export DIR 同用。")
      }
      let width = (course.lessons.map(\.name.count).max() ?? 0) + 2
      Console.print(
        course.lessons.map {
          $0.name.padded(to: width)
            + [$0.scene.chapter, $0.title].compactMap { $0?[language] }.joined(separator: " · ")
        })
      return .fine
    }
    let handout = try Handout(course, language: language, isWorksheet: invocation.has(.worksheet))
    // If the folder cannot be made, the first write says why.
    try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    let inputs = invocation.inputs
    let output = { (name: String) in try OutputFile("\(folder)/\(name)", replacing: .report, inputs: inputs) }
    let pages = try handout.pages.map { try output($0.file) }
    let typesetter = Typesetter()
    if !typesetter.hasFonts { Console.tell(.noFonts, in: language) }
    for (index, picture) in handout.pictures.enumerated() {
      let camera = SlideCamera(
        picture.scene, size: picture.layout == .phone ? phoneSize : exhibitSize, language: language,
        layout: picture.layout, typesetter: typesetter)
      try output(picture.file).write(camera.picture(ofBeat: picture.beat, isAnswered: picture.isAnswered))
      ProgressLine.show(Double(index) / Double(handout.pictures.count))
    }
    for (page, file) in zip(handout.pages, pages) {
      try file.write(Array(page.lines.map { $0 + "\n" }.joined().utf8))
    }
    Console.print(pages.map(\.path))
    return .fine
  }
}

extension Invocation {
  /// The lessons among the operands, or with none the built-in course.
  func course() throws -> Course {
    let course = operands.isEmpty ? Course.builtIn : try Course(paths: operands)
    guard !course.lessons.isEmpty else {
      let paths = Phrase.list(operands)
      throw UsageError(
        en: "No scene in \(paths.en) has a \"lesson\". Add one, as in lesson: [{ ask: \"Who gets it?\" }].",
        zh: "\(paths.zh) 中没有带 \"lesson\" 的场景。可以添加，例如 lesson: [{ ask: \"谁会收到？\" }]。")
    }
    guard !has(.short) || !course.short.lessons.isEmpty else {
      throw UsageError(en: "No lesson has shortCourse: true.", zh: "没有任何一课设置了 shortCourse: true。")
    }
    return course
  }

  /// Writes it to the file that `-o` names, and prints that name.
  @MainActor func writePDF(of export: Export) throws {
    guard let path = self[.output], path.lowercased().hasSuffix(".pdf") else {
      throw UsageError(en: "Name the file with -o OUT.pdf.", zh: "请用 -o OUT.pdf 指定文件。")
    }
    let (file, typesetter) = (try OutputFile(path, replacing: .report, inputs: inputs), Typesetter())
    if !typesetter.hasFonts { Console.tell(.noFonts, in: language) }
    let job = Exporter(export, language: language, typesetter: typesetter)
    try file.write(try job.work { ProgressLine.show(job.progress) } ?? [])
    Console.print([path])
  }
}
