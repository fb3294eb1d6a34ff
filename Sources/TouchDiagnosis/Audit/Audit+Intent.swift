import Foundation
import TouchKit
import TouchTrace

/// Tells the misses that a design means from those that are faults.
extension Audit {
  /// Some points of a view at which the hit test ends in one other view.
  struct Miss {
    let hit: UIView?
    var points: [CGPoint]

    var middle: CGPoint { points[points.count / 2] }
  }

  /// A rim this thin is how layouts are drawn: a switch's frame, for one, is 2 pt wider than it is laid out.
  private static let thinnestLoss: CGFloat = 3
  /// One control may lie on the corner of another up to this share.
  private static let designedOverlap = 0.1

  /// - Parameters:
  ///   - share: Of the view's points that are in this miss.
  ///   - isWhole: Whether no point of the view is reached.
  func isOnPurpose(_ miss: Miss, of view: UIView, share: Double, isWhole: Bool) -> Bool {
    let fromScreen = view.toScreen(in: .drawn).inverted()
    let core = view.bounds.insetBy(dx: Self.thinnestLoss, dy: Self.thinnestLoss)
    if !isWhole, !miss.points.contains(where: { core.holds($0.applying(fromScreen)) }) { return true }
    guard let cause = causeOfMiss(on: view, at: miss.middle) else {
      return miss.hit?.lineage.prefix { $0 !== view }.contains { $0.subject.className.hasPrefix("_UI") } ?? false
    }
    switch cause.kind {
    case is Ineligible.Type:
      return cause.culprit == view.id && cause.reason == .hit(.ineligible(.interactionOff, coversPoint: true))
        && isForDisplay(view)
    case is HitOverride.Type: return cause.culprit == view.id && !isWhole
    case is Covered.Type:
      return isMeant(miss.hit, over: view, isClear: cause.rule == .hitContent, share: share, isWhole: isWhole)
    default: return false
    }
  }

  /// For a control with interaction off. A dump shows no actions, so there only one in a cell is taken for decoration.
  private func isForDisplay(_ view: UIView) -> Bool {
    let isInCell = view.lineage.dropFirst().contains { $0 is ListCell || $0.subject.className.hasSuffix("Cell") }
    return (view as? UIControl)?.allControlEvents.isEmpty == true && view.recognizers.isEmpty
      && (isInCell || scene.imported?.format != .dump)
  }

  private func isMeant(_ hit: UIView?, over view: UIView, isClear: Bool, share: Double, isWhole: Bool) -> Bool {
    guard let hit else { return false }
    // Content can be scrolled out from under a bar.
    let scroller = view.lineage.dropFirst().compactMap { $0 as? UIScrollView }.first(where: \.hasRoomToScroll)
    if let scroller, !hit.isDescendant(of: scroller),
      !Self.box(of: hit).insetBy(dx: -1, dy: -1).contains(Self.box(of: scroller))
    {
      return true
    }
    guard !isWhole else { return false }
    // A small control may lie on a larger one, as the button that clears a text field does.
    let (own, other) = (Self.box(of: view), Self.box(of: hit))
    if hit is UIControl, share <= Self.designedOverlap || (share < 0.5 && own.insetBy(dx: -4, dy: -4).contains(other)) {
      return true
    }
    // A panel is meant to lie over part of a backdrop.
    let screen = view.world.screen
    let fillsParent = view.superview.map { own.insetBy(dx: -1, dy: -1).contains(Self.box(of: $0)) } ?? false
    let isBackdrop =
      !(view is UIControl) || (view.caption == nil && fillsParent)
      || own.width * own.height >= screen.width * screen.height / 3
    return isBackdrop && (!isClear || !hit.subviews.isEmpty || !hit.recognizers.isEmpty)
  }

  private static func box(of view: UIView) -> CGRect { view.bounds.applying(view.toScreen(in: .drawn)) }
}

extension UIScrollView {
  var hasRoomToScroll: Bool {
    let seen = bounds.inset(by: contentInset)
    return contentSize.height > seen.height || contentSize.width > seen.width
  }
}
