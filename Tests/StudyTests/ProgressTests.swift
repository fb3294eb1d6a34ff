import TestSupport
import Testing
import TouchFiles
import TouchStudy

struct ProgressTests {
  private let lesson = Course.builtIn.lessons[0]

  @Test func twoWindowsBothAddToItAndARightAnswerStays() throws {
    let scratch = try Scratch()
    let file = scratch.path + "/state/progress.json5"
    var (first, second) = (StudyProgress(file: file), StudyProgress(file: file))
    try first.record(.right, for: lesson.scene.lesson[0], of: lesson)
    try second.record(.seen, for: lesson.scene.lesson[1], of: lesson)
    try second.record(.seen, for: lesson.scene.lesson[0], of: lesson)
    let tally = StudyProgress(file: file).tally(of: lesson)
    #expect(tally.right == 1 && tally.answered == 2)
    try first.reset()
    #expect(StudyProgress(file: file).isEmpty)
  }

  @Test(arguments: ["{ lessons: ", "{ format: 2, lessons: {} }", "{ format: 1, lessons: { a: { b: 3 } } }"])
  func aFileThatCannotBeReadIsNamedAndLeftAlone(text: String) throws {
    let scratch = try Scratch()
    var progress = StudyProgress(file: try scratch.write(text, to: "progress.json5"))
    try progress.record(.right, for: lesson.scene.lesson[0], of: lesson)
    #expect(progress.problem?.en.contains("progress.json5") == true && scratch.read("progress.json5") == text)
  }
}
