import CDisplay
import CSDL
import Foundation
import TouchTrace

extension DesktopWindow {
  /// Why there is no window.
  package enum Failure: Error {
    case noDisplay, noSeat
    /// With SDL's own message.
    case refused(String)

    package var sentence: Phrase {
      switch self {
      case .noDisplay: Phrase(en: "There is no display to open a window on.", zh: "没有可用的显示器，无法打开窗口。")
      case .noSeat:
        Phrase(
          en:
            "The Wayland compositor has no keyboard or mouse, and SDL before 2.30 cannot run without. For Weston, try --backend=x11-backend.so under Xvfb.",
          zh: "这个 Wayland 合成器没有键盘或鼠标，而 2.30 之前的 SDL 无法在这种情况下运行。若用 Weston，可在 Xvfb 下加 --backend=x11-backend.so。")
      case .refused(let cause): Phrase(en: "The window cannot be opened: \(cause).", zh: "无法打开窗口：\(cause)。")
      }
    }

    static var last: Failure { .refused(String(cString: SDL_GetError())) }
  }
}

/// The part of SDL that talks to the display.
@MainActor struct VideoDriver {
  /// Room for a title bar and panels, whose sizes are not known before the window is there.
  private static let frameAllowance = (width: Int32(24), height: Int32(80))

  let name: String

  /// Starts SDL.
  /// - Parameter wanted: A driver to insist on. Only then is one that shows nothing accepted.
  init(_ wanted: String?) throws(DesktopWindow.Failure) {

    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0")
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1")
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1")
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1")
    let environment = ProcessInfo.processInfo.environment
    if let wanted { setenv("SDL_VIDEODRIVER", wanted, 1) }
    let isChosen = (wanted ?? environment["SDL_VIDEODRIVER"]) != nil
    guard isChosen || ["DISPLAY", "WAYLAND_DISPLAY"].contains(where: { environment[$0]?.isEmpty == false }) else {
      throw .noDisplay
    }
    var version = SDL_version()
    SDL_GetVersion(&version)
    let waylandWouldCrash =
      version.minor < 30 && environment["WAYLAND_DISPLAY"] != nil
      && (wanted ?? environment["SDL_VIDEODRIVER"] ?? "wayland").lowercased().contains("wayland")
      && touch_wayland_has_no_seat()
    if waylandWouldCrash { setenv("SDL_VIDEODRIVER", "x11", 1) }
    guard SDL_Init(SDL_INIT_VIDEO) == 0, let taken = SDL_GetCurrentVideoDriver() else {
      throw waylandWouldCrash ? .noSeat : isChosen ? .last : .noDisplay
    }
    name = String(cString: taken)
    // With no display SDL quietly picks a driver that shows nothing, and would wait for ever.
    guard isChosen || !["offscreen", "dummy", "evdev"].contains(name) else { throw .noDisplay }
    // X11 can show pixels as they are, which saves 4 ms a frame with no GPU. SDL's Wayland driver cannot.
    if name == "x11" { SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0") }
    // It is on from the start, and an input method would take the shortcuts.
    SDL_StopTextInput()
  }

  /// A window as near to a size as the screen has room for, with its title bar in sight.
  func makeWindow(titled title: String, size: CGSize) throws(DesktopWindow.Failure) -> OpaquePointer {
    var screen = SDL_Rect(x: 0, y: 0, w: .max, h: .max)
    SDL_GetDisplayUsableBounds(0, &screen)
    // Wayland tells a program nothing of panels or of its frame.
    let margin = name == "wayland" ? Self.frameAllowance : (width: 0, height: 0)
    let width = min(Int32(size.width), screen.w - margin.width)
    let height = min(Int32(size.height), screen.h - margin.height)
    let centered = Int32(SDL_WINDOWPOS_CENTERED_MASK)
    let flags = SDL_WINDOW_RESIZABLE.rawValue | SDL_WINDOW_ALLOW_HIGHDPI.rawValue
    guard let window = SDL_CreateWindow(title, centered, centered, width, height, flags) else { throw .last }
    var (top, left, bottom, right): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
    // SDL learns the frame's size from an event.
    SDL_PumpEvents()
    SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right)
    let fitted = (width: min(width, screen.w - left - right), height: min(height, screen.h - top - bottom))
    if fitted != (width, height) {
      SDL_SetWindowSize(window, fitted.width, fitted.height)
      SDL_SetWindowPosition(
        window, screen.x + left + (screen.w - left - right - fitted.width) / 2,
        screen.y + top + (screen.h - top - bottom - fitted.height) / 2)
    }
    guard SDL_GetWindowSurface(window) != nil else { throw .last }
    return window
  }
}
