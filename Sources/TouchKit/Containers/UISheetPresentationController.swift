import Foundation
import TouchGraphics
import TouchTrace

/// Hears of a sheet's changes of height, too.
@preconcurrency @MainActor
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {
  /// The user has dragged it to another detent.
  func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
    _ sheetPresentationController: UISheetPresentationController)
}

extension UISheetPresentationControllerDelegate {
  /// Does nothing.
  public func sheetPresentationControllerDidChangeSelectedDetentIdentifier(_: UISheetPresentationController) {}
}

/// A card that comes up from the bottom, and that the user can drag.
open class UISheetPresentationController: UIPresentationController {
  /// A height at which a sheet rests.
  public struct Detent: Hashable, Sendable {
    /// The name of a detent.
    public enum Identifier: String, Sendable {
      /// About half of the screen, or nearly all of it.
      case medium, large
    }

    /// Which one it is.
    public let identifier: Identifier

    /// About half of the screen.
    public static func medium() -> Detent { Detent(identifier: .medium) }
    /// Nearly all of the screen.
    public static func large() -> Detent { Detent(identifier: .large) }
  }

  private static let mediumShare: CGFloat = 0.56
  private static let padWidth: CGFloat = 704
  private static let dimmingAlpha: CGFloat = 0.25

  /// The heights at which it can rest.
  open var detents: [Detent] = [.large()] { didSet { settingsDidChange() } }
  /// Where it rests. Nil is the lowest detent.
  open var selectedDetentIdentifier: Detent.Identifier? { didSet { settingsDidChange() } }
  /// Up to this detent there is no dimming view, so touches reach the presenter.
  open var largestUndimmedDetentIdentifier: Detent.Identifier? { didSet { settingsDidChange() } }
  /// Whether dragging up on a scroll view raises the sheet first.
  open var prefersScrollingExpandsWhenScrolledToEdge = true
  /// Whether a short bar is drawn at its top.
  open var prefersGrabberVisible = false { didSet { settingsDidChange() } }

  /// Whether code has asked for a sheet in so many words.
  private(set) var isConfigured = false
  let card: SheetCard
  let pan: SheetPan
  /// Where a finger, or the settling after it, has the card's top. Nil at rest.
  var draggedTop: CGFloat? { didSet { layOut() } }
  /// From 0 while it is below the screen, to 1.
  var shareShown: CGFloat = 1 { didSet { layOut() } }
  private let outer: UIView
  private let inner: UIView
  private let tap = UITapGestureRecognizer()

  override init(for controller: UIViewController) {
    card = SheetCard(rule: .sheetFrame).asPart("card", of: controller, "UIDropShadowView")
    outer = controller.makePart("outer", "UIView")
    inner = controller.makePart("inner", "UIView")
    pan = SheetPan(of: controller)
    super.init(for: controller)
    pan.sheet = self
    tap.identity = Identity(part: "tap", of: controller, className: "UITapGestureRecognizer")
    tap.addAction { [weak self] _ in if self?.mayBeDismissed == true { self?.dismissByUser() } }
    card.addGestureRecognizer(pan)
    card.fill(with: outer)
    outer.fill(with: inner)
    outer.clipsToBounds = true
    outer.layer.cornerRadius = 10
    if !(controller is UIAlertController) { dimming.addGestureRecognizer(tap) }
  }

  /// Makes the changes at once.
  open func animateChanges(_ changes: () -> Void) { changes() }

  package final var detent: Detent.Identifier { stops.first { $0 == selectedDetentIdentifier } ?? stops[0] }

  /// The detents, lowest first.
  final var stops: [Detent.Identifier] {
    let given = [Detent.Identifier.medium, .large].filter(detents.map(\.identifier).contains)
    return given.isEmpty ? [.large] : given
  }

  final func top(at detent: Detent.Identifier) -> CGFloat {
    let device = container.world.device
    let (large, floor) = (max(40, device.safeArea.top + 10), container.bounds.height - device.safeArea.bottom)
    return device.isPhoneOnItsSide ? 0 : detent == .large ? large : floor - Self.mediumShare * (floor - large)
  }

  final func part(named name: String) -> (any Traceable)? {
    let parts: [String: any Traceable] = [
      "presentation": container, "dimming": dimming, "tap": tap, "card": card, "pan": pan, "outer": outer,
      "inner": inner,
    ]
    return parts[name]
  }

  final func showCard() {
    guard let view = owner?.view else { return }
    container.addSubview(card)
    container.didResize = { [weak self] in self?.layOut() }
    draggedTop = nil
    inner.fill(with: view)
  }

  /// It leaves from where it is, and the finger has no more say.
  final func willLeave() { pan.abandonAttempt(because: .plain(.appearPresent)) }

  final var mayBeDismissed: Bool {
    guard let owner else { return false }
    return !sequence(first: owner, next: \.shownChild).contains(where: \.isModalInPresentation)
      && delegate?.presentationControllerShouldDismiss(self) != false
  }

  final func dismissByUser() {
    guard let owner, let presentation = owner.presenter?.presentation, presentation.phase == .shown else { return }
    delegate?.presentationControllerWillDismiss(self)
    presentation.end(animated: true) { [self] in
      owner.world.tracer.scope(owner.subject, .didDismiss, because: .plain(.sheetDidDismiss)) {
        delegate?.presentationControllerDidDismiss(self)
      }
    }
  }

  private func settingsDidChange() {
    isConfigured = true
    layOut()
  }

  private func layOut() {
    guard card.superview === container else { return }
    let (screen, resting) = (container.bounds, draggedTop ?? top(at: detent))
    // Below its lowest detent the card keeps its size, so that its content does not move.
    let framed = min(resting, top(at: stops[0]))
    let shown = screen.maxY + (resting - screen.maxY) * shareShown
    let width = container.world.device.isPad ? min(Self.padWidth, screen.width) : screen.width
    card.frame = CGRect(x: screen.midX - width / 2, y: framed, width: width, height: screen.maxY - framed)
    card.transform = CGAffineTransform(translationX: 0, y: shown - framed)
    card.look = prefersGrabberVisible ? .grabber : nil
    guard largestUndimmedDetentIdentifier != .large, largestUndimmedDetentIdentifier != detent else {
      return dimming.removeFromSuperview()
    }
    dimming.frame = screen.insetBy(dx: -screen.width, dy: -screen.height)
    dimming.backgroundColor = UIColor(
      white: 0, alpha: Self.dimmingAlpha * min((screen.maxY - shown) / max(card.bounds.height, 1), 1))
    if dimming.superview == nil { container.insertSubview(dimming, at: 0) }
  }
}

final class SheetCard: SystemView {}
