import Foundation
import TouchCatalog
import TouchKit
import TouchTrace

extension Phone {
  // MARK: Whole gestures

  /// Taps the middle of a view as it is drawn now. Whoever is hit there gets the tap.
  public func tap(
    _ view: UIView, count: Int = 1, hold: TimeInterval = 0.05, fileID: String = #fileID, file: StaticString = #filePath,
    line: UInt = #line
  ) {
    guard let point = place(of: view, Caller(fileID, file, line)) else { return }
    tap(at: point, count: count, hold: hold, fileID: fileID, file: file, line: line)
  }

  /// Taps a point. The finger stays down for `hold`, and there is 0.1 s between taps.
  public func tap(
    at point: CGPoint, count: Int = 1, hold: TimeInterval = 0.05, fileID: String = #fileID,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    guard (1...Limits.events).contains(count) else {
      return Caller(fileID, file, line).fail("count must be from 1 to \(Limits.events).")
    }
    play(
      .tap(.point(point), hold: hold, count: count), times: [hold], numbers: [point.x, point.y],
      Caller(fileID, file, line))
  }

  /// Holds a finger still on the middle of a view, and lifts it.
  public func longPress(
    _ view: UIView, duration: TimeInterval = 0.8, fileID: String = #fileID, file: StaticString = #filePath,
    line: UInt = #line
  ) {
    tap(view, hold: duration, fileID: fileID, file: file, line: line)
  }

  /// Holds a finger still on a point, and lifts it.
  public func longPress(
    at point: CGPoint, duration: TimeInterval = 0.8, fileID: String = #fileID, file: StaticString = #filePath,
    line: UInt = #line
  ) {
    tap(at: point, hold: duration, fileID: fileID, file: file, line: line)
  }

  /// Lands, waits for `hold`, moves evenly at 60 events a second, waits for `rest`, and lifts.
  public func drag(
    from point: CGPoint, by offset: CGVector, duration: TimeInterval = 0.3, hold: TimeInterval = 0,
    rest: TimeInterval = 0, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(
      .drag(.point(point), by: CGPoint(x: offset.dx, y: offset.dy), hold: hold, duration: duration, rest: rest),
      times: [duration, hold, rest], numbers: [point.x, point.y, offset.dx, offset.dy], Caller(fileID, file, line))
  }

  /// The same from the middle of a view.
  public func drag(
    from view: UIView, by offset: CGVector, duration: TimeInterval = 0.3, hold: TimeInterval = 0,
    rest: TimeInterval = 0, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    guard let point = place(of: view, Caller(fileID, file, line)) else { return }
    drag(from: point, by: offset, duration: duration, hold: hold, rest: rest, fileID: fileID, file: file, line: line)
  }

  /// Drags 120 pt in 0.15 s, which is a swipe to a recognizer and a flick to a scroll view.
  public func swipe(
    from point: CGPoint, toward direction: UISwipeGestureRecognizer.Direction, fileID: String = #fileID,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    let part = { (way: UISwipeGestureRecognizer.Direction) -> CGFloat in direction.contains(way) ? 120 : 0 }
    let offset = CGVector(dx: part(.right) - part(.left), dy: part(.down) - part(.up))
    drag(from: point, by: offset, duration: 0.15, fileID: fileID, file: file, line: line)
  }

  /// Moves two fingers, left and right of a point, from one distance apart to another.
  public func pinch(
    at point: CGPoint, from start: CGFloat = 100, to end: CGFloat = 200, duration: TimeInterval = 0.3,
    fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(
      .pinch(.point(point), from: start, to: end, duration: duration), times: [duration],
      numbers: [point.x, point.y, start, end], Caller(fileID, file, line))
  }

  /// Turns two fingers, `span` apart, about a point. The angle is in radians, clockwise.
  public func rotate(
    at point: CGPoint, by angle: CGFloat, span: CGFloat = 100, duration: TimeInterval = 0.3, fileID: String = #fileID,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    play(
      .rotate(.point(point), degrees: angle.degrees, span: span, duration: duration), times: [duration],
      numbers: [point.x, point.y, angle, span], Caller(fileID, file, line))
  }

  // MARK: Single fingers

  /// Puts a finger down. Fingers are numbered from 1 to 10.
  public func down(
    at point: CGPoint, finger: Int = 1, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(finger, .down(.point(point)), numbers: [point.x, point.y], Caller(fileID, file, line))
  }

  /// Moves a finger that is down, in one event or evenly over a time.
  public func move(
    by offset: CGVector, finger: Int = 1, duration: TimeInterval = 0, fileID: String = #fileID,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    play(
      finger, .move(by: CGPoint(x: offset.dx, y: offset.dy), duration: duration), times: [duration],
      numbers: [offset.dx, offset.dy], Caller(fileID, file, line))
  }

  /// Lifts a finger.
  public func up(finger: Int = 1, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line) {
    play(finger, .up, Caller(fileID, file, line))
  }

  // MARK: Other events

  /// Cancels every touch, as an incoming call does.
  public func interrupt(fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line) {
    play(.interrupt, times: [], Caller(fileID, file, line))
  }

  /// Shakes the phone.
  public func shake(fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line) {
    play(.shake, times: [], Caller(fileID, file, line))
  }

  /// Presses and releases a physical button.
  public func press(
    _ button: UIPress.PressType, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(.press(String(describing: button)), times: [], Caller(fileID, file, line))
  }

  /// Sends a remote command, such as `.remoteControlPlay`.
  public func remoteControl(
    _ command: UIEvent.EventSubtype, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    guard UIEvent.EventSubtype.remoteCommands.contains(command) else {
      return Caller(fileID, file, line).fail("\(command) is not a remote command.")
    }
    play(.remoteControl(command.shortName), times: [], Caller(fileID, file, line))
  }

  private func play(
    _ finger: Int, _ action: FingerStep.Action, times: [Double] = [], numbers: [CGFloat] = [], _ caller: Caller
  ) {
    guard TouchDispatcher.fingerNumbers.contains(finger) else {
      return caller.fail("Fingers are numbered from 1 to \(Limits.fingers).")
    }
    play(.fingers([FingerStep(finger, action)]), times: times, numbers: numbers, caller)
  }

  private func place(of view: UIView, _ caller: Caller) -> CGPoint? {
    waitForTransitions()
    let point = center(of: view)
    if own(view).window.map(player.world.application.windows.contains) == true { return point }
    caller.fail("\(view.id) is in none of this phone's windows, so it has no place to touch.")
    return nil
  }
}
