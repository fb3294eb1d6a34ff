import TouchCatalog
import TouchFiles
import TouchScenes
import TouchTrace

/// Which beats a student has answered, and how. It is kept in a file of its own.
package struct StudyProgress: Sendable {
  package enum Mark: String, Sendable {
    /// Answered wrongly, or shown without an answer.
    case seen
    case right
  }

  package struct Tally: Equatable, Sendable {
    package var right = 0
    /// With those that were right.
    package var answered = 0
    package var total = 0
  }

  /// Why the file cannot be used. While there is a reason, the file is left as it is.
  package private(set) var problem: Phrase?
  private let file: String?
  /// By lesson, and then by question, so that reordering a lesson's beats loses nothing.
  private var marks: [String: [String: Mark]] = [:]

  /// - Parameter file: Nil keeps nothing between runs.
  package init(file: String?) {
    self.file = file
    read()
  }

  package var isEmpty: Bool { marks.isEmpty }

  package func tally(of lesson: Course.Lesson) -> Tally {
    let own = marks[lesson.identity] ?? [:]
    let found = lesson.scene.lesson.compactMap { own[Self.key(of: $0)] }
    return Tally(right: found.count { $0 == .right }, answered: found.count, total: lesson.scene.lesson.count)
  }

  /// A beat that has once been right stays so.
  package mutating func record(_ mark: Mark, for beat: Beat, of lesson: Course.Lesson) throws(WriteError) {
    // Another window may have added to the file.
    read()
    guard marks[lesson.identity]?[Self.key(of: beat)] != .right else { return }
    marks[lesson.identity, default: [:]][Self.key(of: beat)] = mark
    if problem == nil { try write() }
  }

  package mutating func reset() throws(WriteError) {
    (marks, problem) = ([:], nil)
    try write()
  }

  private static func key(of beat: Beat) -> String {
    [beat.script?.name, beat.ask?.en].compactMap(\.self).joined(separator: ": ")
  }

  private mutating func read() {
    guard let file, SceneFile.exists(file) else { return }
    let outcome = Phrase(
      en: "Progress is not saved until that file is mended or deleted, or you reset it.",
      zh: "在修正或删除该文件、或重置进度之前，学习进度不会被保存。")
    do {
      let source = try SceneFile.source(file)
      let json = try JSON5Parser.parse(source)
      let lessons = json["lessons"]?.entries ?? []
      let beats = lessons.flatMap { $0.value.entries ?? [] }
      let mark = { (value: JSON) in value.string.flatMap { Mark(rawValue: $0.lowercased()) } }
      guard json["format"]?.number == 1, json["lessons"]?.entries != nil,
        lessons.allSatisfy({ $0.value.entries != nil }), beats.allSatisfy({ mark($0.value) != nil })
      else {
        problem = Phrase(en: "\(file): this is not progress in format 1.", zh: "\(file)：这不是格式 1 的学习进度。").then(outcome)
        return
      }
      (marks, problem) = ([:], nil)
      for lesson in lessons {
        for beat in lesson.value.entries ?? [] { marks[lesson.key, default: [:]][beat.key] = mark(beat.value) }
      }
    } catch {
      guard error.problems.first?.fault != .emptyFile else { return }
      problem = error.firstLine.then(outcome)
    }
  }

  private func write() throws(WriteError) {
    guard let file else { return }
    let lessons = marks.sorted { $0.key < $1.key }.map { name, beats -> (String, JSON?) in
      (name, .object(beats.sorted { $0.key < $1.key }.map { ($0.key, .string($0.value.rawValue)) }))
    }
    let json = JSON.object([("format", .number(1)), ("lessons", .object(lessons))])
    try UserFolders.write(json.formatted() + "\n", to: file)
  }
}
