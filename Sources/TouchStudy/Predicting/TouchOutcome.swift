import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchTrace

/// Who had a part in one touch, read from its calls.
@MainActor struct TouchOutcome {
  private static let mostChoices = 7

  let calls: ArraySlice<Call>
  let summary: GestureSummary
  /// The recognizers that acted, the controls that fired, the cells that were selected and the views that scrolled.
  let actors: [ObjectID]
  /// The views as the finger found them.
  private let snapshot: WorldSnapshot

  init(_ calls: ArraySlice<Call>, in player: Player) {
    let summary = GestureSummary(calls)
    (self.calls, self.summary) = (calls, summary)
    snapshot =
      summary.landing.flatMap { player.history?.snapshot(at: $0.call.time, callCount: $0.index + 1) }
      ?? player.world.snapshot()
    actors = calls.compactMap(\.actor).withoutRepeats
  }

  private var path: [ViewSnapshot] { summary.hitView.map(snapshot.path) ?? [] }
  private var recognizers: [ObjectID] {
    path.flatMap(\.recognizers).filter { $0.role == .own || $0.role == .system && $0 != path[0].recognizers.first }.map(
      \.id)
  }

  /// Those who might have acted on the touch.
  var rivals: [ObjectID] {
    recognizers + path.filter { $0.content.control != nil || $0.content.isCell || $0.content.isScrollView }.map(\.id)
  }
  var hasRecognizers: Bool {
    snapshot.allViews.contains { $0.subject.role == .containerView || $0.recognizers.contains { $0.role == .own } }
  }
  var isTakenByRecognizer: Bool { actors.contains(where: recognizers.contains) }
  var isTrackedWithoutFiring: Bool { actors.isEmpty && calls.contains { $0.member == .beginTracking } }
  var stopsAtOverride: Bool { summary.receivers.last?.call.omittedSuper == true }

  /// Empty if it is nobody.
  private func answers(to kind: Prediction.Kind) -> [ObjectID] {
    switch kind {
    case .hitView: [summary.hitView.map(whole)].compactMap(\.self)
    case .lastResponder: summary.receivers.suffix(1).map(\.object)
    case .receiver, .calls: actors.isEmpty ? summary.receivers.prefix(1).map { whole($0.object) } : actors
    }
  }

  /// A person who points at a cell's content view means the cell, and one who names a scroll view's pan means the view.
  private func whole(_ id: ObjectID) -> ObjectID {
    let path = snapshot.path(to: id)
    if path.last?.subject.role == .system, let bar = path.last(where: { !$0.subject.role.isOfUIKit }), bar != path.first
    {
      return bar.id
    }
    if path.last?.subject.role == .contentView, let cell = path.dropLast().last { return cell.id }
    return self.path.first { $0.recognizers.contains { $0.id == id && $0.role.belongsToScrollView } }?.id ?? id
  }

  func choices(for kind: Prediction.Kind) -> [Prediction.Choice] {
    let (right, all) = (answers(to: kind), snapshot.allViews)
    let order = all.flatMap { [$0.id] + $0.recognizers.map(\.id) }
    let likely: [ObjectID]
    if kind == .lastResponder {
      let chain = snapshot.fingers.last?.chain.map(\.id) ?? []
      likely = path.reversed().map(\.id).filter { $0 != .window } + [.controller] + chain.suffix(1) + [.window]
    } else {
      let asked = summary.hitTests.reversed().compactMap { snapshot.path(to: $0.object).last }
      let passed = (asked.flatMap(\.subviews) + all.reversed()).filter {
        ($0.content != .label || $0.isUserInteractionEnabled) && !$0.subject.role.isOfUIKit
      }
      likely =
        (kind == .hitView ? [] : recognizers) + path.suffix(2).map(\.id)
        + all.filter { $0.content.control != nil && asked.contains(where: $0.isInside(in: snapshot)) }.prefix(2).map(
          \.id)
        + passed.prefix(40).map(\.id)
    }
    let shown = Set(
      (right + likely.map(whole).filter { $0 != .window || kind == .lastResponder }).withoutRepeats.prefix(
        Self.mostChoices))
    let upward = path.reversed().map(\.id).filter { $0 != .window } + [.controller, .window]
    let listed = ((kind == .lastResponder ? upward : order) + likely + right).withoutRepeats.filter(shown.contains)
    let nobody = Prediction.Choice(
      title: Phrase(en: "nobody", zh: "谁也没有"), isRight: right.isEmpty,
      parting: right.isEmpty ? nil : decision(for: kind))
    return listed.map { choice(of: $0, for: kind) } + (kind == .lastResponder && !right.isEmpty ? [] : [nobody])
  }

  func choice(of object: ObjectID, for kind: Prediction.Kind) -> Prediction.Choice {
    let id = whole(object)
    let isRight = answers(to: kind).contains(id)
    return Prediction.Choice(
      title: Phrase(verbatim: id.name), isRight: isRight, parting: isRight ? nil : parting(from: id, for: kind))
  }

  /// The call that settles the right answer.
  private func decision(for kind: Prediction.Kind) -> Int? {
    switch kind {
    case .hitView: summary.landing?.index
    case .lastResponder: summary.receivers.last?.index ?? summary.landing?.index
    case .receiver, .calls:
      calls.firstIndex { $0.actor != nil } ?? summary.receivers.first?.index ?? summary.landing?.index
    }
  }

  /// The call at which the touch left the way to an object.
  private func parting(from id: ObjectID, for kind: Prediction.Kind) -> Int? {
    if kind == .lastResponder {
      // Either it passed the touch on, or the touch stopped or went another way before it.
      return summary.receivers.first { $0.object == id }?.index ?? decision(for: kind)
    }
    if let state = summary.recognizerStates[id] { return state.index }
    let host = snapshot.allViews.first { $0.recognizers.contains { $0.id == id } }?.id ?? id
    guard !path.contains(where: { $0.id == host }) else {
      return actors.isEmpty || kind == .hitView ? summary.landing?.index : decision(for: kind)
    }
    // It, or the nearest of its ancestors that was asked, either gave nil or was beaten to it.
    let lineage = snapshot.path(to: host).map(\.id)
    guard let ask = summary.hitTests.last(where: { lineage.contains($0.object) }), ask.call.output.object == nil else {
      return summary.landing?.index
    }
    let next = ask.index + 1
    return calls.indices.contains(next) && calls[next].member == .pointInside ? next : ask.index
  }
}

extension ViewSnapshot {
  fileprivate func isInside(in snapshot: WorldSnapshot) -> (ViewSnapshot) -> Bool {
    let lineage = snapshot.path(to: id).dropFirst(2)
    return { lineage.contains($0) }
  }
}

extension Call {
  /// Who, by this call, has done what a touch is for.
  var actor: ObjectID? {
    switch member {
    case .action where !subject.role.belongsToScrollView, .touchUpInside, .valueChanged, .willBeginDragging: object
    case .didSelect where reason != .plain(.tabSelect): object.part(input.text)
    default: nil
    }
  }
}

extension Array where Element: Hashable {
  var withoutRepeats: [Element] {
    var seen = Set<Element>()
    return filter { seen.insert($0).inserted }
  }
}
