import Foundation
import TouchGraphics
import TouchTrace

/// What lies over a screen, and takes its input.
package enum Popup {
  /// An item with no action or menu is a heading.
  case menu([Button], under: CGRect)
  case dialog(any Dialog)

  /// Of the one list that a popup may have.
  package static var listID: WidgetID { "popup" }

  package var dialog: (any Dialog)? { if case .dialog(let dialog) = self { dialog } else { nil } }
}

/// The inside of a dialog.
@MainActor package protocol Dialog {
  var title: Phrase { get }
  var size: CGSize { get }

  func show(on canvas: Canvas, in frame: CGRect)
  /// What Enter does.
  func confirm()
}

extension Dialog {
  package func confirm() {}
}

extension Canvas {
  package func drawPopup() {
    switch widgets.popup {
    case nil: break
    case .menu(let items, let anchor): drawMenu(items, under: anchor)
    case .dialog(let dialog): draw(dialog)
    }
  }

  private func drawMenu(_ items: [Button], under anchor: CGRect) {
    let room = window.inset(8, 8)
    let rowHeight: CGFloat = 27
    let width = min((items.map { self.width(of: $0.title, .label) }.max() ?? 0) + 64, 480)
    let height = min(CGFloat(items.count) * rowHeight + 12, room.height)
    let y = anchor.maxY + 4 + height <= room.maxY ? anchor.maxY + 4 : anchor.minY - 4 - height
    // One that fits neither below nor above its button goes beside it.
    let x = y < room.minY ? anchor.maxX + 4 : anchor.minX
    let frame = CGRect(
      x: x.clamped(room.minX, room.maxX - width), y: y.clamped(room.minY, room.maxY - height), width: width,
      height: height)
    region("popup", frame.insetBy(dx: -2, dy: -2)) {
      hotspot(window, .shield(closes: true))
      fill(.rect(frame, radius: 10), theme.panel)
      stroke(.rect(frame, radius: 10), theme.muted.opacity(0.6))
      list(Popup.listID, count: items.count, rowHeight: rowHeight, in: frame.inset(6, 6)) { index, frame in
        let item = items[index]
        var row = frame
        let opening = item.menu.map { items -> Action in
          { [unowned widgets] in widgets.show(.menu(items(), under: anchor)) }
        }
        guard let action = item.action ?? opening else {
          text(item.title, in: row.inset(6, 0), .tag, theme.muted)
          return
        }
        self.row(frame, label: item.title, isChosen: false) { [unowned widgets] in
          widgets.show(nil)
          action()
        }
        let mark = row.cut(.left, 24)
        if item.isOn { icon(.tick, at: mark.middle, theme.blue) }
        if opening != nil { icon(.right, at: row.cut(.right, 22).middle, radius: 4, theme.muted) }
        text(item.title, in: row, .label)
      }
    }
  }

  private func draw(_ dialog: any Dialog) {
    let size = dialog.size
    let frame = CGRect(
      center: window.middle, width: min(size.width, window.width - 32), height: min(size.height, window.height - 32)
    ).integral
    region("popup", window) {
      fill(.rect(window), Color.black.opacity(0.5))
      hotspot(window, .shield(closes: true))
      fill(.rect(frame, radius: 14), theme.panel)
      stroke(.rect(frame, radius: 14), theme.line)
      hotspot(frame, .shield(closes: false))
      var area = frame.inset(22, 16)
      var header = area.cut(.top, 30, gap: 10)
      buttons(
        [Button(say("Close", "关闭"), icon: .cross) { [unowned widgets] in widgets.show(nil) }], from: .right, of: &header
      )
      text(dialog.title[language], in: header, Font(.bold, 17))
      dialog.show(on: self, in: area)
    }
  }
}
