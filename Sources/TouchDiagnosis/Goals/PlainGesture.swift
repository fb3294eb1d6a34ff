import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A gesture that has a name, made in the plainest way.
package enum PlainGesture: Equatable, Sendable {
  package enum Way: String, CaseIterable, Sendable {
    case left, right, up, down

    var swipeDirection: UISwipeGestureRecognizer.Direction {
      switch self {
      case .left: .left
      case .right: .right
      case .up: .up
      case .down: .down
      }
    }

    var unit: CGPoint {
      CGPoint(x: self == .left ? -1 : self == .right ? 1 : 0, y: self == .up ? -1 : self == .down ? 1 : 0)
    }
  }

  case tap, doubleTap, longPress, pinch, rotate, backSwipe
  case drag(Way)
  case swipe(Way)

  package static let all: [PlainGesture] =
    [.tap, .doubleTap, .longPress, .pinch, .rotate, .backSwipe] + Way.allCases.map(drag) + Way.allCases.map(swipe)

  var way: Way? {
    switch self {
    case .drag(let way), .swipe(let way): way
    default: nil
    }
  }

  package var name: String {
    switch self {
    case .tap: "tap"
    case .doubleTap: "double-tap"
    case .longPress: "long-press"
    case .pinch: "pinch"
    case .rotate: "rotate"
    case .backSwipe: "back-swipe"
    case .drag(let way): "drag-" + way.rawValue
    case .swipe(let way): "swipe-" + way.rawValue
    }
  }

  /// The plainest that a recognizer recognizes.
  @MainActor package init(for recognizer: UIGestureRecognizer) {
    switch recognizer {
    case let tap as UITapGestureRecognizer: self = tap.numberOfTapsRequired == 2 ? .doubleTap : .tap
    case is UILongPressGestureRecognizer: self = .longPress
    case is UIPinchGestureRecognizer: self = .pinch
    case is UIRotationGestureRecognizer: self = .rotate
    case let swipe as UISwipeGestureRecognizer:
      self = .swipe(Way.allCases.first { swipe.direction.contains($0.swipeDirection) } ?? .right)
    case let edge as UIScreenEdgePanGestureRecognizer:
      let ways: [(UIRectEdge, Way)] = [(.right, .left), (.top, .down), (.bottom, .up)]
      self = edge.edges.contains(.left) ? .backSwipe : .drag(ways.first { edge.edges.contains($0.0) }?.1 ?? .right)
    case let pan as UIPanGestureRecognizer: self = .drag(pan.plainestWay)
    default: self = .tap
    }
  }

  /// Whether a recognizer is of this gesture's kind.
  @MainActor func isKind(of recognizer: UIGestureRecognizer) -> Bool {
    switch self {
    case .tap, .doubleTap: (recognizer as? UITapGestureRecognizer)?.numberOfTapsRequired == (self == .tap ? 1 : 2)
    case .longPress: recognizer is UILongPressGestureRecognizer
    case .pinch: recognizer is UIPinchGestureRecognizer
    case .rotate: recognizer is UIRotationGestureRecognizer
    case .backSwipe: recognizer is UIScreenEdgePanGestureRecognizer
    case .drag: recognizer is UIPanGestureRecognizer
    case .swipe:
      recognizer is UISwipeGestureRecognizer || recognizer.subject.role != .own && recognizer is UIPanGestureRecognizer
    }
  }

  /// Those of its kind. Of several swipe recognizers, only those for its direction, if there are any.
  @MainActor func recognizers(among all: [UIGestureRecognizer]) -> [UIGestureRecognizer] {
    let ofKind = all.filter(isKind)
    guard case .swipe(let way) = self else { return ofKind }
    let fitting = ofKind.filter { ($0 as? UISwipeGestureRecognizer)?.direction.contains(way.swipeDirection) != false }
    return fitting.isEmpty ? ofKind : fitting
  }

  /// - Parameter recognizer: One whose own numbers of taps and fingers, and whose time, the gesture should have.
  @MainActor func steps(at place: CGPoint, on screen: CGSize, for recognizer: UIGestureRecognizer? = nil) -> [Step] {
    let (tap, press) = (recognizer as? UITapGestureRecognizer, recognizer as? UILongPressGestureRecognizer)
    let count =
      tap?.numberOfTouchesRequired ?? press?.numberOfTouchesRequired ?? (recognizer as? UISwipeGestureRecognizer)?
      .numberOfTouchesRequired
      ?? (recognizer as? UIPanGestureRecognizer)?.minimumNumberOfTouches ?? 1
    let fingers = 1...count.clamped(1, Limits.fingers)
    let all = { (action: (Int) -> FingerStep.Action) in Step(.fingers(fingers.map { FingerStep($0, action($0)) })) }
    let stroke = { (start: CGPoint, middle: [Step]) in
      [all { .down(.point(start + CGPoint(x: CGFloat($0 - 1) * 4, y: 0))) }] + middle + [all { _ in .up }]
    }
    let taps = { (count: Int) in (0..<count).flatMap { _ in stroke(place, [Step(.wait(0.05))]) + [Step(.wait(0.1))] } }
    switch self {
    case .tap, .doubleTap: return taps(tap?.numberOfTapsRequired ?? (self == .tap ? 1 : 2))
    case .longPress:
      return taps(press?.numberOfTapsRequired ?? 0)
        + stroke(place, [Step(.wait((press?.minimumPressDuration ?? 0.5) + 0.3))])
    case .pinch: return [Step(.pinch(.point(place), from: 20, to: 80))]
    case .rotate: return [Step(.rotate(.point(place), span: 20))]
    case .backSwipe:
      return stroke(
        CGPoint(x: 5, y: place.y), [all { _ in .move(by: CGPoint(x: screen.width * 0.7, y: 0), duration: 0.6) }])
    case .swipe(let way): return stroke(place, [all { _ in .move(by: way.unit * 120, duration: 0.15) }])
    case .drag(let way):
      let edge = CGPoint(
        x: way == .left ? screen.width - 5 : way == .right ? 5 : place.x,
        y: way == .up ? screen.height - 5 : way == .down ? 5 : place.y)
      // Too slow for a swipe recognizer, and with a rest, so that nothing coasts.
      return stroke(
        recognizer is UIScreenEdgePanGestureRecognizer ? edge : place,
        [all { _ in .move(by: way.unit * 100, duration: 0.4) }, Step(.wait(0.15))])
    }
  }
}

