import Foundation
import TouchCanvas
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchTrace

/// The dialog that picks a file.
final class FileChooser: Dialog {
  enum Purpose {
    case open, save, saveTest
    /// With the name to suggest.
    case export(Export, name: String)

    var opens: Bool { if case .open = self { true } else { false } }
  }

  let size = CGSize(width: 600, height: 500)
  private let purpose: Purpose
  private unowned let model: WorkbenchModel
  private var folder = ""
  /// Folders first, each with a slash after it.
  private var entries: [String] = []
  private var name = "" { didSet { conflict = nil } }
  /// A file that is in the way, and that a second confirmation replaces.
  private var conflict: String?

  /// - Parameter folder: By default the current one.
  init(_ purpose: Purpose, folder: String?, model: WorkbenchModel) {
    self.purpose = purpose
    self.model = model
    enter(folder ?? FileManager.default.currentDirectoryPath)
    guard !purpose.opens else { return }
    let wanted = if case .export(_, let name) = purpose { name } else { model.document.stem + ".json5" }
    let (stem, ending) = (
      URL(filePath: wanted).deletingPathExtension().lastPathComponent, URL(filePath: wanted).pathExtension
    )
    name =
      (1...).lazy.map { stem + ($0 == 1 ? "." : "-\($0).") + ending }.first { !SceneFile.exists(self.resolved($0)) }
      ?? ""
  }

  var title: Phrase {
    switch purpose {
    case .open: Phrase(en: "Open", zh: "打开")
    case .save: Phrase(en: "Save as", zh: "另存为")
    case .saveTest: Phrase(en: "Save as test", zh: "存为测试")
    case .export: Phrase(en: "Export", zh: "导出")
    }
  }

  /// Shows it, with the name ready to be typed over.
  func open() {
    model.show(self)
    model.widgets.editing = (field, TextEditor(name))
  }

  func show(on canvas: Canvas, in frame: CGRect) {
    let (theme, say) = (canvas.theme, canvas.say)
    var area = frame
    canvas.text(
      folder.count > 70 ? "…" + folder.suffix(68) : folder, in: area.cut(.top, 20, gap: 6),
      .smallCode, theme.muted)
    var footer = area.cut(.bottom, 30, gap: 8)
    if conflict != nil {
      canvas.text(
        say("That file exists. Replace it, or type another name.", "该文件已存在。请替换它，或换一个名字。"), in: area.cut(.bottom, 22),
        .label, theme.amber)
    }
    canvas.list(Popup.listID, count: entries.count, rowHeight: 27, in: area) { index, row in
      let name = entries[index]
      canvas.row(row, label: name, isChosen: name == self.name) { self.choose(entry: name) }
      canvas.text(name, in: row.inset(10, 0), .body, name.hasSuffix("/") ? theme.blue : theme.text)
    }
    let verb =
      purpose.opens ? say("Open", "打开") : conflict == nil ? say("Save", "保存") : say("Replace", "替换")
    let confirm = Button(verb, isOn: !name.isEmpty, isEnabled: !name.isEmpty) { self.confirm() }
    let box = footer.cut(.left, footer.width - canvas.width(of: confirm) - 8, gap: 8)
    canvas.field(
      field, placeholder: say("name or path", "名称或路径"), in: box, label: "file name")
    canvas.buttons([confirm], from: .left, of: &footer)
  }

  func confirm() {
    guard !name.isEmpty else { return open() }
    if SceneFile.isFolder(path) {
      enter(path)
      name = ""
      return open()
    }
    let path = purpose.opens || fits(path) ? path : path + "." + endings[0]
    if !purpose.opens, SceneFile.exists(path), path != model.document.path, conflict != path {
      conflict = path
      return open()
    }
    model.widgets.show(nil)
    switch purpose {
    case .open: model.files.open(path)
    case .save: Saving(model: model, path: path, isTest: false, replacesAnyScene: conflict == path).run()
    case .saveTest: Saving(model: model, path: path, isTest: true, replacesAnyScene: conflict == path).run()
    case .export(let export, _): model.exports.start(export, to: path)
    }
  }

  private var endings: [String] {
    if case .export(let export, _) = purpose { export.endings } else { ["json5", "json"] }
  }

  private func fits(_ name: String) -> Bool { endings.contains(URL(filePath: name).pathExtension.lowercased()) }

  private var field: Field { Field("file name", text: name, change: { self.name = $0 }) }

  private func choose(entry: String) {
    guard !entry.hasSuffix("/") else {
      enter(resolved(entry))
      return open()
    }
    name = entry
    if purpose.opens { confirm() }
  }

  /// The name may be a path of its own.
  private var path: String { resolved(name) }

  private func resolved(_ name: String) -> String {
    let expanded = name.hasPrefix("~/") ? NSHomeDirectory() + name.dropFirst() : name
    return URL(filePath: expanded.hasPrefix("/") ? expanded : "\(folder)/\(expanded)").standardized.path
  }

  private func enter(_ path: String) {
    folder = path
    conflict = nil
    let names = ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).filter { !$0.hasPrefix(".") }
      .sorted()
    let folders = names.filter { SceneFile.isFolder("\(path)/\($0)") }
    entries =
      ((path == "/" ? [] : [".."]) + folders).map { $0 + "/" }
      + names.filter { (purpose.opens ? SceneFile.canOpen($0) : fits($0)) && !folders.contains($0) }
  }
}
