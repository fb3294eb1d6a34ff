import Foundation
import TouchGraphics
import TouchTrace

extension Canvas {
  package static let controlHeight: CGFloat = 28

  package func width(of button: Button) -> CGFloat {
    button.icon != nil ? 30 : width(of: button.title, .label) + (button.menu != nil ? 34 : 20)
  }

  package func width(of buttons: [Button]) -> CGFloat { buttons.reduce(-4) { $0 + width(of: $1) + 4 } }

  package func button(_ button: Button, in frame: CGRect) {
    let action =
      button.menu.map { items -> Action in { [unowned widgets] in widgets.show(.menu(items(), under: frame)) } }
      ?? button.action
    let color = action == nil ? theme.muted : button.isOn ? theme.blue : theme.text
    let shape = Shape.rect(frame, radius: 7)
    if action != nil {
      fill(shape, button.isOn ? theme.tint(theme.blue) : isHovered(frame) ? theme.line : theme.raised)
    }
    // A lit button has an outline too, so that it does not differ by colour alone.
    if button.isOn || action == nil {
      stroke(.rect(frame.inset(0.5, 0.5), radius: 7), button.isOn ? color.opacity(0.6) : theme.line)
    }
    var box = frame.inset(6, 0)
    if let symbol = button.icon {
      icon(symbol, at: frame.middle, color)
    } else {
      if button.menu != nil { icon(.down, at: box.cut(.right, 14).middle, radius: 4, color) }
      text(button.title, in: box, .label, color, .center)
    }
    if let action { hotspot(frame, .button(action), label: button.title) }
  }

  /// Draws buttons side by side at one end of a row, and cuts them off it. Those that do not fit are left out.
  package func buttons(_ buttons: [Button], from edge: CGRectEdge, of row: inout CGRect, gap: CGFloat = 12) {
    var strip = row.cut(edge, min(width(of: buttons), row.width), gap: gap).with(height: Self.controlHeight)
    for item in buttons where width(of: item) <= strip.width + 0.5 {
      button(item, in: strip.cut(.left, width(of: item), gap: 4))
    }
  }

  /// Buttons in as many rows as they need.
  package func rows(of buttons: [Button], width limit: CGFloat) -> [[Button]] {
    buttons.reduce(into: []) { rows, button in
      if let last = rows.last, width(of: last + [button]) <= limit {
        rows[rows.count - 1].append(button)
      } else {
        rows.append([button])
      }
    }
  }

  /// Equally wide buttons that fill a row.
  package func tabs(_ buttons: [Button], in row: CGRect) {
    var strip = row.with(height: Self.controlHeight)
    let each = (row.width + 4) / CGFloat(buttons.count) - 4
    for item in buttons { button(item, in: strip.cut(.left, each, gap: 4)) }
  }

  package func pill(_ title: String, _ color: Color, from edge: CGRectEdge, of row: inout CGRect) {
    let length = width(of: title, .tag) + 16
    guard length <= row.width else { return }
    let frame = row.cut(edge, length, gap: 6).with(height: (legible(.tag).size + 8.5).rounded())
    fill(.capsule(frame), theme.tint(color))
    text(title, in: frame, .tag, color, .center)
  }

  package func toggle(_ isOn: Bool, in frame: CGRect, label: String, action: @escaping Action) {
    fill(.capsule(frame), isOn ? theme.green : theme.line)
    fill(
      .circle(
        CGPoint(x: isOn ? frame.maxX - frame.height / 2 : frame.minX + frame.height / 2, y: frame.midY),
        radius: frame.height / 2 - 2), .white)
    hotspot(frame, .button(action), label: label)
  }

