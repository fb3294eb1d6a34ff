import TouchDiagnosis
import TouchTrace

/// What the hit view has heard of the touch, what is kept from it, and what came of that.
struct Delivery {
  private static let mostKept = 6

  private(set) var landing: Entry?
  /// Its touch methods, with a run of moves as one.
  private(set) var heard: [Entry] = []
  /// The note on a phase that is being held back now.
  private(set) var held: Entry?
  /// The note that it will never be told.
  private(set) var withheld: Entry?
  /// What the app would notice: how a control's tracking ended, a selection, a scroll, and the actions that ran.
  private(set) var outcomes: [Entry] = []

  var view: ObjectID? { landing?.call.input.object }
  var isSwallowed: Bool { if case .touch(.swallowed) = landing?.reason { true } else { false } }

  mutating func add(_ entry: Entry) {
    let call = entry.call
    switch call.member {
    case .landed:
      if call.input.object != view { self = Delivery() }
      (landing, withheld) = (entry, nil)
    case .beganHeld, .endedHeld: if call.input.object == view { held = entry }
    case .withheld: if call.input.object == view { (withheld, held) = (entry, nil) }
    case .touchesBegan, .touchesMoved, .touchesEnded, .touchesCancelled:
      guard call.object == view, call.subject.kind == .responder else { return }
      held = nil
      if call.member != .touchesMoved || heard.last?.call.member != .touchesMoved {
        heard = heard.suffix(Self.mostKept - 1) + [entry]
      }
    case .touchUpInside, .touchUpOutside, .touchCancel, .valueChanged, .didSelect, .willBeginDragging, .handler:
      outcomes = outcomes.filter { $0.call.name != call.name }.suffix(Self.mostKept - 1) + [entry]
    default: break
    }
  }
}
