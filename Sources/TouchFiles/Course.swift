import Foundation
import TouchScenes
import TouchTrace

/// Lessons in the order in which they are taught.
package struct Course: Sendable {
  package struct Lesson: Sendable {
    /// What opens it: a path, or a built-in name.
    package let name: String
    package let scene: Scene

    package init(name: String, scene: Scene) {
      self.name = name
      self.scene = scene
    }

    package var stem: String { URL(filePath: name).deletingPathExtension().lastPathComponent }
    /// The same from whichever folder it is opened.
    package var identity: String { SceneFile.isScene(name) ? URL(filePath: name).standardizedFileURL.path : name }
    /// A scene with no lesson has a beat for each script, or else one for a touch of the teacher's own.
    package var beats: [Beat] {
      let scripts: [Script?] = scene.scripts.isEmpty ? [nil] : scene.scripts
      return scene.lesson.isEmpty ? scripts.map(Beat.unprepared) : scene.lesson
    }
    package var title: Phrase { scene.title ?? Phrase(verbatim: stem) }

    /// Whether every word is somewhere in its text, in either language.
    package func mentions(_ words: String) -> Bool {
      let phrases = [title, scene.chapter] + scene.lesson.flatMap { [$0.ask, $0.answer, $0.code] }
      let parts = phrases.compactMap(\.self).flatMap { [$0.en, $0.zh] } + scene.lesson.compactMap(\.rule?.rawValue)
      let text = (parts + [stem]).joined(separator: " ").lowercased()
      return words.lowercased().split(separator: " ").allSatisfy(text.contains)
    }
  }

  package static let builtIn = Course(
    BuiltInScene.all.filter(\.isLesson).compactMap { file in
      (try? Scene(source: file.source)).map { Lesson(name: file.name, scene: $0) }
    })

  package let lessons: [Lesson]

  package init(_ lessons: [Lesson]) {
    self.lessons = lessons
  }

  /// The scenes among some files and folders that have a `lesson`.
  package init(paths: [String]) throws(SceneError) {
    var found: [Lesson] = []
    for name in paths.flatMap({ SceneFile.expand($0) }) {
      let scene = try SceneFile.load(name)
      if !scene.lesson.isEmpty { found.append(Lesson(name: name, scene: scene)) }
    }
    lessons = found
  }

  package var short: Course { Course(lessons.filter(\.scene.isInShortCourse)) }

  /// Runs of lessons that name the same chapter.
  package var chapters: [(title: Phrase?, lessons: Range<Int>)] {
    let starts = lessons.indices.filter { $0 == 0 || lessons[$0].scene.chapter != lessons[$0 - 1].scene.chapter }
    return zip(starts, starts.dropFirst() + [lessons.count]).map { (lessons[$0].scene.chapter, $0..<$1) }
  }

  /// Whether a lesson is the last of a chapter that has something to sum up.
  package func hasRecap(after index: Int) -> Bool {
    chapters.contains {
      $0.lessons.count > 1 && $0.lessons.last == index && lessons[$0.lessons].contains { $0.scene.recap != nil }
    }
  }

  /// The same course with another version of one lesson.
  package func replacing(_ lesson: Lesson) -> Course { Course(lessons.map { $0.name == lesson.name ? lesson : $0 }) }
}
