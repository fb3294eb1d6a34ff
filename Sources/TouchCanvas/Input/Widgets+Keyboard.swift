import Foundation
import TouchGraphics

extension Widgets {
  /// The frame of the field that is being typed in.
  package var editedFrame: CGRect? {
    guard let id = editing?.field.id else { return nil }
    return hotspots.last { if case .field(let field, _) = $0.kind { field.id == id } else { false } }?.frame ?? .zero
  }

  /// Returns false for a key that is the screen's to deal with.
  /// - Parameter lists: What Page Up and Page Down scroll while nothing has the focus.
  package func press(_ key: Key, _ modifiers: Modifiers, paging lists: Set<WidgetID> = []) -> Bool {
    if key == .tab {
      let edited = editedFrame
      if let edited { focus = hotspots.lastIndex { $0.frame == edited } ?? focus }
      guard commitField() else { return true }
      moveFocus(by: modifiers.contains(.shift) ? -1 : 1)
      // From one field of a dialog, Tab goes on typing in the next.
      if edited != nil, popup?.dialog != nil, let focus, case .field = hotspots[focus].kind { activateFocus() }
      return true
    }
    guard editing == nil else { return pressInField(key, modifiers) }
    switch key {
    case .enter where focus == nil: popup?.dialog?.confirm()
    case .enter: activateFocus()
    case .escape where popup != nil: show(nil)
    case .pageUp, .pageDown: scroll(pages: key == .pageUp ? -1 : 1, orElse: lists.union([Popup.listID]))
    case .up where popup != nil, .down where popup != nil: moveFocus(by: key == .up ? -1 : 1)
    default: return popup != nil
    }
    return true
  }

  package func type(_ text: String) {
    editing?.editor.insert(text)
    if let editing { editing.field.change(editing.editor.text) }
  }

  /// Returns false if the value was refused, and the field is still open.
  @discardableResult
  package func commitField() -> Bool {
    guard let (field, editor) = editing else { return true }
    guard editor.text == field.text || field.commit(editor.text.trimmingCharacters(in: .whitespaces)) else {
      return false
    }
    editing = nil
    return true
  }

  package func activateFocus() {
    if let focus, hotspots.indices.contains(focus) { activate(hotspots[focus]) }
  }

  package func moveFocus(by direction: Int) {
    let order = reachable.filter { hotspots[$0].takesFocus }
    guard !order.isEmpty else { return }
    let place = focus.flatMap(order.firstIndex).map { ($0 + direction + order.count) % order.count }
    focus = order[place ?? (direction > 0 ? 0 : order.count - 1)]
  }

  /// The hotspots that no menu or dialog covers.
  private var reachable: Range<Int> {
    (hotspots.lastIndex { if case .shield = $0.kind { true } else { false } } ?? 0)..<hotspots.count
  }

  private func pressInField(_ key: Key, _ modifiers: Modifiers) -> Bool {
    guard let editor = editing?.editor else { return false }
    switch key {
    case .enter: if commitField() { popup?.dialog?.confirm() }
    case .escape: show(nil)
    // Saving or quitting must not be lost on someone who is still in a field.
    case .character(let letter) where modifiers.contains(.control) && "sqot".contains(letter):
      return !commitField() || popup != nil
    default:
      if modifiers.contains(.control), key == .character("c") || key == .character("x"), !editor.selection.isEmpty {
        requests.append(.copy(editor.selectedText))
      }
      editing?.editor.press(key, modifiers)
      if let editing, editing.editor.text != editor.text { editing.field.change(editing.editor.text) }
    }
    return true
  }

  private func scroll(pages: CGFloat, orElse lists: Set<WidgetID>) {
    let focused = focus.flatMap { hotspots.indices.contains($0) ? hotspots[$0].frame : nil }
    for hotspot in hotspots[reachable].reversed() {
      guard case .list(let id) = hotspot.kind, focused.map(hotspot.frame.intersects) ?? lists.contains(id) else {
        continue
      }
      return scroll(id, by: pages * hotspot.frame.height * 0.8)
    }
  }
}
