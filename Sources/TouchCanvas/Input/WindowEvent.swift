import Foundation
import TouchGraphics

/// What a window system tells a screen. Points are in pixels.
package enum WindowEvent: Sendable {
  package enum MouseButton: Sendable { case left, right }

  /// A finger on a touch screen.
  package struct Contact: Sendable {
    package enum Phase: Sendable { case down, moved, up }

    package let id: Int
    package let phase: Phase
    package let point: CGPoint

    package init(id: Int, _ phase: Phase, at point: CGPoint) {
      self.id = id
      self.phase = phase
      self.point = point
    }
  }

  case mouseDown(MouseButton, at: CGPoint, Modifiers = [])
  case mouseMoved(to: CGPoint, Modifiers = [])
  case mouseUp(MouseButton, at: CGPoint)
  /// In notches; positive is away from the user.
  case wheel(CGFloat, at: CGPoint)
  /// The contacts that changed at one instant.
  case contacts([Contact])
  case key(Key, Modifiers = [])
  /// A key that is being held down.
  case keyRepeat(Key, Modifiers = [])
  case text(String)
  /// What an input method has been given so far, and has not yet made into text.
  case composition(String)
  case paste(String)
  case dropFile(String)
  case focusLost
}

package struct Modifiers: OptionSet, Hashable, Sendable {
  package let rawValue: Int

  package init(rawValue: Int) {
    self.rawValue = rawValue
  }

  package static let shift = Modifiers(rawValue: 1)
  package static let control = Modifiers(rawValue: 2)
  package static let alt = Modifiers(rawValue: 4)
}

package enum Key: Hashable, Sendable {
  case character(Character)
  case left, right, up, down, home, end, pageUp, pageDown
  case tab, enter, escape, backspace, delete
  case function(Int)
}

/// What a screen asks of whatever shows it.
package enum HostRequest: Equatable, Sendable {
  case copy(String)
  /// The bytes of a PNG.
  case copyPicture([UInt8])
  case quit
  /// From the workbench to the presenter, or back.
  case switchScreens
}
