import TouchCanvas
import TouchDiagnosis
import TouchTrace

/// What has become of each recognizer that has had the touch, and how they bear on one another.
struct Contest {
  struct Card {
    let subject: Subject
    /// Those of its present attempt, in order.
    var states: [RecognizerState] = [.possible]
    /// The latest call that decided something about it: a state, a wait, or a refusal of the touch.
    var latest: Entry?
    /// The call in which it began or was recognized.
    var recognition: Entry?
    var lastTouch: Entry?
    /// Over all its attempts in this gesture.
    var actionCount = 0

    var isKeptOut: Bool { latest?.call.member == .shouldReceiveTouch }
    var isWaiting: Bool { latest?.call.member == .waits }
    var state: RecognizerState { states.last ?? .possible }

    func color(in theme: Theme) -> Color { isKeptOut ? theme.muted : isWaiting ? theme.purple : theme.color(of: state) }
  }

  struct Relation: Equatable {
    enum Kind { case waitsFor, prevents, runsWith }

    let from: ObjectID
    let to: ObjectID
    let kind: Kind
  }

  private(set) var cards: [Card] = []
  private(set) var relations: [Relation] = []

  mutating func add(_ entry: Entry) {
    let call = entry.call
    let isRefusal = call.member == .shouldReceiveTouch && call.output == .flag(false)
    guard call.subject.kind == .recognizer else { return }
    if call.member == .touchesBegan || isRefusal { startAttempt(of: call.subject) }
    guard let place = cards.firstIndex(where: { $0.subject.id == call.object }) else { return }
    switch call.member {
    case .shouldReceiveTouch: if isRefusal, cards[place].lastTouch == nil { cards[place].latest = entry }
    case .touchesBegan, .touchesMoved, .touchesEnded, .touchesCancelled: cards[place].lastTouch = entry
    case .action: cards[place].actionCount += 1
    case .waits:
      cards[place].latest = entry
      for other in call.input.objects { relate(call.object, .waitsFor, other) }
    case .shouldRecognizeSimultaneously:
      if call.output == .flag(true), let other = call.input.object,
        !relations.contains(Relation(from: other, to: call.object, kind: .runsWith))
      {
        relate(call.object, .runsWith, other)
      }
    case .state:
      guard let state = call.output.state else { return }
      if cards[place].state == .possible, state != .failed { cards[place].recognition = entry }
      cards[place].states.append(state)
      cards[place].latest = entry
      switch call.reason {
      case .gesture(.prevented(let winner)), .gesture(.lostTie(let winner)), .gesture(.lostToMoreTaps(let winner)):
        relate(winner, .prevents, call.object)
      case .gesture(.requiredOneRecognized(let other)): relate(call.object, .waitsFor, other)
      default: break
      }
    default: break
    }
  }

  private mutating func startAttempt(of subject: Subject) {
    guard let place = cards.firstIndex(where: { $0.subject.id == subject.id }) else {
      return cards.append(Card(subject: subject))
    }
    guard cards[place].state.isFinal || cards[place].isKeptOut else { return }
    cards[place] = Card(subject: subject, actionCount: cards[place].actionCount)
    relations.removeAll { ($0.kind == .prevents ? $0.to : $0.from) == subject.id }
  }

  private mutating func relate(_ from: ObjectID, _ kind: Relation.Kind, _ to: ObjectID) {
    let relation = Relation(from: from, to: to, kind: kind)
    if !relations.contains(relation) { relations.append(relation) }
  }
}
