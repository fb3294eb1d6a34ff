import Foundation
import TouchCanvas
import TouchExhibits
import TouchFiles
import TouchStudy
import TouchTrace

/// Handouts and pictures, from the window.
@MainActor struct ExportActions {
  private static let quizLength = 12

  let model: WorkbenchModel

  var menuItems: [Button] {
    let say = model.language.say
    let own = Course([Course.Lesson(name: model.lessonName, scene: model.scene)])
    let (whole, stem) = (model.isShortCourse ? model.course.short : model.course, model.document.stem)
    let item = { (title: String, export: Export, name: String) in
      Button(title) { model.files.choose(for: .export(export, name: name)) }
    }
    let practice = model.study.round?.practice ?? Practice(chapter: nil, seed: .random(in: 1...9999))
    let handouts = [
      Button(say("This lesson, as PDF", "本课，导出为 PDF")),
      item(say("Slides…", "幻灯片……"), .slides(own), stem + ".pdf"),
      item(say("Worksheet…", "练习纸……"), .worksheet(own), stem + "-worksheet.pdf"),
      Button(say("The whole course, as PDF", "整门课程，导出为 PDF")),
      item(say("All slides…", "全部幻灯片……"), .slides(whole), "course.pdf"),
      item(say("All worksheets…", "全部练习纸……"), .worksheet(whole), "worksheet.pdf"),
      item(say("A quiz…", "测验……"), .quiz(practice, count: Self.quizLength), "quiz.pdf"),
    ]
    return (model.scene.can.editObjects ? handouts : []) + [
      Button(say("The exhibit on show", "当前图示")), Button(say("Copy as a picture", "复制为图片")) { copyExhibit() },
      item(say("Save as PNG, SVG or PDF…", "存为 PNG、SVG 或 PDF……"), exhibit, "\(stem)-\(model.exhibit.rawValue).png"),
    ]
  }

  private var exhibit: Export {
    let exhibits = Exhibits(model.session)
    exhibits.sweep = model.sweep.map { ($0, nil) }
    return .exhibit(model.exhibit, exhibits)
  }

  func start(_ export: Export, to path: String) {
    do {
      let file = try OutputFile(path, replacing: .report, inputs: [model.document.path].compactMap(\.self))
      let job = model.startExport?(export, URL(filePath: path).pathExtension.lowercased())
      (model.export, model.notice) = (job.map { ($0, file) }, nil)
    } catch {
      model.notice = .failure(error.sentence)
    }
  }

  private func copyExhibit() {
    guard let bytes = try? model.startExport?(exhibit, "png").work(while: { true }) else { return }
    model.widgets.requests.append(.copyPicture(bytes))
    model.notice = .info(Phrase(en: "Copied the exhibit as a picture.", zh: "已把图示复制为图片。"))
  }
}

extension Export {
  /// Those that its file may have, the usual one first.
  var endings: [String] { if case .exhibit = self { ["png", "svg", "pdf"] } else { ["pdf"] } }
}
