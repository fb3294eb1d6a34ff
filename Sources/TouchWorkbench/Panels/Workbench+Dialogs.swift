import Foundation
import TouchGraphics
import TouchTrace

extension Workbench {
  func draw(_ popup: Popup, on canvas: Canvas, in window: CGRect) {
    let say = canvas.say
    switch popup {
    case .menu(let kind, let anchor): drawMenu(kind, under: anchor, on: canvas, in: window)
    case .keys:
      dialog(say("Keys and mouse", "键盘与鼠标"), CGSize(width: 620, height: 700), on: canvas, in: window) { area in
        canvas.list(.keys, count: Shortcut.all.count, rowHeight: 25, in: area) { index, frame in
          var row = frame
          canvas.text(Shortcut.all[index].keys[language], in: row.cut(.left, 200, gap: 10), .code, canvas.theme.blue)
          canvas.text(Shortcut.all[index].meaning[language], in: row)
        }
      }
    case .report(let report):
      dialog(say("Why", "原因"), CGSize(width: 860, height: 620), on: canvas, in: window) { frame in
        var area = frame
        var footer = area.cut(.bottom, 30, gap: 6)
        canvas.buttons([Button(say("Copy", "复制"), .copy)], from: .right, of: &footer)
        let lines = report.flatMap { line in
          let font = line.hasPrefix("  ") ? Font.code : .body
          return canvas.wrapped(line.trimmingCharacters(in: .whitespaces), font, width: area.width - 36).map {
            (text: $0, font: font)
          }
        }
        canvas.list(.report, count: lines.count, rowHeight: 21, in: area) { index, row in
          let isCode = lines[index].font == .code
          canvas.text(
            lines[index].text, in: row.inset(isCode ? 12 : 0, 0), lines[index].font, isCode ? canvas.theme.blue : nil)
        }
      }
    case .conflict(let request):
      dialog(say("The file has changed", "文件已被修改"), CGSize(width: 560, height: 220), on: canvas, in: window) { frame in
        var area = frame
        var footer = area.cut(.bottom, 30, gap: 6)
        let name = URL(filePath: request.path).lastPathComponent
        canvas.paragraph(
          say(
            "\(name) has been changed outside this window, and that version is not the one on show. Replacing the file loses those changes.",
            "\(name) 在这个窗口之外被修改过，那个版本并不是现在显示的版本。替换文件会丢失那些修改。"), in: &area)
        let choices = [
          Button(say("Cancel", "取消"), .dismiss), Button(say("Replace", "替换"), .replaceFile(request)),
          Button(say("Save as…", "另存为…"), .chooseFile(request.isTest ? .saveTest : .save), isOn: true),
        ]
        canvas.buttons(choices, from: .right, of: &footer)
      }
    case .rule(let rule):
      dialog(rule.rawValue, CGSize(width: 600, height: 340), on: canvas, in: window) {
        drawRule(rule, on: canvas, in: $0)
      }
    case .files(let chooser):
      let title =
        chooser.purpose == .open
        ? say("Open", "打开") : chooser.purpose == .save ? say("Save as", "另存为") : say("Save as test", "存为测试")
      dialog(title, CGSize(width: 600, height: 500), on: canvas, in: window) {
        drawChooser(chooser, on: canvas, in: $0)
      }
    }
  }

  private func dialog(_ title: String, _ size: CGSize, on canvas: Canvas, in window: CGRect, content: (CGRect) -> Void)
  {
    let frame = CGRect(
      center: window.middle, width: min(size.width, window.width - 32), height: min(size.height, window.height - 32)
    ).integral
    canvas.region("popup", window) {
      canvas.fill(.rect(window), Color.black.opacity(0.5))
      canvas.hotspot(window, .shield(.dismiss))
      canvas.fill(.rect(frame, radius: 14), canvas.theme.panel)
      canvas.stroke(.rect(frame, radius: 14), canvas.theme.line)
      canvas.hotspot(frame, .shield(nil))
      var area = frame.inset(22, 16)
      var header = area.cut(.top, 30, gap: 10)
      canvas.buttons([Button(canvas.say("Close", "关闭"), icon: .cross, .dismiss)], from: .right, of: &header)
      canvas.text(title, in: header, Font(.bold, 17))
      content(area)
    }
  }

  private func drawRule(_ rule: Rule, on canvas: Canvas, in frame: CGRect) {
    let theme = canvas.theme
    var area = frame
    var disclaimer = area.cut(.bottom, 2 * Font.small.lineHeight)
    var grade = area.cut(.bottom, 30, gap: 4)
    canvas.paragraph(rule.entry.statement[language], in: &area, Font(.regular, 15), gap: 10)
    if let choice = rule.entry.choice {
      canvas.paragraph(canvas.say("Our choice: ", "我们的选择：") + choice[language], in: &area, .body, theme.muted)
    }
    canvas.pill(rule.grade.name[language], theme.color(of: rule.grade), from: .left, of: &grade)
    canvas.text(rule.grade.meaning[language], in: grade, .label)
    canvas.paragraph(Evidence.disclaimer[language], in: &disclaimer, .small, theme.muted)
  }

  private func drawChooser(_ chooser: FileChooser, on canvas: Canvas, in frame: CGRect) {
    let (theme, say) = (canvas.theme, canvas.say)
    var area = frame
    canvas.text(
      chooser.folder.count > 70 ? "…" + chooser.folder.suffix(68) : chooser.folder, in: area.cut(.top, 20, gap: 6),
      .smallCode, theme.muted)
    var footer = area.cut(.bottom, 30, gap: 8)
    if chooser.conflict != nil {
      canvas.text(
        say("That file exists. Replace it, or type another name.", "该文件已存在。请替换它，或换一个名字。"), in: area.cut(.bottom, 22),
        .label, theme.amber)
    }
    canvas.list(.files, count: chooser.entries.count, rowHeight: 27, in: area) { index, row in
      let name = chooser.entries[index]
      canvas.row(row, .chooseEntry(name), label: name, isChosen: name == chooser.name)
      canvas.text(name, in: row.inset(10, 0), .body, name.hasSuffix("/") ? theme.blue : theme.text)
    }
    let verb =
      chooser.purpose == .open ? say("Open", "打开") : chooser.conflict == nil ? say("Save", "保存") : say("Replace", "替换")
    let confirm = Button(verb, chooser.name.isEmpty ? nil : .confirmFile, isOn: !chooser.name.isEmpty)
    let field = footer.cut(.left, footer.width - canvas.width(of: confirm) - 8, gap: 8)
    canvas.field(
      .fileName, text: chooser.name, placeholder: say("name or path", "名称或路径"), in: field, label: "file name")
    canvas.buttons([confirm], from: .left, of: &footer)
  }
}
