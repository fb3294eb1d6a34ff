import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchTrace

extension Player {
  /// Everything that was done, as the steps of a script.
  package var recordedSteps: [JSON] { inputs.steps(until: inputs.last.map { _ in now }) }

  /// A script that makes a gesture again and expects its calls of these names. It has no more of what went before
  /// than the gesture needs to come out the same.
  package func test(named name: String, of gesture: Range<Int>, watching names: [String]) -> JSON? {
    guard let start = calls[gesture].first?.time else { return nil }
    let watched = { (calls: ArraySlice<Call>) in
      calls.filter { !$0.member.isNote && names.contains($0.name) }.map(\.line)
    }
    let end = gesture.upperBound < calls.count ? calls[gesture.upperBound].time : nil
    let upToEnd = inputs.filter { input in end.map { input.time < $0 } ?? true }
    let own = upToEnd.filter { $0.time >= start }
    let candidates = [own.map { TimedInput($0.input, at: $0.time - start) }, own, upToEnd]
    for (index, candidate) in candidates.enumerated() {
      let run = Player(scene)
      for input in candidate { try? run.send(input) }
      try? run.finish()
      let lines = watched(run.calls[...])
      guard lines == watched(calls[gesture]) || index == candidates.count - 1 else { continue }
      return .object([
        ("name", .string(name)), ("steps", .array(candidate.steps())), ("watch", .strings(names)),
        ("expect", .strings(lines.withMovesFolded)),
      ])
    }
    return nil
  }

  /// Scripts that may show a gesture on a slide, the plainest first. The last is sure to come out the same.
  package func scripts(named name: String, showing gesture: Range<Int>) -> [JSON] {
    guard let start = calls[gesture].first?.time,
      let exact = test(named: name, of: gesture, watching: calls[gesture].telling)
    else { return [] }
    let end = gesture.upperBound < calls.count ? calls[gesture.upperBound].time : now + Ticks(count: 1)
    let own = inputs.filter { (start..<end).contains($0.time) && !$0.input.isEffect }
    let sets = inputs.prefix(while: \.input.isEffect).map { TimedInput($0.input, at: .zero) }.steps()
    let wait = JSON.object([("wait", .number((start.seconds * 10).rounded() / 10))])
    let forms = own.plainSteps.map { [$0] } + [own.map { TimedInput($0.input, at: $0.time - start) }.steps()]
    // In a moving scene, when the finger lands is part of the gesture.
    return forms.map { steps in
      JSON.object([
        ("name", .string(name)), ("steps", .array(sets + (scene.animations.isEmpty ? [] : [wait]) + steps)),
        ("watch", exact["watch"]), ("expect", exact["expect"]),
      ])
    } + [exact]
  }
}

extension [TimedInput] {
  /// Single steps, in round numbers, that one finger's input may come to.
  fileprivate var plainSteps: [JSON] {
    var (downs, lifts, last): ([(point: CGPoint, time: Ticks)], [Ticks], CGPoint?) = ([], [], nil)
    for timed in self {
      guard case .fingers(let changes) = timed.input, changes.count == 1, changes[0].finger == 1 else { return [] }
      switch changes[0].kind {
      case .down(let point): downs.append((point, timed.time))
      case .move(let point): last = point
      case .up: lifts.append(timed.time)
      }
    }
    guard let down = downs.first, let lift = lifts.first else { return [] }
    let whole = { (point: CGPoint) in CGPoint(x: point.x.rounded(), y: point.y.rounded()).json }
    let length = Swift.max(((lift - down.time).seconds * 10).rounded() / 10, 0.1)
    guard let last, last.distance(to: down.point) > 3 else {
      let count = downs.count > 1 ? JSON.number(downs.count) : nil
      return [.object([("tap", whole(down.point)), ("hold", length > 0.2 ? .number(length) : nil), ("count", count)])]
    }
    return [.object([("drag", whole(down.point)), ("by", whole(last - down.point)), ("duration", .number(length))])]
  }
}

extension Sequence<Call> {
  /// The names of the calls that say who got a gesture, and what came of it.
  package var telling: [String] {
    let hit = Set(filter { $0.member == .landed }.compactMap(\.input.object))
    let names = filter { call in
      switch call.member {
      case .touchesBegan: hit.contains(call.object) || (call.omittedSuper && call.subject.kind != .recognizer)
      case .touchesEnded, .touchesCancelled: hit.contains(call.object)
      case .action: call.subject.role == .own
      case .handler, .touchUpOutside, .didSelect, .willBeginDragging: true
      case .motionBegan, .pressesBegan, .remoteControlReceived: true
      default: false
      }
    }.map(\.name)
    var seen = Set<String>()
    return names.isEmpty ? ["window.hitTest"] : names.filter { seen.insert($0).inserted }
  }
}

extension [String] {
  /// Only moves fold: for anything else, how often it happens is part of a test.
  package var withMovesFolded: [String] {
    reduce(into: []) { folded, line in
      let repeats = line.contains(".touchesMoved") || line.hasSuffix(".didScroll") || line.hasSuffix("(changed)")
      if repeats, folded.last == line || folded.last == line + " ..." {
        folded[folded.count - 1] = line + " ..."
      } else {
        folded.append(line)
      }
    }
  }
}
