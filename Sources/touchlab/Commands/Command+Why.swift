import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchPlayback
import TouchTrace

extension Option {
  fileprivate static let point = Option(
    "--point", "X,Y", en: "Where to tap; by default the middle of VIEW.", zh: "点按的位置，默认为 VIEW 的中心。")
  fileprivate static let want = Option(
    "--want", "CALL", repeats: true,
    en: "A call that should come of --script, such as list.didScroll. It can be repeated.",
    zh: "--script 应当带来的调用，如 list.didScroll。可重复。")
  fileprivate static let unwanted = Option(
    "--unwanted", "CALL", repeats: true, en: "A call that should not. It can be repeated.", zh: "不应出现的调用。可重复。")
  fileprivate static let within = Option(
    "--within", "SECONDS", en: "How long after the first touch a wanted call may come.", zh: "想要的调用最晚可在第一次触摸后多久出现。")
  fileprivate static let gesture = Option(
    "--gesture", "NAME",
    en: "tap, double-tap, long-press, pinch, rotate, back-swipe, or drag- or swipe- and a direction.",
    zh: "tap、double-tap、long-press、pinch、rotate、back-swipe，或 drag-、swipe- 加方向。")
  fileprivate static let when = Option("--at", "SECONDS", en: "When to tap; by default at 0.", zh: "点按的时刻，默认为 0。")
}

extension Command {
  static let why = Command(
    name: "why", operands: ["FILE", "[VIEW]"],
    summary: Phrase(
      en: "Say why a view or recognizer does not get a gesture, and what would fix it.", zh: "说明视图或识别器为何收不到某个手势，以及如何修复。"
    ),
    options: [.gesture, .point, .when, .script, .want, .unwanted, .within, .json, .scene, .set]
  ) { invocation in
    let scene = try invocation.loadScene(invocation.operands[0], tellingNotes: false)
    let name = invocation.operands.dropFirst().first
    // With nothing asked, a scene's own question is.
    let isAsked = name != nil || [.point, .gesture, .script, .want, .unwanted].contains(where: invocation.has)
    let question = !isAsked ? scene.question : nil
    var point = question?.point
    if let text = invocation[.point] {
      guard case .point(let given)? = try? invocation.place(text, in: scene) else {
        throw UsageError(en: "--point takes two numbers, as in 195,420.", zh: "--point 需要两个数字，如 195,420。")
      }
      point = given
    }
    let player = Player(scene, recording: .nothing)
    try player.play([Step(.wait(try invocation.time(.when)?.seconds ?? question?.time ?? 0))], runningOut: false)
    let setting = Trial.Setting(player, point: point)
    let inquiry = try question.flatMap(Inquiry.init) ?? invocation.inquiry(about: name, at: point, in: player)
    if case .steps(let steps) = inquiry?.gesture, invocation.has(.script) || question != nil {
      // A script that cannot be played is reported as run would report it.
      try player.copy(recording: .nothing).play(steps, runningOut: false)
    }
    let view = inquiry != nil ? nil : try (name ?? question?.view).map { try player.onlyView(matching: $0) }
    guard let why = inquiry.map({ Why($0, setting) }) ?? Why(view: view, setting) else {
      throw UsageError(en: "Name a VIEW, or a place with --point X,Y.", zh: "请指定 VIEW，或用 --point X,Y 指定位置。")
    }
    Console.print(
      invocation.has(.json) ? [why.json(in: invocation.language).strictText] : why.lines(in: invocation.language))
    return why.blockers.isEmpty ? .fine : .checkFailed
  }
}

extension Invocation {
  /// Nil for a plain tap on a view.
  @MainActor fileprivate func inquiry(about name: String?, at point: CGPoint?, in player: Player) throws -> Inquiry? {
    let (scene, wanted, unwanted) = (player.scene, all(.want), all(.unwanted))
    let gesture = try self[.gesture].map { text in
      let names = PlainGesture.all.map(\.name)
      guard let index = names.firstIndex(of: text.lowercased()) else {
        throw UsageError(
          en: "--gesture takes one of: \(Phrase.list(names).en).", zh: "--gesture 只能是：\(Phrase.list(names).zh)。",
          suggestion: names.closest(to: text))
      }
      return PlainGesture.all[index]
    }
    let within = try time(.within)?.seconds
    let wish = Wish(
      wanted: try wanted.map { [try scene.requireCall($0)] }, unwanted: try unwanted.map { try scene.requireCall($0) },
      within: within)
    let hasWish = !wanted.isEmpty || !unwanted.isEmpty
    guard let name else {
      guard hasWish || has(.script) || has(.within) || gesture != nil else { return nil }
      guard hasWish, gesture == nil,
        let script = try self[.script].map(scene.script) ?? (scene.scripts.count == 1 ? scene.scripts[0] : nil)
      else {
        throw UsageError(
          en: "Ask with --script and --want or --unwanted, or name a VIEW for --gesture.",
          zh: "请同时给出 --script 和 --want 或 --unwanted；或为 --gesture 指定 VIEW。")
      }
      return Inquiry(.steps(script.steps), wish)
    }
    guard !has(.script) else {
      throw UsageError(
        en: "With --script, say what should happen with --want, and leave out VIEW.",
        zh: "使用 --script 时，请用 --want 说明应当发生什么，不要给出 VIEW。")
    }
    var plain: Inquiry
    // One from a cell's template is asked about in a cell that is on show.
    let inCells = player.world.allViews.flatMap(\.recognizers).filter {
      $0.subject.role == .own && $0.id.shortName == name
    }
    if let recognizer = player.live.object(name).map(\.recognizer) ?? inCells.dropFirst(inCells.count / 2).first {
      plain = Inquiry(recognizer, gesture: gesture, at: point)
    } else {
      guard gesture ?? .tap != .tap || hasWish || within != nil,
        let view = player.live.object(try player.onlyView(matching: name))?.view
      else { return nil }
      plain = Inquiry(gesture ?? .tap, on: view, at: point)
    }
    guard !hasWish else { return Inquiry(plain.gesture, wish) }
    let subject = plain.subject
    plain = Inquiry(plain.gesture, Wish(wanted: plain.wish.wanted, within: within))
    plain.subject = subject
    return plain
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
