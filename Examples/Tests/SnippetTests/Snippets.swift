// Answers to common questions, written as for iOS. Nothing here is touchlab's own API.
import UIKit
import UIKit.UIGestureRecognizerSubclass

/// How do I make a small button easier to hit?
class GenerousButton: UIButton {
  var margins = UIEdgeInsets(top: -12, left: -12, bottom: -12, right: -12)

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    if margins == .zero || !isEnabled || isHidden { return super.point(inside: point, with: event) }
    return bounds.inset(by: margins).contains(point)
  }
}

/// How do I let touches through a view, but not through its subviews?
class SieveView: UIView {
  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    subviews.contains {
      !$0.isHidden && $0.isUserInteractionEnabled && $0.point(inside: convert(point, to: $0), with: event)
    }
  }
}

/// How do I tap a subview that sticks out of its parent?
class OverhangView: UIView {
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard !clipsToBounds, !isHidden, alpha > 0 else { return nil }
    for child in subviews.reversed() {
      if let found = child.hitTest(child.convert(point, from: self), with: event) { return found }
    }
    return super.hitTest(point, with: event)
  }
}

/// How do I make a pan that only goes sideways?
class SidewaysPan: UIPanGestureRecognizer {
  override init(target: Any?, action: Selector?) {
    super.init(target: target, action: action)
    maximumNumberOfTouches = 1
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard state == .began else { return }
    let speed = velocity(in: view)
    if abs(speed.y) > abs(speed.x) { state = .cancelled }
  }
}

/// How do I get a gesture the moment that a finger lands?
class LandingRecognizer: UIGestureRecognizer {
  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    if state == .possible { state = .recognized }
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }
}

/// How do I find a view's controller, or the first responder?
extension UIView {
  var owningController: UIViewController? {
    sequence(first: self as UIResponder, next: { $0.next }).first { $0 is UIViewController } as? UIViewController
  }

  var focusedView: UIView? { isFirstResponder ? self : subviews.lazy.compactMap { $0.focusedView }.first }
}

/// How do I write a control of my own, with a shape?
class WedgeDial: UIControl {
  private(set) var angle: CGFloat = 0
  private var wedge = UIBezierPath()

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = UIColor(hue: 0.6, saturation: 0.5, brightness: 1, alpha: 1).withAlphaComponent(0.5)
  }

  required init?(coder aDecoder: NSCoder) {
    super.init(coder: aDecoder)
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    wedge = UIBezierPath()
    wedge.move(to: .zero)
    wedge.addArc(withCenter: .zero, radius: bounds.width, startAngle: 0, endAngle: .pi / 2, clockwise: true)
    wedge.close()
  }

  override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    wedge.cgPath.contains(touch.location(in: self))
  }

  override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let point = touch.location(in: self)
    angle = atan2(point.y, point.x)
    sendActions(for: .valueChanged)
    return true
  }
}

/// Why does my scroll view not scroll when the drag starts on a button?
final class EagerScrollView: UIScrollView {
  override func touchesShouldCancel(in view: UIView) -> Bool {
    view is UIButton || super.touchesShouldCancel(in: view)
  }
}

/// How do I show a floating window that leaves the rest of the screen alone?
final class FloatingWindow: UIWindow {
  init() {
    super.init(frame: UIScreen.main.bounds)
    windowLevel = .alert + 1
    rootViewController = UIViewController()
  }

  @available(*, unavailable)
  required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    let found = super.hitTest(point, with: event)
    return found == rootViewController?.view ? nil : found
  }
}

/// How do I hit a button where it is drawn while it moves?
class ChasingView: UIView {
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    subviews.last { $0.layer.presentation()?.hitTest(point) != nil } ?? super.hitTest(point, with: event)
  }
}

/// How do I keep a tap that hides the keyboard from stealing my rows?
class ContactsController: UIViewController, UITableViewDataSource, UITableViewDelegate, UIGestureRecognizerDelegate {
  final class Cell: UITableViewCell {
    override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
      super.init(style: style, reuseIdentifier: reuseIdentifier)
      selectionStyle = .none
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }
  }

  let tableView = UITableView(frame: CGRect(x: 0, y: 200, width: 390, height: 400), style: .plain)
  let tap = UITapGestureRecognizer(target: nil, action: nil)

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.register(Cell.self, forCellReuseIdentifier: "cell")
    tableView.dataSource = self
    tableView.delegate = self
    view.addSubview(tableView)
    tap.delegate = self
    view.addGestureRecognizer(tap)
  }

  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
    !(touch.view?.isDescendant(of: tableView) ?? false)
  }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 100 }
  func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
    indexPath.row == 0 ? 100 : 50
  }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "cell", for: indexPath)
    cell.textLabel?.text = "Contact \(indexPath.row)"
    return cell
  }

  func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    let detail = UIViewController()
    detail.title = tableView.cellForRow(at: indexPath)?.textLabel?.text
    present(detail, animated: true)
  }
}

/// How do I keep a pager from taking a drag to the right?
class LeftOnlyScrollView: UIScrollView {
  override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    guard gestureRecognizer === panGestureRecognizer else {
      return super.gestureRecognizerShouldBegin(gestureRecognizer)
    }
    return panGestureRecognizer.velocity(in: self).x < 0
  }
}
