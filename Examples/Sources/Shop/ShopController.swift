import UIKit

/// A scratch card, a round button under an overlay, and a coupon that slides down the screen.
public final class ShopController: UIViewController {
  let card = UILabel(frame: CGRect(x: 45, y: 90, width: 300, height: 110))
  let cart = RoundButton(frame: CGRect(x: 250, y: 680, width: 100, height: 100))
  let coupon = UIButton(type: .system)
  private(set) var purchases = 0
  private let slide: (_ changes: @escaping () -> Void) -> Void

  /// - Parameter usesAnimator: Whether the coupon moves by a property animator, or by `UIView.animate`.
  public init(usesAnimator: Bool) {
    slide = { changes in
      if usesAnimator {
        UIViewPropertyAnimator(duration: 6, curve: .linear, animations: changes).startAnimation()
      } else {
        UIView.animate(withDuration: 6, delay: 0, options: [.curveLinear, .allowUserInteraction], animations: changes)
      }
    }
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) { nil }

  public override func viewDidLoad() {
    super.viewDidLoad()
    view.backgroundColor = .systemBackground

    card.text = "Rub me"
    card.backgroundColor = .systemGray5
    card.isUserInteractionEnabled = true
    card.addGestureRecognizer(RubRecognizer(target: self, action: Selector("reveal", Self.reveal)))

    cart.backgroundColor = .systemBlue
    cart.setTitle("Cart", for: .normal)
    cart.addAction(UIAction(title: "buy") { [unowned self] _ in purchases += 1 }, for: .touchUpInside)

    coupon.frame = CGRect(x: 45, y: 240, width: 140, height: 50)
    coupon.backgroundColor = .systemOrange
    coupon.accessibilityIdentifier = "coupon"
    coupon.setTitle("Coupon", for: .normal)
    coupon.addAction(UIAction(title: "redeem") { [unowned self] _ in purchases += 1 }, for: .touchUpInside)

    let overlay = PassThroughOverlay(frame: CGRect(x: 0, y: 640, width: 390, height: 204))
    overlay.backgroundColor = UIColor.systemYellow.withAlphaComponent(0.2)
    for subview in [card, cart, coupon, overlay] { view.addSubview(subview) }
  }

  public override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    slide { self.coupon.center.y += 320 }
  }

  private func reveal() {
    card.text = "10% off"
  }
}
