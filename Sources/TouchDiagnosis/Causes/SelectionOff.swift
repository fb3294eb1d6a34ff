import TouchTrace

/// The cell's list allows no selection.
enum SelectionOff: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .selection(let list, isAllowed: false) = recording.goal.route else { return nil }
    let sentence = Phrase(
      en: "\(list) has allowsSelection off, so a tap selects none of its cells.",
      zh: "\(list) 关闭了 allowsSelection，点按不会选中任何 cell。")
    return cause(list, .listAllowsSelection, sentence) { [$0.set(.allowsSelection, .bool(true))] }
  }
}