extension UIView {
  /// Its middle, or if that is off the screen, the middle of the part that is on it.
  fileprivate var startOfGesture: CGPoint {
    let screen = CGRect(origin: .zero, size: world.screen)
    let part = bounds.applying(toScreen(in: .drawn)).intersection(screen)
    return screen.holds(placeOnScreen) || part.isEmpty ? placeOnScreen : part.middle
  }
}

extension UIPanGestureRecognizer {
  /// For a scroll view's pan, a way in which its content has room to go.
  fileprivate var plainestWay: PlainGesture.Way {
    guard subject.role == .scrollPan, let view = view as? UIScrollView else {
      return subject.role != .system ? .right : view is UIScrollView ? .left : .down
    }
    let room = CGPoint(x: view.contentSize.width - view.bounds.width, y: view.contentSize.height - view.bounds.height)
    guard room.x > 0, room.y <= 0 else { return room.y > 0 && view.contentOffset.y >= room.y ? .down : .up }
    return view.contentOffset.x >= room.x ? .right : .left
  }
}

extension Inquiry {
  /// That a view gets a gesture: a recognizer of its own of that kind acts, or as a slider it changes its value.
  @MainActor package init(_ gesture: PlainGesture, on view: UIView, at point: CGPoint? = nil) {
    let wish = Wish(gesture, on: view)
    let own = gesture.recognizers(among: view.recognizers).first
    let thumb = (view as? UISlider).map {
      CGPoint(
        x: $0.bounds.minX + UISlider.thumbWidth / 2 + $0.share * ($0.bounds.width - UISlider.thumbWidth),
        y: $0.bounds.midY
      )
      .applying($0.toScreen(in: .drawn))
    }
    self.init(.steps(gesture.steps(at: point ?? thumb ?? view.startOfGesture, on: view.world.screen, for: own)), wish)
    subject = (view.id, gesture)
  }

