import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The recognizer that should answer lost to another, or left the drag to one.
enum RecognizerLost: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .recognizer(let id) = recording.goal.route, let reason = recording.fate(of: id) else { return nil }
    let (travel, sentence) = (recording.travel, Phrase(en: "\(id) fails.", zh: "\(id) 失败了。").then(reason.sentence))
    switch reason {
    case .gesture(.prevented(let winner)), .gesture(.lostTie(let winner)), .gesture(.lostToMoreTaps(let winner)):
      let isToScrolling = recording.role(of: winner) == .scrollPan && recording.role(of: id) == .system
      let rule: Rule? =
        !isToScrolling
        ? nil
        : recording.target.content.isScrollView
          ? .rowPager : recording.target.subject.role == .containerView ? .backScroll : nil
      return cause(
        winner, rule, because: reason, sentence.then(recording.fate(of: winner)?.sentence(about: winner)),
        variant: "lost"
      ) {
        Contest(loser: id, travel: travel, $0).remedies
      }
    case .gesture(.requiredOneRecognized(let winner)):
      return cause(winner, because: reason, sentence, variant: "required") { fixes in
        [notWaiting(id, for: winner, fixes), fixes.keepingCulpritOut, fixes.turningOff]
      }
    case .gesture(.waitedInCircle(let circle)):
      return cause(id, because: reason, sentence, variant: "circle") { fixes in
        circle.filter { $0 != id }.map { notWaiting(id, for: $0, fixes) }
      }
    case .scroll(.handedOver(let inner, let outer)):
      let advice = Phrase(
        en: "UIKit does this on purpose. To keep the drag from \(outer), have that refuse its own pan there.",
        zh: "这是 UIKit 有意的行为。若不想让 \(outer) 得到拖动，可让它在那里拒绝自己的拖动识别器。")
      return cause(inner, because: reason, reason.sentence, variant: "edge", advice: advice)
    case .container(.sheetTakesDrag):
      guard let pan = recording.gesture.recognitions.first?.object else {
        return cause(id, because: reason, reason.sentence)
      }
      return cause(pan, because: reason, reason.sentence, variant: "sheet") { [$0.keepingCulpritOut] }
    default: return nil
    }
  }

  private static func notWaiting(_ id: ObjectID, for other: ObjectID, _ fixes: RemedyMaker) -> Remedy {
    let waits: [(ObjectID, Property, ObjectID)] = [
      (id, .requireToFail, other), (id, .delegateShouldRequireFailureOf, other),
      (other, .delegateShouldBeRequiredToFailBy, id),
    ]
    return Remedy(
      waits.compactMap { owner, key, name in fixes.removing(name, from: key, of: owner) },
      swift: "// Do not make \(id.variable) wait for \(other.variable) to fail.")
  }
}

/// The ways in which apps settle a contest that the culprit has won, the usual one first.
@MainActor private struct Contest {
  let loser: ObjectID
  let travel: CGPoint
  let fixes: RemedyMaker

  init(loser: ObjectID, travel: CGPoint, _ fixes: RemedyMaker) {
    self.loser = loser
    self.travel = travel
    self.fixes = fixes
  }

  var remedies: [Remedy] {
    guard let winner = fixes.recognizer(fixes.culprit), let other = fixes.recognizer(loser) else { return [] }
    let waiting = fixes.set(.requireToFail, fixes.extending(fixes.read(.requireToFail), by: loser.path))
    let last = [fixes.turningOff]
    let isPan = { (recognizer: UIGestureRecognizer) in recognizer is UIPanGestureRecognizer }
    // An edge pan and a row's pan need more travel than any other, and so have to be waited for.
    if other is UIScreenEdgePanGestureRecognizer || (other.subject.role == .system && other.view is UIScrollView) {
      return [waiting] + narrowing(winner) + together + last
    }
    if other is UISwipeGestureRecognizer, isPan(winner) {
      return (winner.subject.role == .scrollPan ? together + [waiting] : [waiting] + together) + narrowing(winner)
        + last
    }
    if isPan(other), isPan(winner) {
      let isInside = other.view !== winner.view && other.view.flatMap { winner.view.map($0.isDescendant) } == true
      return narrowing(winner) + (isInside ? [fixes.keepingCulpritOut] : []) + together + [waiting] + last
    }
    if other is UITapGestureRecognizer, winner is UITapGestureRecognizer {
      return together + [fixes.keepingCulpritOut, waiting] + last
    }
    return together + [waiting, fixes.keepingCulpritOut] + last
  }

  /// A scroll view is its own pan's delegate, so the other recognizer's is asked if that can be.
  private var together: [Remedy] {
    let (asked, named) =
      fixes.recognizer(loser)?.subject.role == .own || fixes.recognizer(fixes.culprit)?.subject.role != .own
      ? (loser, fixes.culprit) : (fixes.culprit, loser)
    let key = Property.delegateShouldRecognizeSimultaneously
    return [fixes.set(key, fixes.extending(fixes.read(key, of: asked), by: named.path), of: asked)]
  }

  /// Lets the winner begin only where it has a use for the drag.
  private func narrowing(_ winner: UIGestureRecognizer) -> [Remedy] {
    guard winner is UIPanGestureRecognizer, travel != .zero else { return [] }
    let isVertical = abs(travel.y) > abs(travel.x)
    let way = JSON.object([
      ("direction", .string(isVertical ? travel.y > 0 ? "down" : "up" : travel.x > 0 ? "right" : "left"))
    ])
    let across = JSON.object([("direction", .string(isVertical ? "horizontal" : "vertical"))])
    guard winner.subject.role == .scrollPan, let view = winner.view as? UIScrollView else {
      let list = fixes.recognizer(loser)?.view as? UIScrollView
      // A pan around a scroll view should have the drags that go past its start.
      let atStart = list.flatMap {
        winner.view.map($0.isDescendant) == true ? fixes.isAtStart($0, isVertical: isVertical) : nil
      }
      // A scroll view needs both ways along its axis.
      let otherWays = list == nil ? JSON.object([("not", way)]) : nil
      let pullsBack = JSON.object([("direction", .string(isVertical ? "down" : "right"))])
      return [atStart.map { .object([("all", .array([pullsBack, $0]))]) }, across, otherWays].compactMap(
        \.self
      ).map {
        fixes.set(.delegateShouldBegin, $0)
      }
    }
    let pullsBack = (isVertical ? travel.y : travel.x) > 0
    let limit =
      isVertical
      ? view.contentSize.height - view.bounds.height + view.contentInset.bottom
      : view.contentSize.width - view.bounds.width + view.contentInset.right
    let atEdge =
      pullsBack
      ? fixes.isAtStart(view, isVertical: isVertical)
      : .object([
        ("read", .string("\(view.id.path).contentOffset.\(isVertical ? "y" : "x")")),
        ("atLeast", .number(Double(max(limit, 0)))),
      ])
    return [.object([("not", .object([("all", .array([way, atEdge]))]))]), across].map {
      fixes.set(.overrideGestureRecognizerShouldBegin, $0, of: view.id)
    }
  }
}
