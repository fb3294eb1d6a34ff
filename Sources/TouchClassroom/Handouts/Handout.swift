import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchScenes
import TouchTrace

/// A course as Markdown pages, and the pictures that they need.
@MainActor package struct Handout {
  package struct Picture {
    package let file: String
    package let scene: Scene
    package let beat: Int
    package let isAnswered: Bool
    /// The phone, or the exhibit.
    package let layout: Presenter.Layout
  }

  package private(set) var pages: [(file: String, lines: [String])] = []
  package private(set) var pictures: [Picture] = []
  private let language: Language

  /// - Parameter isWorksheet: Keeps the answers on a page of their own.
  package init(_ course: Course, language: Language, isWorksheet: Bool) throws(SceneError) {
    self.language = language
    var questions = [
      "# " + (isWorksheet ? say("Worksheet", "练习") : say("Course notes", "讲义")), "",
    ]
    var answers = ["# " + say("Answers", "答案"), ""]
    for chapter in course.chapters {
      if let title = chapter.title { questions += ["## " + text(title), ""] }
      for index in chapter.lessons {
        let lesson = course.lessons[index]
        let heading = ["\(chapter.title == nil ? "##" : "###") \(index + 1). " + text(lesson.title), ""]
        questions += heading + (lesson.scene.about.map { [text($0), ""] } ?? [])
        answers += ["## \(index + 1). " + text(lesson.title), ""]
        for (number, beat) in lesson.scene.lesson.enumerated() {
          let label = "**\(index + 1).\(number + 1)** "
          let isExercise = lesson.scene.isExercise(beat)
          let pictures = { (isAnswered: Bool) in
            [Presenter.Layout.phone, .exhibit].map { layout in
              Picture(
                file:
                  "\(index + 1)-\(number + 1)\(isAnswered ? "-answer" : "")\(layout == .phone ? "" : "-exhibit").png",
                scene: lesson.scene, beat: number, isAnswered: isAnswered, layout: layout)
            }
          }
          questions +=
            [label + (beat.ask.map(text) ?? ""), ""] + (isExercise ? [] : change(of: beat, in: lesson.scene))
          let played = PlayedBeat(beat, of: lesson.scene)
          if let problem = played.problem { throw problem }
          let answer =
            (isExercise ? change(of: beat, in: lesson.scene) : []) + outcome(of: played) + link(to: pictures(true))
          if isWorksheet {
            questions +=
              link(to: pictures(false)) + [say("Your prediction: ", "你的预测：") + String(repeating: "\\_", count: 30), ""]
            answers += [label, ""] + answer
          } else {
            questions += answer
          }
        }
      }
    }
    let caveat =
      [
        say(
          "Made by touchlab, which has not been run against an iPhone. The grades say how sure each answer is:",
          "由 touchlab 生成，未在 iPhone 上核对过。等级表示每个答案的可信程度："), "",
      ] + Grade.allCases.map { "- *\($0.name[language])*" + say(": ", "：") + $0.meaning[language] }
    pages =
      isWorksheet
      ? [("worksheet.md", questions), ("answers.md", answers + caveat)] : [("course.md", questions + caveat)]
  }

  private func say(_ en: String, _ zh: String) -> String { Phrase(en: en, zh: zh)[language] }

  private mutating func link(to added: [Picture]) -> [String] {
    pictures += added
    let links = added.map { picture in
      let phone = picture.isAnswered ? say("The phone afterwards", "之后的手机") : say("The phone", "手机")
      let exhibit =
        picture.isAnswered ? picture.scene.lesson[picture.beat].exhibit.title[language] : say("The views", "视图")
      return "![\(picture.layout == .phone ? phone : exhibit)](\(picture.file))"
    }
    return links + [""]
  }

  private func change(of beat: Beat, in scene: Scene) -> [String] {
    block(scene.code(of: beat, in: language), as: "swift")
  }

  private func outcome(of played: PlayedBeat) -> [String] {
    let beat = played.beat
    let boxes = beat.diagram.enumerated().map { "\($0 + 1). " + text($1) }
    let grounds = [beat.rule?.rawValue, played.grade?.name[language]].compactMap(\.self).joined(separator: ", ")
    return
      (boxes.isEmpty
      ? [] : [say("An illustration, which touchlab does not run:", "示意，touchlab 并不模拟："), ""] + boxes + [""])
      + (beat.answer.map { [text($0) + (grounds.isEmpty ? "" : " *(\(grounds))*"), ""] } ?? [])
      + block(played.lines.map { $0.text(in: language) }, as: "text")
  }

  /// A teacher's words, with nothing left in them that Markdown would act on.
  private func text(_ phrase: Phrase) -> String {
    let line = phrase[language].split(whereSeparator: \.isNewline).joined(separator: " ").printable
    return line.drop { $0 == " " }.enumerated().map { index, character in
      "\\`*_[]<>#|~&!".contains(character) || (index == 0 && "-+=".contains(character))
        ? "\\\(character)" : String(character)
    }.joined()
  }

  /// The fence is longer than any run of backticks inside it.
  private func block(_ lines: [String], as kind: String) -> [String] {
    let longestRun = lines.flatMap { $0.split { $0 != "`" } }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: max(longestRun + 1, 3))
    return lines.isEmpty ? [] : [fence + kind] + lines.map(\.printable) + [fence, ""]
  }
}
