import TouchTrace

/// The view's tree is not on the screen at all.
enum NoWindow: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .noWindow = recording.miss else { return nil }
    let name = recording.name(of: recording.path[0].id)
    return cause(recording.path[0].id, .hitWindows, Phrase(en: "\(name.en) is in no window.", zh: "\(name.zh)不在任何窗口中。"))
  }
}