  package func field(_ field: Field, placeholder: String = "", in frame: CGRect, label: String) {
    let value = field.text
    let editing = widgets.editing.flatMap { $0.field.id == field.id ? $0.editor : nil }
    let editor = editing?.withComposition
    let box = frame.inset(7, 0)
    var origin = box.minX
    fill(.rect(frame, radius: 6), editor == nil ? theme.raised : theme.background)
    if let editor {
      stroke(.rect(frame.inset(0.5, 0.5), radius: 6), theme.blue, width: 1.5)
      let offset = { (index: Int) in self.measurer.width(of: String(editor.characters.prefix(index)), in: .code) }
      origin -= max(offset(editor.caret) - box.width + 2, 0)
      clipped(to: frame.inset(4, 0)) {
        let (start, end) = (origin + offset(editor.selection.lowerBound), origin + offset(editor.selection.upperBound))
        fill(
          .rect(CGRect(x: start, y: box.minY + 4, width: end - start, height: box.height - 8)), theme.blue.opacity(0.3))
        let composed = origin + offset(max(editor.caret - (editing?.composition.count ?? 0), 0))
        if composed < start {
          fill(.rect(CGRect(x: composed, y: box.maxY - 5, width: start - composed, height: 1.5)), theme.blue)
        }
        let line = CGRect(x: origin, y: box.minY, width: width(of: editor.text, .code), height: box.height)
        if !editor.text.isEmpty {
          add(.text(TextRun(text: editor.text, box: line, font: .code, color: theme.text, alignment: .left)))
        }
        fill(
          .rect(CGRect(x: origin + offset(editor.caret), y: box.minY + 4, width: 1.5, height: box.height - 8)),
          theme.text)
      }
    } else {
      text(value.isEmpty ? placeholder : value, in: box, .code, value.isEmpty ? theme.muted : theme.text)
    }
    hotspot(frame, .field(field, textOrigin: origin), label: label)
  }

  /// A scrolling list. Only the rows in sight are drawn.
  /// - Parameter revealing: A row to bring into sight, unless the user has scrolled since it last changed.
  package func list(
    _ id: WidgetID, count: Int, rowHeight: CGFloat, in frame: CGRect, revealing: Int? = nil, row: (Int, CGRect) -> Void
  ) {
    let overflow = max(CGFloat(count) * rowHeight - frame.height, 0)
    var offset = widgets.scrollOffsets[id] ?? 0
    if let revealing, !widgets.scrolledByHand.contains(id) {
      offset = offset.clamped(CGFloat(revealing + 1) * rowHeight - frame.height, CGFloat(revealing) * rowHeight)
    }
    offset = offset.clamped(0, overflow).rounded()
    widgets.scrollOffsets[id] = offset
    hotspot(frame, .list(id))
    var rows = frame
    let track = overflow > 0 ? rows.cut(.right, 8, gap: 2) : nil
    clipped(to: frame) {
      for index in (Int(offset / rowHeight)..<Int((offset + frame.height) / rowHeight) + 1).clamped(to: 0..<count) {
        row(
          index,
          CGRect(x: rows.minX, y: rows.minY + CGFloat(index) * rowHeight - offset, width: rows.width, height: rowHeight)
        )
      }
    }
    guard let track else { return }
    let length = max(track.height * track.height / (track.height + overflow), min(24, track.height))
    let thumb = CGRect(
      x: track.minX + 2, y: track.minY + (track.height - length) * offset / overflow, width: 5, height: length)
    fill(.rect(thumb, radius: 2.5), theme.muted.opacity(0.5))
    hotspot(
      track.insetBy(dx: -3, dy: 0),
      .track { [unowned widgets] point in
        widgets.scroll(
          id, by: overflow * (point.y - track.minY - 12) / max(track.height - 24, 1) - (widgets.scrollOffsets[id] ?? 0))
      })
  }

  /// Makes a row of a list clickable, and shades it if it is chosen or under the pointer.
  package func row(_ frame: CGRect, label: String, isChosen: Bool, action: @escaping Action) {
    row(frame, label: label, isChosen: isChosen, kind: .button(action))
  }

  package func row(_ frame: CGRect, label: String, isChosen: Bool, kind: Hotspot.Kind) {
    if isChosen || isHovered(frame) { fill(.rect(frame, radius: 6), isChosen ? theme.tint(theme.blue) : theme.raised) }
    if isChosen {
      fill(.rect(CGRect(x: frame.minX, y: frame.minY + 4, width: 2.5, height: frame.height - 8), radius: 1), theme.blue)
    }
    hotspot(frame, kind, label: label)
  }

  /// A row with no action is a heading.
  package func list(_ id: WidgetID, of rows: [Button], in frame: CGRect) {
    list(id, count: rows.count, rowHeight: 30, in: frame, revealing: rows.firstIndex(where: \.isOn)) {
      index, frame in
      let item = rows[index]
      var row = frame.inset(8, 0)
      guard let action = item.action else {
        text(item.title, in: row.offsetBy(dx: -4, dy: 3), .tag, theme.muted)
        return
      }
      self.row(frame, label: item.title, isChosen: item.isOn, action: action)
      if let icon = item.icon {
        self.icon(icon, at: row.cut(.left, 10, gap: 6).middle, radius: 3.5, theme.blue)
      }
      if let (note, color) = item.note { pill(note, color, from: .right, of: &row) }
      text(item.title, in: row, .label)
    }
  }
}
