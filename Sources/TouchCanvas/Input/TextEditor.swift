/// One line of text with a caret and a selection.
package struct TextEditor: Equatable {
  package private(set) var characters: [Character]
  package private(set) var caret: Int
  private var anchor = 0
  /// An input method's unfinished text, which is shown at the caret.
  package var composition = ""

  /// Starts with everything selected, so that typing replaces it.
  package init(_ text: String) {
    characters = Array(text)
    caret = characters.count
  }

  /// As it is drawn: with the composition typed in.
  package var withComposition: TextEditor {
    var shown = self
    if !composition.isEmpty { shown.insert(composition) }
    return shown
  }

  package var text: String { String(characters) }
  package var selection: Range<Int> { min(caret, anchor)..<max(caret, anchor) }
  package var selectedText: String { String(characters[selection]) }

  package mutating func moveCaret(to index: Int, extending: Bool) {
    caret = index.clamped(0, characters.count)
    if !extending { anchor = caret }
  }

  package mutating func insert(_ text: String) {
    let typed = text.map { $0.isNewline || $0 == "\t" ? " " : $0 }.filter {
      !$0.unicodeScalars.contains(where: \.isInvisibleControl)
    }
    composition = ""
    let start = selection.lowerBound
    characters.replaceSubrange(selection, with: typed)
    moveCaret(to: start + typed.count, extending: false)
  }

  package mutating func press(_ key: Key, _ modifiers: Modifiers) {
    let extending = modifiers.contains(.shift)
    let collapses = !extending && !selection.isEmpty
    switch key {
    case .left: moveCaret(to: collapses ? selection.lowerBound : caret - 1, extending: extending)
    case .right: moveCaret(to: collapses ? selection.upperBound : caret + 1, extending: extending)
    case .home: moveCaret(to: 0, extending: extending)
    case .end: moveCaret(to: characters.count, extending: extending)
    case .backspace, .delete:
      if selection.isEmpty { moveCaret(to: caret + (key == .delete ? 1 : -1), extending: true) }
      insert("")
    case .character("a") where modifiers.contains(.control): (anchor, caret) = (0, characters.count)
    case .character("x") where modifiers.contains(.control): insert("")
    default: break
    }
  }
}
