import Foundation
import TouchFiles
import TouchGraphics
import TouchScenes

extension Workbench {
  private static let builtInTitles = BuiltInScene.samples.map {
    (name: $0.name, title: try? Scene(source: $0.source).title)
  }

  func drawSidebar(on canvas: Canvas, in frame: CGRect) {
    canvas.region("side bar", frame) {
      let (theme, say) = (canvas.theme, canvas.say)
      canvas.fill(.rect(frame), theme.panel)
      canvas.fill(.rect(CGRect(x: frame.maxX - 1, y: frame.minY, width: 1, height: frame.height)), theme.line)
      var area = frame.inset(10, 12)
      let tabs = [
        Button(say("Lessons", "课程"), .showSidebar(.lessons), isOn: sidebarTab == .lessons),
        Button(say("Scenes", "场景"), .showSidebar(.scenes), isOn: sidebarTab == .scenes),
        Button(say("Views", "视图"), .showSidebar(.views), isOn: sidebarTab == .views),
      ]
      if !showsCodedScene { canvas.tabs(tabs, in: area.cut(.top, Canvas.controlHeight, gap: 10)) }
      guard sidebarTab != .lessons else { return drawLessons(on: canvas, in: area) }
      guard sidebarTab == .views else { return drawScenes(on: canvas, in: area) }
      let hasProperties = selectedReferent != nil
      drawTree(
        on: canvas, in: area.cut(.top, hasProperties ? (area.height * 0.36).rounded() : area.height - 118, gap: 8))
      if !showsCodedScene { drawStructureButtons(on: canvas, in: area.cut(.top, Canvas.controlHeight, gap: 10)) }
      canvas.fill(.rect(CGRect(x: frame.minX, y: area.minY, width: frame.width, height: 1)), theme.line)
      area.cut(.top, 8)
      guard !hasProperties else { return drawProperties(on: canvas, in: area) }
      area = area.inset(4, 0)
      let hint = say(
        "Select something and change it: the last gesture replays, and the difference is marked.",
        "选中一项并修改它：上一个手势会重放，差异会被标出。")
      canvas.paragraph(hint, in: &area, Font(.regular, 13), theme.muted)
    }
  }

  private func drawScenes(on canvas: Canvas, in frame: CGRect) {
    let say = canvas.say
    var rows = document.choices.map {
      Button($0, .openScene(document.path ?? "", choice: $0), isOn: scene.title?.en.hasSuffix(": " + $0) == true)
    }
    if !rows.isEmpty { rows.insert(Button(document.name, nil), at: 0) }
    rows.append(Button(say("Built in", "内置"), nil))
    rows += Self.builtInTitles.map {
      Button(
        $0.title?[language] ?? $0.name, .openScene($0.name), isOn: document.path == nil && scene.source.name == $0.name)
    }
    if !otherFiles.isEmpty { rows.append(Button(say("Files", "文件"), nil)) }
    rows += otherFiles.map {
      Button(
        URL(filePath: $0).lastPathComponent, .openScene($0),
        isOn: URL(filePath: $0).standardizedFileURL.path == document.path)
    }
    if !scene.scripts.isEmpty { rows.append(Button(say("Play a script of this scene", "播放本场景的脚本"), nil)) }
    rows += scene.scripts.map { Button($0.name, icon: .play, .playScript($0.name)) }
    drawRows(rows, of: .scenes, on: canvas, in: frame)
  }

  /// A row with no command is a heading.
  func drawRows(_ rows: [Button], of list: ListID, on canvas: Canvas, in frame: CGRect) {
    canvas.list(list, count: rows.count, rowHeight: 30, in: frame, revealing: rows.firstIndex(where: \.isOn)) {
      index, frame in
      let item = rows[index]
      var row = frame.inset(8, 0)
      guard let command = item.command else {
        canvas.text(item.title, in: row.offsetBy(dx: -4, dy: 3), .tag, canvas.theme.muted)
        return
      }
      canvas.row(frame, command, label: item.title, isChosen: item.isOn)
      if let icon = item.icon {
        canvas.icon(icon, at: row.cut(.left, 10, gap: 6).middle, radius: 3.5, canvas.theme.blue)
      }
      canvas.text(item.title, in: row, .label)
    }
  }

  private func drawTree(on canvas: Canvas, in frame: CGRect) {
    let theme = canvas.theme
    let hit = digest.summary.hitView
    viewTree.update(session.snapshot, of: scene, opening: [selection, hit].compactMap(\.self))
    let rows = viewTree.rows
    canvas.list(
      .tree, count: rows.count, rowHeight: 25, in: frame,
      revealing: viewTree.index(of: selection ?? hit)
    ) { index, frame in
      let item = rows[index]
      let id = item.subject.id
      canvas.row(frame, .select(id == selection ? nil : id), label: id, isChosen: id == selection)
      var row = frame.inset(6, 0)
      row.cut(.left, min(CGFloat(item.depth) * 11, row.width * 0.4))
      if id == hit { canvas.pill(canvas.say("hit", "命中"), theme.green, from: .right, of: &row) }
      if let badge = item.badge { canvas.pill(badge[language], theme.muted, from: .right, of: &row) }
      // Inside an item, the indent already says whose part it is.
      let parts = id.split(separator: "/")
      let color =
        item.subject.kind == .recognizer ? theme.purple : item.subject.kind == .animation ? theme.amber : theme.text
      canvas.text(parts.count > 2 ? String(parts.last ?? "") : id, from: .left, of: &row, .label, color, gap: 7)
      canvas.text(item.subject.className, in: row, Font(.regular, 11.5), theme.muted)
    }
  }

  private func drawStructureButtons(on canvas: Canvas, in frame: CGRect) {
    let say = canvas.say
    var row = frame
    let isOwn = selectedReferent?.index.map(scene.canRemove) ?? false
    canvas.buttons([Button(say("Add", "添加"), .openMenu(.add))], from: .left, of: &row)
    let buttons = [
      Button(say("Earlier", "前移"), icon: .up, isOwn ? .reorder(by: -1) : nil),
      Button(say("Later", "后移"), icon: .down, isOwn ? .reorder(by: 1) : nil),
      Button(say("Delete", "删除"), isOwn ? .deleteSelection : nil),
    ]
    canvas.buttons(buttons, from: .right, of: &row)
  }
}
