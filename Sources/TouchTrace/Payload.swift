/// What a call was given, or what it answered. It becomes text only when it is printed.
package enum Payload: Equatable, Sendable {
  case none
  case fingers([Int])
  /// Nil is a hit test that found nothing.
  case object(ObjectID?)
  case objects([ObjectID])
  case flag(Bool)
  case state(RecognizerState)
  case item(Int, section: Int)
  /// Where a view is asked about, in its own coordinates. It is not printed.
  case point(x: Double, y: Double)
  /// The name of an action or an event, or a value that a script has read.
  case text(String)

  package var object: ObjectID? { if case .object(let id) = self { id } else { nil } }
  package var objects: [ObjectID] { if case .objects(let ids) = self { ids } else { [] } }
  package var flag: Bool? { if case .flag(let flag) = self { flag } else { nil } }
  package var state: RecognizerState? { if case .state(let state) = self { state } else { nil } }

  package var texts: [String] {
    switch self {
    case .none, .point: []
    case .fingers(let numbers): numbers.map(String.init)
    case .object(let id): [id?.name ?? "nil"]
    case .objects(let ids): ids.map(\.name)
    case .flag(let flag): [String(flag)]
    case .state(let state): [state.rawValue]
    case .item(let item, let section): [section == 0 ? String(item) : "\(section).\(item)"]
    case .text(let text): [text]
    }
  }

  package var text: String { texts.joined(separator: ",") }
}

/// A recognizer's state, by the name that the trace gives it.
package enum RecognizerState: String, CaseIterable, Sendable {
  case possible, began, changed, ended, cancelled, failed

  package var isFinal: Bool { self == .ended || self == .cancelled || self == .failed }
}
