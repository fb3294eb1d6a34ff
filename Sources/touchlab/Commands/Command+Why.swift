import TouchCatalog
import TouchDiagnosis
import TouchPlayback
import TouchTrace

extension Option {
  fileprivate static let point = Option(
    "--point", "X,Y", en: "Where to tap; by default the middle of VIEW.", zh: "点按的位置，默认为 VIEW 的中心。")
  fileprivate static let when = Option("--at", "SECONDS", en: "When to tap; by default at 0.", zh: "点按的时刻，默认为 0。")
}

extension Command {
  static let why = Command(
    name: "why", operands: ["FILE", "[VIEW]"],
    summary: Phrase(
      en: "Say who gets a tap, why VIEW does not, and what would fix it.", zh: "说明谁收到点按、VIEW 为何收不到，以及如何修复。"),
    options: [.point, .when, .json, .scene, .set]
  ) { invocation in
    let scene = try invocation.loadScene(invocation.operands[0], tellingNotes: false)
    let name = invocation.operands.dropFirst().first
    // With nothing asked, a scene's own question is.
    let question = name == nil && !invocation.has(.point) ? scene.question : nil
    var point = question?.point
    if let text = invocation[.point] {
      guard case .point(let given)? = try? invocation.place(text, in: scene) else {
        throw UsageError(en: "--point takes two numbers, as in 195,420.", zh: "--point 需要两个数字，如 195,420。")
      }
      point = given
    }
    let player = Player(scene, recording: .nothing)
    try player.play([Step(.wait(try invocation.time(.when)?.seconds ?? question?.time ?? 0))], runningOut: false)
    let view = try (name ?? question?.view).map { try player.onlyView(matching: $0) }
    guard let why = Why(view: view, TapTrial.Setting(player, point: point)) else {
      throw UsageError(en: "Name a VIEW, or a place with --point X,Y.", zh: "请指定 VIEW，或用 --point X,Y 指定位置。")
    }
    Console.print(
      invocation.has(.json) ? [why.json(in: invocation.language).strictText] : why.lines(in: invocation.language))
    return why.blockers.isEmpty ? .fine : .checkFailed
  }
}

extension Player {
  /// The id of the one view that an id, a class name, a title or an address means.
  func onlyView(matching text: String) throws(UsageError) -> ObjectID {
    let found = views(matching: text)
    guard let first = found.first else {
      throw UsageError(
        en: "No view has \"\(text)\" as its id, class, title or address.", zh: "没有 id、类名、标题或地址为 \"\(text)\" 的视图。",
        suggestion: viewNames.closest(to: text))
    }
    guard found.count > 1 else { return first.id }
    throw UsageError(
      Phrase(
        en: "\(found.count) views match \"\(text)\". Name one by its id:",
        zh: "有 \(found.count) 个视图符合 \"\(text)\"。请用 id 指定其中一个："),
      details: found.prefix(200).map(\.summary))
  }
}
