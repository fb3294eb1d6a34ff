import UIKit

/// A screen with a sheet that a constraint holds below its lower edge.
public final class BasketController: UIViewController {
  /// On the sheet.
  public let pay = UIButton().named("pay")
  private let sheet = UIView().named("sheet")
  private lazy var top = sheet.topAnchor.constraint(equalTo: view.bottomAnchor)

  public override func viewDidLoad() {
    sheet.translatesAutoresizingMaskIntoConstraints = false
    view.addSubview(sheet)
    NSLayoutConstraint.activate([
      top, sheet.heightAnchor.constraint(equalToConstant: 300),
      sheet.leadingAnchor.constraint(equalTo: view.leadingAnchor),
      sheet.trailingAnchor.constraint(equalTo: view.trailingAnchor),
    ])
    pay.frame = CGRect(x: 20, y: 20, width: 200, height: 50)
    sheet.addSubview(pay)
    view.layoutIfNeeded()
  }

  /// Raises the sheet as most apps do.
  public func open() {
    top.constant = -300
    UIView.animate(withDuration: 0.5, delay: 0, options: .allowUserInteraction) { self.view.layoutIfNeeded() }
  }

  /// Raises it so that it can be touched on its way.
  public func openWithAnimator() {
    top.constant = -300
    UIViewPropertyAnimator(duration: 0.5, curve: .easeInOut) { self.view.layoutIfNeeded() }.startAnimation()
  }
}
