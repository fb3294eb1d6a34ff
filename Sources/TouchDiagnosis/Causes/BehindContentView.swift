import TouchTrace

/// The view was added to a cell itself, before its content view was.
enum BehindContentView: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .covered(let id, let own, _) = recording.miss,
      recording.gesture.askedViews.contains(where: { $0.object == id && $0.call.subject.role == .contentView })
    else { return nil }
    let view = recording.view
    let sentence = Phrase(
      en: "\(view) was added to the cell itself, so it lies behind the content view, \(id).",
      zh: "\(view) 直接加在 cell 上，所以位于 contentView（\(id)）之后。")
    return cause(id, .listContentView, sentence) { fixes in
      let moving = Remedy(
        calls: [.call(id.path, .addSubview, with: own.id)], swift: "cell.contentView.addSubview(\(own.id.variable))")
      return [moving, fixes.set(.isUserInteractionEnabled, .bool(false)).hiding]
    }
  }
}
