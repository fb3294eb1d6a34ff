import CDisplay
import CSDL
import Foundation
import TouchGraphics
import TouchTrace

/// The screens in an SDL window.
@MainActor package final class DesktopWindow {

  private static let frameMilliseconds: UInt32 = 16
  /// How often an idle window looks at its file. It draws nothing meanwhile.
  private static let idleMilliseconds: Int32 = 400
  /// What a frame may spend on long work: replays, the hit map and the sweep.
  package static let workSlice = Duration.milliseconds(3)

  private let window: OpaquePointer
  private let screens: Screens
  private let typesetter: Typesetter
  private var bitmap = Bitmap(size: .zero)
  private var translator = EventTranslator()
  private var needsFrame = true
  private var needsFullUpdate = true
  private var lastFrame: UInt32 = 0
  private var lastFileCheck: UInt32 = 0
  private var title = ""
  private var textField: CGRect?
  /// The size to go back to, while the window fills the screen.
  private var windowedSize: (width: Int32, height: Int32)?

  /// - Parameter driver: An SDL video driver to insist on. Only then is one that shows nothing accepted.
  package init(_ screens: Screens, typesetter: Typesetter, driver: String? = nil) throws(Failure) {
    window = try VideoDriver(driver).makeWindow(titled: screens.title, size: screens.size)
    self.screens = screens
    self.typesetter = typesetter
    screens.glides = true
    present()
  }

  /// Waits for input or the next frame, and deals with it. Returns false once the program should end.
  /// - Parameter afterEvent: Called after each event, and after time has passed.
  package func turn(afterEvent: () -> Void) -> Bool {
    let isBusy = needsFrame || screens.wantsFrames
    let sinceFrame = SDL_GetTicks() &- lastFrame
    let timeout =
      !screens.active.scene.can.listEverything && !isBusy
      ? Int32(Self.frameMilliseconds)
      : isBusy ? Int32(Self.frameMilliseconds - min(sinceFrame, Self.frameMilliseconds)) : Self.idleMilliseconds
    var event = SDL_Event()
    var isRunning = true
    var hasEvent = SDL_WaitEventTimeout(&event, timeout) != 0
    while hasEvent {
      if event.type == SDL_QUIT.rawValue { isRunning = false }
      if event.type == SDL_WINDOWEVENT.rawValue { (needsFrame, needsFullUpdate) = (true, true) }
      translator.add(event)
      hasEvent = SDL_PollEvent(&event) != 0
    }
    for (event, time) in translator.takeEvents() {
      // A click acts on what is on the screen, so the click before it must be drawn first.
      if case .mouseDown = event, needsFrame { present() }
      if case .key = event, needsFrame { present() }
      screens.handle(event, at: time)
      followTextField()
      afterEvent()
      needsFrame = true
    }
    if !screens.active.scene.can.listEverything,
      screens.runOutsideWork({ _ = RunLoop.main.run(mode: .default, before: .now) })
    {
      needsFrame = true
    }
    let now = SDL_GetTicks()
    screens.advance(to: Ticks(milliseconds: Int(now)))
    afterEvent()
    if now &- lastFileCheck >= Self.idleMilliseconds {
      lastFileCheck = now
      if screens.active.reloadIfChanged() { needsFrame = true }
    }
    needsFrame = needsFrame || isBusy
    if needsFrame, now &- lastFrame >= Self.frameMilliseconds { present() }
    return serveRequests() && isRunning
  }

  package func close() {
    let (width, height) = windowedSize ?? currentSize
    screens.preferences.update { $0.windowSize = CGSize(width: Int(width), height: Int(height)) }
    SDL_DestroyWindow(window)
    SDL_QuitSubSystem(SDL_INIT_VIDEO)
  }

  private var currentSize: (width: Int32, height: Int32) {
    var (width, height): (Int32, Int32) = (0, 0)
    SDL_GetWindowSize(window, &width, &height)
    return (width, height)
  }

  private func fillScreenWhilePresenting() {
    guard (screens.presenter != nil) != (windowedSize != nil) else { return }
    windowedSize = (screens.presenter != nil) ? currentSize : nil
    SDL_SetWindowFullscreen(window, (screens.presenter != nil) ? SDL_WINDOW_FULLSCREEN_DESKTOP.rawValue : 0)
    // A class may look at one slide for longer than the screen saver waits.
    if screens.presenter != nil { SDL_DisableScreenSaver() } else { SDL_EnableScreenSaver() }
    needsFullUpdate = true
  }

  /// Turns text input on for as long as a field is open, and tells the input method where to put its candidates.
  private func followTextField() {
    guard textField != screens.textField else { return }
    let wasOpen = textField != nil
    textField = screens.textField
    guard let pixels = textField else { return SDL_StopTextInput() }
    let points = { (length: CGFloat) in Int32(length / self.translator.pixelsPerPoint) }
    var area = SDL_Rect(
      x: points(pixels.minX), y: points(pixels.minY), w: points(pixels.width), h: points(pixels.height))
    SDL_SetTextInputRect(&area)
    if !wasOpen { SDL_StartTextInput() }
  }

  private func serveRequests() -> Bool {
    defer { screens.requests = [] }
    for case .copy(let text) in screens.requests { SDL_SetClipboardText(text) }
    for case .copyPicture(let png) in screens.requests {
      let isWayland = SDL_GetCurrentVideoDriver().map { String(cString: $0) } == "wayland"
      if let failure = PictureClipboard.copy(png, isWayland: isWayland) { screens.workbench.tell(failure: failure) }
    }
    return !screens.requests.contains(.quit)
  }

  private func present() {
    (needsFrame, lastFrame) = (false, SDL_GetTicks())
    fillScreenWhilePresenting()
    guard let target = SDL_GetWindowSurface(window) else { return }
    var points: Int32 = 1
    SDL_GetWindowSize(window, &points, nil)
    screens.size = CGSize(width: Int(target.pointee.w), height: Int(target.pointee.h))
    translator.pixelSize = screens.size
    translator.pixelsPerPoint = screens.size.width / CGFloat(max(points, 1))
    typesetter.scale = screens.scale
    if bitmap.width != target.pointee.w || bitmap.height != target.pointee.h { bitmap = Bitmap(size: screens.size) }
    if title != screens.title {
      title = screens.title
      touch_set_window_title(UnsafeMutableRawPointer(window), title)
    }
    let deadline = ContinuousClock.now + Self.workSlice
    let stale = bitmap.paint(screens.frame { .now < deadline }, with: typesetter)
    followTextField()
    let areas = (needsFullUpdate ? [CGRect(origin: .zero, size: screens.size)] : stale).map {
      SDL_Rect(x: Int32($0.minX), y: Int32($0.minY), w: Int32($0.width), h: Int32($0.height))
    }
    needsFullUpdate = false
    guard !areas.isEmpty else { return }
    let (width, height) = (Int32(bitmap.width), Int32(bitmap.height))
    let source = SDL_CreateRGBSurfaceFrom(
      bitmap.pixels.baseAddress, width, height, 32, width * 4, 0xFF0000, 0xFF00, 0xFF, 0)
    defer { SDL_FreeSurface(source) }
    for var area in areas {
      var destination = area
      SDL_UpperBlit(source, &area, target, &destination)
    }
    SDL_UpdateWindowSurfaceRects(window, areas, Int32(areas.count))
  }
}