  /// That a recognizer acts on a gesture on its view, by default the plainest that it recognizes.
  @MainActor package init(_ recognizer: UIGestureRecognizer, gesture: PlainGesture? = nil, at point: CGPoint? = nil) {
    let (screen, plain) = (recognizer.world.screen, gesture ?? PlainGesture(for: recognizer))
    let place = point ?? recognizer.view?.startOfGesture ?? CGRect(origin: .zero, size: screen).middle
    self.init(.steps(plain.steps(at: place, on: screen, for: recognizer)), Wish(actionOf: [recognizer]))
  }
}

extension Wish {
  @MainActor package init(actionOf recognizers: [UIGestureRecognizer]) {
    self.init(wanted: [recognizers.compactMap { Expectation($0.id.name + ".action") }])
  }

  @MainActor package init(_ gesture: PlainGesture, on view: UIView) {
    let own = gesture.recognizers(among: (gesture == .backSwipe ? view.lineage : [view]).flatMap(\.recognizers))
    guard own.isEmpty || gesture == .pinch && view is UIScrollView && own.allSatisfy({ $0.subject.role != .own }) else {
      // A list's rows have a pan of their own, which is not its scrolling.
      self.init(actionOf: own.sorted { $0.subject.role == .scrollPan && $1.subject.role != .scrollPan })
      return
    }
    let member =
      view is UISlider
      ? "valueChanged"
      : view is UIScrollView && gesture == .pinch
        ? "didZoom" : gesture != .tap ? "action" : view is UIControl ? "touchUpInside" : "touchesEnded"
    self.init(wanted: [[Expectation("\(view.id.name).\(member)")].compactMap(\.self)])
  }
}

extension PlainGesture {
  /// The name that fits what some fingers did. Nil if none landed.
  @MainActor package init?(_ inputs: [TimedInput]) {
    guard let stroke = Stroke.all(in: [], inputs: inputs[...]).first else { return nil }
    let changes = inputs.flatMap { timed -> [FingerChange] in
      if case .fingers(let changes) = timed.input { changes } else { [] }
    }
    let landings = changes.filter { if case .down = $0.kind { true } else { false } }
    let way =
      Way.allCases.first { Condition.Direction(rawValue: $0.rawValue)?.holds(for: stroke.travel) == true } ?? .right
    self =
      Set(landings.map(\.finger)).count > 1
      ? .pinch
      : stroke.travel.length >= 10
        ? .drag(way) : stroke.duration >= 0.5 ? .longPress : landings.count > 1 ? .doubleTap : .tap
  }
}

extension Wish {
  /// What someone who made a gesture, and then points at a view, will have expected. Nil if that is a tap.
  @MainActor package init?(_ gesture: PlainGesture, meantFor view: UIView) {
    let kinds: [PlainGesture] =
      if case .drag(let way) = gesture { [gesture, .swipe(way)] } else {
        gesture == .pinch ? [.pinch, .rotate] : [gesture]
      }
    let owner = view is ListCell && kinds.count > 1 ? view.superview ?? view : view
    let own = kinds.flatMap { $0.recognizers(among: owner.recognizers) }
    guard own.isEmpty else {
      self.init(actionOf: own)
      return
    }
    let member = view is UISlider ? "valueChanged" : view is UIControl ? "touchUpInside" : "touchesEnded"
    guard kinds.count > 1, let line = Expectation("\(view.id.name).\(member)") else { return nil }
    self.init(wanted: [[line]])
  }
}
