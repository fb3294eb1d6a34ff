import CSDL
import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Turns SDL's events into the workbench's.
@MainActor struct EventTranslator {
  /// SDL's ids for a mouse that it made up from a finger, and for the reverse.
  private static let touchMouseID = UInt32.max
  private static let mouseTouchID: SDL_TouchID = -1
  /// SDL reports each finger alone. Those this close in time were one report of the screen.
  private static let sameReport = Ticks(milliseconds: 2)
  /// A gaming mouse reports a thousand times a second, and an iPhone at most 240.
  private static let shortestMove = Ticks(milliseconds: 4)

  private static let keys: [SDL_KeyCode.RawValue: Key] = Dictionary(
    uniqueKeysWithValues: [
      (SDLK_LEFT, Key.left), (SDLK_RIGHT, .right), (SDLK_UP, .up), (SDLK_DOWN, .down), (SDLK_HOME, .home),
      (SDLK_END, .end),
      (SDLK_PAGEUP, .pageUp), (SDLK_PAGEDOWN, .pageDown), (SDLK_TAB, .tab), (SDLK_RETURN, .enter),
      (SDLK_KP_ENTER, .enter),
      (SDLK_ESCAPE, .escape), (SDLK_BACKSPACE, .backspace), (SDLK_DELETE, .delete), (SDLK_F1, .function(1)),
      (SDLK_F5, .function(5)),
      (SDLK_KP_PLUS, .character("+")), (SDLK_KP_MINUS, .character("-")),
    ].map { ($0.rawValue, $1) })

  var pixelSize = CGSize.zero
  var pixelsPerPoint: CGFloat = 1
  private var queue: [(event: WindowEvent, time: Ticks)] = []
  /// Followed through the queue, since SDL's own state is that of its newest event.
  private var modifiers: Modifiers = []
  private var mouse = CGPoint.zero

  mutating func takeEvents() -> [(event: WindowEvent, time: Ticks)] {
    defer { queue = [] }
    return queue
  }

  mutating func add(_ event: SDL_Event) {
    let time = Ticks(milliseconds: Int(event.common.timestamp))
    guard let translated = translate(event) else { return }
    switch (queue.last, translated) {
    case ((.mouseMoved, let last)?, .mouseMoved) where time - last < Self.shortestMove:
      queue[queue.count - 1].event = translated
    case ((.contacts(let earlier), let last)?, .contacts(let later))
    where time - last <= Self.sameReport && !earlier.contains { $0.id == later[0].id || $0.phase != later[0].phase }:
      queue[queue.count - 1].event = .contacts(earlier + later)
    default: queue.append((translated, time))
    }
  }

  private mutating func translate(_ event: SDL_Event) -> WindowEvent? {
    switch SDL_EventType(event.type) {
    case SDL_MOUSEMOTION where event.motion.which != Self.touchMouseID:
      return .mouseMoved(to: moveMouse(event.motion.x, event.motion.y), modifiers)
    case SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP:
      let buttons: [Int32: WindowEvent.MouseButton] = [SDL_BUTTON_LEFT: .left, SDL_BUTTON_RIGHT: .right]
      guard event.button.which != Self.touchMouseID, let button = buttons[Int32(event.button.button)] else {
        return nil
      }
      let point = moveMouse(event.button.x, event.button.y)
      return event.type == SDL_MOUSEBUTTONDOWN.rawValue
        ? .mouseDown(button, at: point, modifiers) : .mouseUp(button, at: point)
    case SDL_MOUSEWHEEL: return .wheel(CGFloat(event.wheel.y), at: mouse)
    case SDL_FINGERDOWN: return contact(event.tfinger, .down)
    case SDL_FINGERMOTION: return contact(event.tfinger, .moved)
    case SDL_FINGERUP: return contact(event.tfinger, .up)
    case SDL_KEYDOWN, SDL_KEYUP:
      setModifiers(UInt32(event.key.keysym.mod))
      return event.type == SDL_KEYDOWN.rawValue ? keyPress(event.key) : nil
    case SDL_TEXTINPUT:
      return .text(withUnsafeBytes(of: event.text.text, Self.text))
    case SDL_TEXTEDITING: return .composition(withUnsafeBytes(of: event.edit.text, Self.text))
    case SDL_TEXTEDITING_EXT: return Self.taking(event.editExt.text).map(WindowEvent.composition)
    case SDL_DROPFILE: return Self.taking(event.drop.file).map(WindowEvent.dropFile)
    case SDL_DROPTEXT: return Self.taking(event.drop.file).map(WindowEvent.paste)
    case SDL_WINDOWEVENT:
      let kind = SDL_WindowEventID(UInt32(event.window.event))
      if kind == SDL_WINDOWEVENT_FOCUS_GAINED || kind == SDL_WINDOWEVENT_FOCUS_LOST {
        setModifiers(SDL_GetModState().rawValue)
      }
      return kind == SDL_WINDOWEVENT_FOCUS_LOST ? .focusLost : nil
    default: return nil
    }
  }

  private mutating func moveMouse(_ x: Int32, _ y: Int32) -> CGPoint {
    mouse = CGPoint(x: CGFloat(x) * pixelsPerPoint, y: CGFloat(y) * pixelsPerPoint)
    return mouse
  }

  private mutating func setModifiers(_ state: UInt32) {
    let table: [(SDL_Keymod, Modifiers)] = [(KMOD_SHIFT, .shift), (KMOD_CTRL, .control), (KMOD_ALT, .alt)]
    modifiers = Modifiers(table.filter { state & $0.0.rawValue != 0 }.map(\.1))
  }

  private func keyPress(_ press: SDL_KeyboardEvent) -> WindowEvent? {
    var code = press.keysym.sym
    // A letter that is not Latin stands for the one at its place on a US keyboard.
    if code == 0 || (0x80..<1 << 30).contains(code) {
      code = SDL_GetKeyFromName(SDL_GetScancodeName(press.keysym.scancode))
    }
    let printable = (0x20..<0x7F).contains(code) ? Key.character(Character(Unicode.Scalar(UInt8(code)))) : nil
    guard let key = Self.keys[UInt32(bitPattern: code)] ?? printable else { return nil }
    guard press.repeat == 0 else { return .keyRepeat(key, modifiers) }
    return key == .character("v") && modifiers == .control
      ? Self.taking(SDL_GetClipboardText()).map(WindowEvent.paste) : .key(key, modifiers)
  }

  /// A touchpad's fingers are not on the screen.
  private func contact(_ finger: SDL_TouchFingerEvent, _ phase: WindowEvent.Contact.Phase) -> WindowEvent? {
    let device = SDL_GetTouchDeviceType(finger.touchId)
    guard finger.touchId != Self.mouseTouchID, device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE,
      device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE
    else { return nil }
    let point = CGPoint(x: CGFloat(finger.x) * pixelSize.width, y: CGFloat(finger.y) * pixelSize.height)
    return .contacts([WindowEvent.Contact(id: Int(finger.fingerId) &+ Int(finger.touchId) &<< 32, phase, at: point)])
  }

  private nonisolated static func text(_ buffer: UnsafeRawBufferPointer) -> String {
    String(decoding: buffer.prefix { $0 != 0 }, as: UTF8.self)
  }

  /// A string that SDL leaves to its caller to free.
  private static func taking(_ text: UnsafeMutablePointer<CChar>?) -> String? {
    defer { SDL_free(text) }
    return text.map { String(cString: $0) }
  }
}
