import Foundation
import TouchDiagnosis
import TouchKit

extension Phone {
  /// Says whether a view would get a tap now, and if not, why not.
  ///
  /// A phone made with `building:` taps copies, finds every cause, and tries each fix. Any other, and one whose views
  /// the test has changed since, finds the first cause and marks its fix as untried. If the hit test is not the cause,
  /// it taps the view itself, which takes the time of a tap and runs your touch methods but sends no action.
  /// - Parameters:
  ///   - view: The view that should get the tap.
  ///   - point: Where to tap, if not in the middle of the view.
  public func why(_ view: UIView, at point: CGPoint? = nil) -> Explanation {
    let target = select(view)
    let place = point ?? target.placeOnScreen
    let tried = canBeCopied(hitAt: place) ? Why(view: target.id, Trial.Setting(player, point: place)) : nil
    return Explanation(
      tried
        ?? player.world.enter { Why(view: target.id, after: Trial(on: target, at: place, in: player, isDry: true)) })
  }

  /// Measures how much of a view can be tapped at each of 40 instants, from now until it stops moving.
  ///
  /// The phone's clock does not move. See `SweepReport.isFromRealTaps` for what is tried.
  public func sweep(_ view: UIView, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line)
    -> SweepReport
  {
    sweep(view, fixingBelow: 1, Caller(fileID, file, line))
  }

  private func sweep(_ view: UIView, fixingBelow minimum: Double, _ caller: Caller) -> SweepReport {
    let target = select(view)
    let sweep =
      canBeCopied(hitAt: target.placeOnScreen)
      ? Sweep(of: target.id, in: player) : Sweep(predicting: target.id, in: player)
    if sweep == nil {
      caller.fail("Neither \(target.id) nor an ancestor is animating, so there is nothing to sweep.")
    }
    sweep?.work()
    return SweepReport(sweep, fixingBelow: minimum)
  }

  /// Taps a view, and fails the test with the verdict unless it gets the tap: a control fires, a row is selected, the
  /// view's own tap recognizer acts, or a plain view hears began and ended.
  public func expectTap(
    on view: UIView, at point: CGPoint? = nil, fileID: String = #fileID, file: StaticString = #filePath,
    line: UInt = #line
  ) {
    let (target, caller) = (select(view), Caller(fileID, file, line))
    guard let trial = use(caller, { Trial(on: target, at: point, in: player, isDry: false) }), trial.cause != nil
    else { return waitForTransitions() }
    let cause = Why(view: target.id, after: trial).lines(in: .en).drop { !$0.isEmpty }
    caller.fail(
      (["\(target.id) did not get the tap."] + (trial.verdict?.lines(in: .en) ?? []) + cause).joined(separator: "\n"))
  }

  /// Sweeps a moving view, and fails the test with the chart and the verdict unless at least this share of it can be
  /// tapped at every instant.
  public func expectTappable(
    _ view: UIView, minimum: Double = 0.9, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line
  ) {
    let report = sweep(view, fixingBelow: minimum, Caller(fileID, file, line))
    if let failure = report.failure(below: minimum) { Caller(fileID, file, line).fail(failure) }
  }

  func select(_ view: UIView) -> UIView {
    waitForTransitions()
    return use(nil) { player.live.register(own(view), as: view.id.path).view }.flatMap(\.self) ?? view
  }

  /// Whether building again and replaying gives what is here now.
  func canBeCopied(hitAt point: CGPoint) -> Bool {
    guard player.scene.can.copy else { return false }
    let copy = player.copy(recording: .nothing)
    return copy.live.state == player.live.state && copy.world.hitTest(at: point)?.view.id == hit(at: point)?.id
  }
}
