import Foundation
import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

extension Phone {
  /// A gesture that has a name, made in the plainest way.
  public struct Gesture: Sendable, Equatable, CustomStringConvertible {
    /// A way to drag or swipe.
    public enum Direction: String, Sendable {
      /// On the screen.
      case left, right, up, down
    }

    let plain: PlainGesture

    /// Two quick taps.
    public static let doubleTap = Gesture(plain: .doubleTap)
    /// A finger that is held still.
    public static let longPress = Gesture(plain: .longPress)
    /// Two fingers that move apart.
    public static let pinch = Gesture(plain: .pinch)
    /// Two fingers that turn.
    public static let rotate = Gesture(plain: .rotate)
    /// A drag from the screen's left edge.
    public static let backSwipe = Gesture(plain: .backSwipe)

    /// 100 pt in 0.4 s, and a rest.
    public static func drag(_ direction: Direction) -> Gesture {
      Gesture(plain: .drag(.init(rawValue: direction.rawValue) ?? .up))
    }
    /// 120 pt in 0.15 s.
    public static func swipe(_ direction: Direction) -> Gesture {
      Gesture(plain: .swipe(.init(rawValue: direction.rawValue) ?? .up))
    }

    /// Its name on the command line.
    public var description: String { plain.name }
  }

  /// Says whether a view would get a gesture now, and if not, why not. It gets it if a recognizer of its own of that
  /// kind acts, it scrolls or zooms, or it is a slider and changes its value. Copies are used as for a tap.
  public func why(_ view: UIView, gesture: Gesture, at point: CGPoint? = nil) -> Explanation {
    let target = select(view)
    return answer(Inquiry(gesture.plain, on: target, at: point), near: point ?? target.placeOnScreen)
  }

  /// Says whether a recognizer would act on the plainest gesture that it recognizes, and if not, why not.
  public func why(_ recognizer: UIGestureRecognizer, at point: CGPoint? = nil) -> Explanation {
    waitForTransitions()
    let own =
      recognizer.world === player.world ? recognizer : player.live.object(recognizer.id)?.recognizer ?? recognizer
    return answer(Inquiry(own, at: point), near: point ?? own.view?.placeOnScreen ?? .zero)
  }

  /// Makes gestures, and says why a call did not come of them, or why one did.
  /// - Parameters:
  ///   - want: Lines such as `list.didScroll`, which should all come.
  ///   - unwanted: Lines that should not.
  ///   - within: How long after the first touch a wanted call may come.
  ///   - gestures: Touches this phone, for real.
  public func why(
    want: [String] = [], unwanted: [String] = [], within: TimeInterval? = nil, fileID: String = #fileID,
    file: StaticString = #filePath,
    line: UInt = #line, during gestures: () -> Void
  ) -> Explanation {
    for text in want + unwanted where Expectation(text) == nil {
      Caller(fileID, file, line).fail("\"\(text)\" is not of the form object.member.")
    }
    let wish = Wish(
      wanted: want.compactMap { Expectation($0) }.map { [$0] }, unwanted: unwanted.compactMap { Expectation($0) },
      within: within)
    waitForTransitions()
    let (setting, canCopy) = (Trial.Setting(player), canBeCopied(hitAt: .zero))
    let (calls, inputs) = (player.calls.count, player.inputs.count)
    gestures()
    use(nil) { player.settleTouches() }
    let inquiry = Inquiry(.inputs(Array(player.inputs[inputs...])), wish)
    if canCopy, let why = Why(inquiry, setting) { return Explanation(why) }
    let trial = player.world.enter {
      Trial(wish, calls: player.calls[calls...], inputs: inputs..<player.inputs.count, of: player, canCopy: false)
    }
    return Explanation(Why(view: nil, after: trial, inquiry: inquiry))
  }

  /// Makes a gesture on a view, and fails the test with the cause unless the view gets it.
  public func expect(
    _ gesture: Gesture, on view: UIView, at point: CGPoint? = nil, fileID: String = #fileID,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    let (inquiry, caller) = (Inquiry(gesture.plain, on: select(view), at: point), Caller(fileID, file, line))
    guard let trial = use(caller, { Trial(inquiry, on: player) }) else { return }
    guard let trial else { return caller.fail("A \(gesture) cannot be made now. Lift the fingers that are down.") }
    if trial.cause != nil {
      caller.fail(Explanation(Why(view: inquiry.subject?.view, after: trial, inquiry: inquiry)).description)
    }
  }

  private func answer(_ inquiry: Inquiry, near point: CGPoint) -> Explanation {
    if canBeCopied(hitAt: point), let why = Why(inquiry, Trial.Setting(player)) { return Explanation(why) }
    return player.world.enter {
      // With a finger down, the gesture cannot be made, and what it lacks is everything.
      let none = player.inputs.count..<player.inputs.count
      let trial =
        Trial(inquiry, on: player, isDry: true)
        ?? Trial(inquiry.wish, calls: [], inputs: none, of: player, canCopy: false)
      return Explanation(Why(view: inquiry.subject?.view, after: trial, inquiry: inquiry))
    }
  }
}
