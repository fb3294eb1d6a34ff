import Foundation
import TouchKit
import TouchScenes
import TouchTrace

/// A reason to think that code removes a cause which a storyboard or xib shows.
package struct Doubt: Equatable, Sendable {
  /// What code would have to do.
  package enum Change: Sendable {
    case hide, enable, move, allowTouches
  }

  package enum Ground: Equatable, Sendable {
    /// The text of the outlet's class is not there to say.
    case outlet(String)
    case setInCode(String)
    case ownClass(String)
    case delegate
    case placeholder
  }

  package let culprit: ObjectID
  package let change: Change
  package let ground: Ground
}

/// Finds doubts, from a screen's outlets and what the app's code does with them.
@MainActor struct DoubtFinder {
  let facts: DesignFacts
  let code: AppCode?
  let withDelegates: [String]

  /// - Parameter culprit: Nil if the cause's culprit is no view.
  func doubt(about cause: Cause, culprit: UIView?, target: UIView) -> Doubt? {
    let make = { (change: Doubt.Change, ground: Doubt.Ground?) in
      ground.map { Doubt(culprit: cause.culprit, change: change, ground: $0) }
    }
    guard let culprit else {
      return make(
        .allowTouches,
        withDelegates.contains(cause.culprit.path)
          ? .delegate : ground(facts.objects[cause.culprit.path]?.outlets, onlyInCode: true, where: \.letsTouchesBe))
    }
    let own = facts.objects[culprit.id.path]
    switch cause.kind {
    case is Covered.Type:
      let way = Array(target.lineage.prefix { !culprit.isDescendant(of: $0) })
      // A stack shrinks with what it holds.
      let parts = (culprit as? UIStackView)?.arrangedSubviews ?? []
      let hidden =
        ground(outlets(of: [culprit] + parts), where: \.takesOutOfTheWay) ?? classGround(
          own, where: \.takesOutOfTheWay, ifMissing: Self.soundsClear)
        ?? ground(outlets(of: way), onlyInCode: true, where: \.bringsToFront)
      return make(.hide, hidden) ?? make(.move, movingGround([culprit] + way))
    case is Ineligible.Type:
      return make(
        .enable,
        ground(own?.outlets, where: \.enables)
          ?? classGround(own, where: \.enables, ifMissing: { _ in !(culprit is UIControl) }))
    case is OutsideBounds.Type, is OffScreen.Type:
      let way = Array(target.lineage.prefix { $0 !== culprit.superview })
      let filled = culprit.bounds.isEmpty ? ground(own?.outlets, where: \.moves) : nil
      return make(
        .move, filled ?? movingGround(way) ?? classGround(own, where: { _ in false }, ifMissing: Self.soundsClear))
    default: return nil
    }
  }

  private static func soundsClear(_ className: String) -> Bool {
    ["through", "thru", "transparent", "hittest"].contains(where: className.lowercased().contains)
  }

  private func outlets(of views: [UIView]) -> [DesignFacts.Outlet] {
    views.flatMap { facts.objects[$0.id.path]?.outlets ?? [] }
  }

  /// An outlet to a constraint is there to change it. One to a view is mostly there for something else.
  private func movingGround(_ views: [UIView]) -> Doubt.Ground? {
    let objects = views.compactMap { facts.objects[$0.id.path] }
    return objects.contains(where: \.hasPlaceholder)
      ? .placeholder
      : ground(objects.flatMap(\.constraintOutlets), where: { $0.moves || $0.isHandedOn })
        ?? ground(outlets(of: views), onlyInCode: true, where: \.moves)
  }

  private func ground(_ outlets: [DesignFacts.Outlet]?, onlyInCode: Bool = false, where helps: (AppCode.Use) -> Bool)
    -> Doubt.Ground?
  {
    for outlet in outlets ?? [] {
      let uses = code?.uses(of: outlet)
      if uses?.contains(where: helps) == true { return .setInCode(outlet.name) }
      if uses == nil, !onlyInCode { return .outlet(outlet.name) }
    }
    return nil
  }

  private func classGround(
    _ object: DesignFacts.Object?, where helps: (AppCode.Use) -> Bool, ifMissing: (String) -> Bool
  ) -> Doubt.Ground? {
    guard let name = object?.customClass else { return nil }
    let isDoubtful =
      code?.usesOfSelf(in: name).map { $0.contains(where: helps) || code?.overridesHitTesting(name) == true }
      ?? ifMissing(name)
    return isDoubtful ? .ownClass(name) : nil
  }
}

extension AppCode.Use {
  fileprivate var isHandedOn: Bool { if case .handsOn = self { true } else { false } }

  fileprivate var bringsToFront: Bool {
    [.handsOn(to: "bringSubviewToFront"), .handsOn(to: "bringSubview"), .handsOn(to: "addSubview")].contains(self)
  }

  fileprivate var takesOutOfTheWay: Bool {
    switch self {
    case .sets(let path, let value) where path == ["alpha"] || path == ["layer", "opacity"]:
      value.flatMap { Double($0.filter { $0 != "f" }) }.map { $0 < 0.01 } ?? true
    case .calls(let path):
      path.contains("isHidden")
        || (path.count == 1
          && ["removefromsuperview", "hid", "fade", "dismiss", "close", "stop", "visib", "foreach"].contains(
            where: path[0].lowercased().contains))
        || moves
    default:
      sets(["isHidden", "hidden"], to: true)
        || sets(["isUserInteractionEnabled", "userInteractionEnabled", "isEnabled", "enabled"], to: false) || moves
        || isHandedOn
    }
  }

  fileprivate var enables: Bool {
    sets(["isUserInteractionEnabled", "userInteractionEnabled"], to: true) || isHandedOn || self == .calls(["forEach"])
  }

  fileprivate var letsTouchesBe: Bool {
    sets(["cancelsTouchesInView", "isEnabled", "enabled"], to: false) || sets(["delegate"], to: true)
      || self == .handsOn(to: "removeGestureRecognizer")
  }

  fileprivate var moves: Bool {
    switch self {
    case .sets(let path, _):
      ["frame", "bounds", "center", "transform", "constant", "isActive", "active", "priority"].contains(path[0])
    case .calls(let path):
      path[0].hasSuffix("Anchor")
        || ["snp", "mas_", "addConstraint", "addArrangedSubview", "sizeToFit", "forEach"].contains(
          where: path[0].hasPrefix)
    case .handsOn: false
    }
  }

  /// Whether it sets one of these to anything but the opposite.
  private func sets(_ names: [String], to wanted: Bool) -> Bool {
    guard case .sets(let path, let value) = self, path.count == 1, names.contains(path[0]) else { return false }
    return !(wanted ? ["false", "NO"] : ["true", "YES"]).contains(value)
  }
}
