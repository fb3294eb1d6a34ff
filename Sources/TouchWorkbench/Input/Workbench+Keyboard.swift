import Foundation
import TouchGraphics
import TouchTrace

extension Workbench {
  private static let arrows: [Key: CGPoint] = [
    .left: CGPoint(x: -1, y: 0), .right: CGPoint(x: 1, y: 0), .up: CGPoint(x: 0, y: -1), .down: CGPoint(x: 0, y: 1),
  ]

  func press(_ key: Key, _ modifiers: Modifiers) {
    if key == .tab { return commitField() ? moveFocus(by: modifiers.contains(.shift) ? -1 : 1) : () }
    guard interaction.editing == nil else { return pressInField(key, modifiers) }
    switch key {
    case .enter:
      guard case .conflict(let request) = popup, interaction.focus == nil else { return activateFocus() }
      chooseFile(for: request.isTest ? .saveTest : .save)
    case .escape where popup != nil: closePopup()
    case .escape where !session.fingersDown.isEmpty: perform(.cancelFingers)
    case .escape: (selection, notice, interaction.focus) = (nil, nil, nil)
    case .pageUp, .pageDown: scrollFocusedList(pages: key == .pageUp ? -1 : 1)
    case .up where popup != nil, .down where popup != nil: moveFocus(by: key == .up ? -1 : 1)
    default:
      guard popup == nil else { return }
      if let direction = Self.arrows[key], modifiers.contains(.alt) {
        return nudge(by: direction * 10, resizes: modifiers.contains(.shift))
      }
      if let command = Shortcut.command(for: Shortcut.Chord(key, modifiers)) { perform(command) }
    }
  }

  /// Whether holding a key does its work again. A toggle must not flicker, and a file must not be saved twice.
  func repeats(_ key: Key, _ modifiers: Modifiers) -> Bool {
    switch key {
    case .left, .right, .up, .down, .pageUp, .pageDown, .tab: true
    case .backspace, .delete: interaction.editing != nil
    case .character(let character): modifiers.contains(.control) && "zy=+-".contains(character)
    default: false
    }
  }

  func type(_ text: String) {
    interaction.editing?.editor.insert(text)
    applyLiveField()
  }

  func activateFocus() {
    if let focus = interaction.focus, hotspots.indices.contains(focus) { activate(hotspots[focus]) }
  }

  /// Does what a click or Enter does.
  func activate(_ hotspot: Hotspot) {
    switch hotspot.kind {
    case .button(let command), .shield(let command?): perform(command, anchor: hotspot.frame)
    case .field(let id, let text, _): interaction.editing = (id, TextEditor(text))
    default: break
    }
  }

  /// Returns false if the value was refused. The field then stays open, so that nothing typed is lost.
  @discardableResult
  func commitField() -> Bool {
    guard let (id, editor) = interaction.editing else { return true }
    let text = editor.text.trimmingCharacters(in: .whitespaces)
    let isUnchanged = hotspots.contains {
      if case .field(id, let old, _) = $0.kind { old == editor.text } else { false }
    }
    let isAccepted =
      switch id {
      case .callFilter, .lessonSearch, .fileName: true
      case .id: isUnchanged || setKey("id", to: text)
      case .property(let property): isUnchanged || set(property, toTyped: text.isEmpty ? nil : text)
      }
    if isAccepted { interaction.editing = nil }
    if !isAccepted, case .property(let property) = id, case .failure(let sentence) = notice {
      notice = .failure(Phrase(verbatim: property.name + ":").then(sentence))
    }
    return isAccepted
  }

  private func pressInField(_ key: Key, _ modifiers: Modifiers) {
    guard let (id, editor) = interaction.editing else { return }
    switch key {
    case .character(let letter) where modifiers.contains(.control) && "sqot".contains(letter):
      if commitField() { press(key, modifiers) }
    case .enter: if commitField(), id == .fileName { confirmFile() }
    case .escape: if id == .fileName { closePopup() } else { interaction.editing = nil }
    default:
      if modifiers.contains(.control), key == .character("c") || key == .character("x"), !editor.selection.isEmpty {
        requests.append(.copy(editor.selectedText))
      }
      interaction.editing?.editor.press(key, modifiers)
      applyLiveField()
    }
  }

  /// The filter and the file name take effect as they are typed.
  private func applyLiveField() {
    guard let (id, editor) = interaction.editing else { return }
    if id == .callFilter { callFilter.text = editor.text }
    if id == .lessonSearch { lessonSearch = editor.text }
    if id == .fileName, case .files(var chooser) = popup {
      (chooser.name, chooser.conflict) = (editor.text, nil)
      popup = .files(chooser)
    }
  }

  /// The hotspots that no menu or dialog covers.
  private var reachable: Range<Int> {
    (hotspots.lastIndex { if case .shield = $0.kind { true } else { false } } ?? 0)..<hotspots.count
  }

  func moveFocus(by direction: Int) {
    let order = reachable.filter { hotspots[$0].takesFocus }
    guard !order.isEmpty else { return }
    let place = interaction.focus.flatMap(order.firstIndex).map { ($0 + direction + order.count) % order.count }
    interaction.focus = order[place ?? (direction > 0 ? 0 : order.count - 1)]
  }

  private func scrollFocusedList(pages: CGFloat) {
    let focused = interaction.focus.flatMap { hotspots.indices.contains($0) ? hotspots[$0].frame : nil }
    for hotspot in hotspots[reachable].reversed() {
      guard case .list(let id, _) = hotspot.kind,
        focused.map(hotspot.frame.intersects) ?? (popup != nil || id == .calls || id == .code)
      else { continue }
      return scroll(id, by: pages * hotspot.frame.height * 0.8)
    }
  }

  private func nudge(by offset: CGPoint, resizes: Bool) {
    guard mode == .touch else { return reframeSelection(origin: resizes ? .zero : offset, corner: offset) }
    let point = currentGesturePoint + offset
    gesturePoint = CGPoint(
      x: point.x.clamped(0, scene.screen.width - 1), y: point.y.clamped(0, scene.screen.height - 1))
  }
}
