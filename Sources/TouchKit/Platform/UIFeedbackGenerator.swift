import Foundation

/// Records haptics in the phone's `feedback`, in place of playing them.
@preconcurrency @MainActor open class UIFeedbackGenerator: NSObject {
  /// Does nothing.
  open func prepare() {}
}

/// A knock.
open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  /// How it feels.
  public enum FeedbackStyle: Int, Sendable {
    /// The style of that name.
    case light, medium, heavy, soft, rigid
  }

  private let style: FeedbackStyle

  /// One of a style.
  public init(style: FeedbackStyle = .medium) {
    self.style = style
  }

  /// Records `impact(style)`.
  open func impactOccurred(intensity: CGFloat = 1) {
    World.current.feedback.append("impact(\(style))")
  }
}

/// A tick.
open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  /// Records `selection`.
  open func selectionChanged() {
    World.current.feedback.append("selection")
  }
}

/// The outcome of a task.
open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  /// Which outcome.
  public enum FeedbackType: Int, Sendable {
    /// The outcome of that name.
    case success, warning, error
  }

  /// Records `notification(type)`.
  open func notificationOccurred(_ notificationType: FeedbackType) {
    World.current.feedback.append("notification(\(notificationType))")
  }
}
