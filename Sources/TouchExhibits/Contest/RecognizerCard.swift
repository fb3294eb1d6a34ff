import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// One recognizer in the contest: its states, how near it is, and why.
@MainActor struct RecognizerCard {
  /// How it breaks into rows. That is decided once, since text measures a little differently at each zoom.
  @MainActor struct Rows {
    let hasStatesBelow: Bool
    let lines: [String]

    var height: CGFloat {
      2 * padding.height + headerHeight * (hasStatesBelow ? 2 : 1) + CGFloat(lines.count) * linePitch
    }
  }

  private static let nameFont = Font(.bold, 22)
  private static let font = Font(.medium, 18)
  private static let padding = CGSize(width: 14, height: 6)
  private static let (headerHeight, linePitch, barWidth): (CGFloat, CGFloat, CGFloat) = (32, 23, 130)

  let id: ObjectID
  /// Whether it is worth a card before those that merely failed.
  let isTelling: Bool
  private let host: String
  private let color: Color
  private let states: [String]
  /// The state that it is trying for.
  private let next: String?
  private let sentence: String
  private let share: CGFloat?
  private let isOut: Bool

  init(_ card: Contest.Card, on view: ObjectID?, in session: Session, _ canvas: Canvas) {
    let (say, language) = (canvas.say, canvas.language)
    let id = card.subject.id
    self.id = id
    host = view.map { say("on \($0)", "在 \($0) 上") } ?? ""
    color = card.color(in: canvas.theme)
    isOut = card.state == .failed || card.isKeptOut
    isTelling = !isOut || !card.subject.role.belongsToScrollView
    states = card.isKeptOut ? [say("kept out", "未接收")] : card.states.map(\.rawValue)
    let reading = Self.reading(of: card, in: session)
    next = card.state == .possible && !card.isKeptOut ? reading?.progress.goal?.rawValue : nil
    let why = (card.state == .changed || card.state == .ended ? card.recognition : card.latest)?.reason?.sentence[
      language]
    let gauge = reading?.gauge
    let actions =
      card.actionCount == 0
      ? nil
      : card.actionCount == 1
        ? say("\(id) acted once.", "\(id) 触发了 1 次。")
        : say(
          "\(id) acted \(card.actionCount == 2 ? "twice" : "\(card.actionCount) times").",
          "\(id) 触发了 \(card.actionCount) 次。")
    let undecided = gauge?.words[language] ?? say("It has not decided yet.", "它还没有结果。")
    sentence = [why ?? undecided, actions].compactMap(\.self).joined(separator: say(" ", ""))
    share = card.latest == nil ? gauge?.share : nil
  }

  /// A recognizer that has no touch yet.
  init(idle subject: Subject, on view: ViewSnapshot, _ canvas: Canvas) {
    let isOff = view.disabledRecognizers.contains(subject.id)
    (id, isTelling, isOut, next, share) = (subject.id, !isOff, isOff, nil, nil)
    host = canvas.say("on \(view.id)", "在 \(view.id) 上")
    color = isOff ? canvas.theme.muted : canvas.theme.amber
    states = [isOff ? canvas.say("disabled", "已禁用") : "possible"]
    sentence =
      subject.role == .scrollDelay ? canvas.say("Holds touches back from the content.", "替内容先扣住触摸。") : subject.className
  }

  /// Snapshots are taken between events, so once it has heard this event the next one has its figures.
  private static func reading(of card: Contest.Card, in session: Session) -> GestureReading? {
    let find = { (snapshot: WorldSnapshot) in snapshot.contenders.first { $0.id == card.subject.id } }
    let hasHeard = session.selectedCall != nil && card.lastTouch?.call.time == session.time
    let contender = (hasHeard ? find(session.snapshot(at: session.time)) : nil) ?? find(session.snapshot)
    return contender.flatMap { contender in
      contender.progress.map {
        GestureReading(
          progress: $0, timer: contender.timer, time: session.time,
          isFingerDown: card.lastTouch?.call.member != .touchesEnded)
      }
    }
  }

  private func titleWidth(on canvas: Canvas) -> CGFloat {
    canvas.width(of: id.name.printable, Self.nameFont) + canvas.width(of: host.printable, Self.font) + 12
  }

  private func statesWidth(on canvas: Canvas) -> CGFloat {
    (states + [next].compactMap(\.self)).reduce(-22) { $0 + canvas.width(of: $1, Self.font) + 20 + 22 }
  }

  func leastWidth(on canvas: Canvas) -> CGFloat {
    max(titleWidth(on: canvas), statesWidth(on: canvas)) + 2 * Self.padding.width
  }

  /// - Parameter isBrief: Leaves out the sentence.
  func rows(on canvas: Canvas, width: CGFloat, isBrief: Bool) -> Rows {
    let inner = width - 2 * Self.padding.width
    return Rows(
      hasStatesBelow: titleWidth(on: canvas) + statesWidth(on: canvas) + 16 > inner,
      lines: isBrief
        ? [] : canvas.wrapped(sentence, Self.font, width: inner - 6 - (share == nil ? 0 : Self.barWidth + 10)))
  }

  func show(_ rows: Rows, on canvas: Canvas, in frame: CGRect, isCurrent: Bool) {
    let theme = canvas.theme
    if isCurrent { canvas.fill(.rect(frame.insetBy(dx: -4, dy: -4), radius: 15), color.opacity(0.25)) }
    canvas.fill(.rect(frame, radius: 11), theme.raised.opacity(0.35).over(theme.panel))
    canvas.stroke(.rect(frame, radius: 11), color, width: isOut ? 1.2 : 3)
    let slack = min(frame.height - rows.height, 30)
    var area = frame.with(height: rows.height + slack / 3).inset(Self.padding.width, Self.padding.height)
    var header = area.cut(.top, Self.headerHeight)
    canvas.label(
      id.name, in: header.cut(.left, canvas.width(of: id.name.printable, Self.nameFont), gap: 10), Self.nameFont,
      isOut ? theme.muted : theme.text, .left)
    canvas.label(host, in: header, Font(.regular, 18), theme.muted, .left)
    var strip = rows.hasStatesBelow ? area.cut(.top, Self.headerHeight) : header.cut(.right, statesWidth(on: canvas))
    for (place, name) in (states + [next].compactMap(\.self)).enumerated() {
      if place > 0 {
        let gap = strip.cut(.left, 22)
        canvas.arrow(
          along: [CGPoint(x: gap.minX + 3, y: gap.midY), CGPoint(x: gap.maxX - 2, y: gap.midY)], theme.muted, width: 1.6
        )
      }
      let pill = strip.cut(.left, canvas.width(of: name, Self.font) + 20).with(height: 27)
      if place == states.count - 1 {
        canvas.badge(name, in: pill, Self.font, color)
      } else {
        if place < states.count {
          canvas.fill(.capsule(pill), theme.raised)
        } else {
          canvas.stroke(.capsule(pill), theme.muted, dash: [3, 4])
        }
        canvas.label(name, in: pill, Self.font, theme.muted)
      }
    }
    area.cut(.top, slack / 3)
    if let share, !rows.lines.isEmpty {
      let track = area.cut(.right, Self.barWidth, gap: 10).with(height: 12)
      canvas.fill(.capsule(track), theme.line)
      if share > 0 {
        canvas.fill(.capsule(track.divided(atDistance: max(track.width * share, 12), from: .left).slice), color)
      }
    }
    canvas.label(lines: rows.lines, in: area, pitch: Self.linePitch, Self.font, color, .left)
  }
}
