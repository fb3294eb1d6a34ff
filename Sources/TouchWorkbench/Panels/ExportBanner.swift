import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchFiles
import TouchGraphics
import TouchScenes
import TouchTrace

/// Carries an export on between frames, and says how far it has got.
final class ExportBanner: Panel {
  private let model: WorkbenchModel

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  var isBusy: Bool { model.export != nil }

  func work(while hasTime: () -> Bool) {
    guard let (job, file) = model.export else { return }
    do {
      guard let bytes = try job.work(while: hasTime) else { return }
      try file.write(bytes)
      model.notice = .info(Phrase(en: "Wrote \(file.path).", zh: "已写入 \(file.path)。"))
    } catch {
      model.notice =
        (error as? SceneError).map { .badScene($0) } ?? (error as? WriteError).map { .failure($0.sentence) }
    }
    model.export = nil
  }

  func show(on canvas: Canvas, from area: inout CGRect) {
    guard let (job, file) = model.export else { return }
    let (name, share) = (URL(filePath: file.path).lastPathComponent, Sweep.percent(job.progress))
    canvas.banner(
      "export", canvas.say("Writing \(name): \(share)", "正在写入 \(name)：\(share)"), .label, canvas.theme.blue,
      buttons: [Button(canvas.say("Cancel", "取消")) { [model] in model.export = nil }], from: &area)
  }
}
