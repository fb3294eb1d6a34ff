import Foundation
import TouchGraphics
import TouchTrace

/// A view or a guide.
@MainActor package protocol LayoutItem: AnyObject {
  /// The view itself, or the one that the guide is in.
  var layoutOwner: UIView? { get }
  /// As a scene's constraint names it.
  var layoutName: String { get }
}

/// A rectangle that constraints can use, and that is neither drawn nor hit.
@preconcurrency @MainActor open class UILayoutGuide: NSObject, LayoutItem {
  /// The guides that a view has from the start, by their names in a scene.
  package enum Kind: String, CaseIterable, Sendable {
    case safeArea, margins, content, frame
  }

  /// The view that it is in.
  open internal(set) weak var owningView: UIView?
  /// Its name in a report of a conflict.
  open var identifier = ""

  /// Nil for one of the user's own.
  package internal(set) final var kind: Kind?
  final var solvedFrame = CGRect.zero
  final var order = 0

  /// Where it is in its view, as of the last layout.
  open var layoutFrame: CGRect {
    guard let view = owningView, let kind else { return solvedFrame }
    return switch kind {
    case .safeArea: view.bounds.inset(by: view.safeAreaInsets)
    case .margins: view.bounds.inset(by: view.layoutMargins)
    case .content: CGRect(origin: .zero, size: (view as? UIScrollView)?.contentSize ?? .zero)
    case .frame: view.bounds
    }
  }

  package final var layoutOwner: UIView? { owningView }
  package final var layoutName: String {
    (owningView?.id.name ?? "nil") + "." + (kind?.rawValue ?? (identifier.isEmpty ? "guide" : identifier))
  }
}

extension UIView: LayoutItem {
  package final var layoutOwner: UIView? { self }
  package final var layoutName: String { id.name }

  /// Its bounds less `safeAreaInsets`.
  public var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }
  /// Its bounds less `layoutMargins`.
  public var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
  /// The guides that have been added to it.
  public var layoutGuides: [UILayoutGuide] { madeLayoutState?.guides.filter { $0.kind == nil } ?? [] }

  /// Takes a guide from any other view, and keeps it alive.
  public func addLayoutGuide(_ layoutGuide: UILayoutGuide) {
    guard layoutGuide.owningView !== self, layoutGuide.kind == nil else { return }
    layoutGuide.owningView?.removeLayoutGuide(layoutGuide)
    layoutGuide.owningView = self
    layoutGuide.order = world.layout.nextOrder()
    layoutState.guides.append(layoutGuide)
  }

  /// Lets go of a guide, and of the constraints that use it.
  public func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
    guard layoutGuide.owningView === self, layoutGuide.kind == nil else { return }
    dropConstraints { $0.first === layoutGuide || $0.second === layoutGuide }
    layoutState.guides.removeAll { $0 === layoutGuide }
    layoutGuide.owningView = nil
  }

  package final func guide(_ kind: UILayoutGuide.Kind) -> UILayoutGuide {
    if let made = layoutState.guides.first(where: { $0.kind == kind }) { return made }
    let guide = UILayoutGuide()
    guide.kind = kind
    guide.owningView = self
    layoutState.guides.append(guide)
    return guide
  }
}

extension UIScrollView {
  /// The content. Constraints to it give `contentSize`.
  public var contentLayoutGuide: UILayoutGuide { guide(.content) }
  /// The frame, which stays put as the content scrolls.
  public var frameLayoutGuide: UILayoutGuide { guide(.frame) }
}
