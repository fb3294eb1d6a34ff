import TouchTrace

extension UIControl {
  /// The things that can happen to a control.
  public struct Event: OptionSet, Hashable, Sendable {
    /// The bits, which are UIKit's.
    public let rawValue: UInt

    /// A set from its bits.
    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    /// A finger landed.
    public static let touchDown = Event(rawValue: 1 << 0)
    /// A finger landed for the second or a later tap.
    public static let touchDownRepeat = Event(rawValue: 1 << 1)
    /// The finger moved, within 70 pt of the bounds.
    public static let touchDragInside = Event(rawValue: 1 << 2)
    /// The finger moved, further out than that.
    public static let touchDragOutside = Event(rawValue: 1 << 3)
    /// The finger came back within 70 pt.
    public static let touchDragEnter = Event(rawValue: 1 << 4)
    /// The finger went further out than 70 pt.
    public static let touchDragExit = Event(rawValue: 1 << 5)
    /// The finger lifted within 70 pt of the bounds.
    public static let touchUpInside = Event(rawValue: 1 << 6)
    /// The finger lifted further out than that.
    public static let touchUpOutside = Event(rawValue: 1 << 7)
    /// The touch was cancelled.
    public static let touchCancel = Event(rawValue: 1 << 8)
    /// A finger changed the value.
    public static let valueChanged = Event(rawValue: 1 << 12)
    /// A button was tapped.
    public static let primaryActionTriggered = Event(rawValue: 1 << 13)
    /// A text field became first responder.
    public static let editingDidBegin = Event(rawValue: 1 << 16)
    /// Sent only by `sendActions`, since typing is not modelled.
    public static let editingChanged = Event(rawValue: 1 << 17)
    /// A text field resigned.
    public static let editingDidEnd = Event(rawValue: 1 << 18)
    /// Sent only by `sendActions`, since typing is not modelled.
    public static let editingDidEndOnExit = Event(rawValue: 1 << 19)
    /// From `touchDown` to `touchCancel`.
    public static let allTouchEvents = Event(rawValue: 0xFFF)
    /// The four editing events.
    public static let allEditingEvents = Event(rawValue: 0xF0000)
    /// Every event.
    public static let allEvents = Event(rawValue: 0xFFFF_FFFF)

    /// In the order of `Member.controlEvents`.
    private static let singles: [Event] = [
      .touchDown, .touchDownRepeat, .touchDragInside, .touchDragOutside, .touchDragEnter, .touchDragExit,
      .touchUpInside, .touchUpOutside, .touchCancel, .valueChanged, .primaryActionTriggered,
      .editingDidBegin, .editingChanged, .editingDidEnd, .editingDidEndOnExit,
    ]

    package init(_ member: Member) {
      self = Member.controlEvents.firstIndex(of: member).map { Self.singles[$0] } ?? []
    }

    var members: [Member] { zip(Self.singles, Member.controlEvents).filter { contains($0.0) }.map(\.1) }
  }

  /// The states in which a control can be drawn.
  public struct State: OptionSet, Hashable, Sendable {
    /// The bits, which are UIKit's.
    public let rawValue: UInt

    /// A set from its bits.
    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    /// None of the others.
    public static let normal: State = []
    /// A finger is on it.
    public static let highlighted = State(rawValue: 1)
    /// It is not enabled.
    public static let disabled = State(rawValue: 2)
    /// Whether it is selected.
    public static let selected = State(rawValue: 4)
  }
}

extension UIControl {
  /// Where content stands across a control.
  public enum ContentHorizontalAlignment: Int, Sendable {
    /// Leading is left, and `fill` is drawn as `center`.
    case center, left, right, fill, leading, trailing
  }

  /// Where content stands down a control.
  public enum ContentVerticalAlignment: Int, Sendable {
    /// All are drawn as `center`.
    case center, top, bottom, fill
  }
}
