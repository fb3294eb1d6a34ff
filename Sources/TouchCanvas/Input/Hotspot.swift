import Foundation
import TouchGraphics

package typealias Action = @MainActor () -> Void

/// Names a list or a field, so that its scroll offset or its caret lasts from one frame to the next.
package struct WidgetID: Hashable, ExpressibleByStringInterpolation {
  private let name: String

  package init(stringLiteral name: String) {
    self.name = name
  }
}

/// A line of text that can be typed in, and what comes of that.
package struct Field {
  package let id: WidgetID
  package let text: String
  /// Told of every change.
  package let change: @MainActor (String) -> Void
  /// Told when the field is left with another text. False keeps it open, so that nothing typed is lost.
  package let commit: @MainActor (String) -> Bool

  package init(
    _ id: WidgetID, text: String, change: @escaping @MainActor (String) -> Void = { _ in },
    commit: @escaping @MainActor (String) -> Bool = { _ in true }
  ) {
    self.id = id
    self.text = text
    self.change = change
    self.commit = commit
  }
}

/// A part of the window that makes its own use of the mouse and the touch screen. Points are in the window's units.
@MainActor package protocol PointerTarget: AnyObject {
  /// Whether each contact of a touch screen is passed on. If not, one of them stands in for the mouse.
  var takesContacts: Bool { get }

  func press(_ button: WindowEvent.MouseButton, at point: CGPoint, _ modifiers: Modifiers)
  func drag(to point: CGPoint, _ modifiers: Modifiers)
  func release()
  func turnWheel(by notches: CGFloat, at point: CGPoint)
  func change(_ contacts: [WindowEvent.Contact])
}

/// A part of the window that answers the pointer.
package struct Hotspot {
  package enum Kind {
    case button(Action)
    /// A button that can also be dragged. It is told where the pointer is, and then that it has been let go.
    case handle(click: Action, drag: @MainActor (CGPoint) -> Void, drop: Action)
    case field(Field, textOrigin: CGFloat)
    case list(WidgetID)
    /// Told where the pointer is, for as long as it is down.
    case track(@MainActor (CGPoint) -> Void)
    case target(any PointerTarget)
    /// Keeps clicks from what lies under a menu or dialog.
    case shield(closes: Bool)
  }

  package let frame: CGRect
  package let kind: Kind
  /// What it says, by which tests find it.
  package let label: String

  package var takesFocus: Bool {
    switch kind {
    case .button, .handle, .field: true
    default: false
    }
  }
}
