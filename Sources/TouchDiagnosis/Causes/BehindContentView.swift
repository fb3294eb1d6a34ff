import TouchTrace

/// The view was added to a cell itself, before its content view was.
enum BehindContentView: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .covered(let id, _, _) = recording.miss,
      recording.gesture.askedViews.contains(where: { $0.object == id && $0.call.subject.role == .contentView })
    else { return nil }
    let view = recording.view
    let sentence = Phrase(
      en: "\(view) was added to the cell itself, so it lies behind the content view, \(id).",
      zh: "\(view) 直接加在 cell 上，所以位于 contentView（\(id)）之后。")
    return cause(id, .listContentView, sentence) {
      [$0.set(.overrideHitTest, .string("passThrough"), swift: "cell.contentView.addSubview(\(view.variable))")]
    }
  }
}
