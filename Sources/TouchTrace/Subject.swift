/// Who a line of the trace is about.
package struct Subject: Hashable, Sendable {
  package enum Kind: Sendable { case responder, recognizer, animation, touch, script }

  /// What an object is there for, which its name must never be trusted to say.
  package enum Role: Hashable, Sendable {
    /// The scene or the user's code made it.
    case own
    case application, inputWindow, contentView, scrollPan, scrollDelay
    /// One of UIKit's own views or recognizers around the user's.
    case system
    /// The view of a navigation or tab controller.
    case containerView
    case finger(Int)

    /// Whether it is only there to hold or move a screen, a bar's item or a sheet.
    package var isOfUIKit: Bool { self == .system || self == .containerView }
    package var belongsToScrollView: Bool { self == .scrollPan || self == .scrollDelay }
  }

  package var id: ObjectID
  package var className: String
  package var kind: Kind
  package var role: Role

  package init(id: ObjectID, className: String, kind: Kind, role: Role = .own) {
    self.id = id
    self.className = className
    self.kind = kind
    self.role = role
  }

  package static let script = Subject(id: ObjectID("script"), className: "Script", kind: .script)

  package static func touch(finger: Int) -> Subject {
    Subject(id: ObjectID(finger: finger), className: "UITouch", kind: .touch, role: .finger(finger))
  }

  package var finger: Int? { if case .finger(let number) = role { number } else { nil } }
}

extension Subject {
  /// What made-up ids for a class start with: `tap` for `UITapGestureRecognizer`.
  package static func idStem(forClass className: String) -> String {
    var stem = className.split(separator: ".").last ?? ""
    if stem.hasPrefix("UI") { stem = stem.dropFirst(2) }
    if stem.hasSuffix("GestureRecognizer"), stem != "GestureRecognizer" { stem = stem.dropLast(17) }
    let letters = stem.filter { $0.isLetter || $0.isNumber }
    // A prefix of capitals is lowered whole, but for the one that starts the next word.
    let capitals = letters.prefix(while: \.isUppercase).count
    let lowered = capitals > 1 && capitals < letters.count ? capitals - 1 : capitals
    return letters.isEmpty ? "object" : letters.prefix(lowered).lowercased() + letters.dropFirst(lowered)
  }
}
