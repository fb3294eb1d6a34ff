import Foundation
import TouchGraphics
import TouchTrace

/// One of an alert's buttons.
@preconcurrency @MainActor open class UIAlertAction: NSObject {
  /// How it is drawn.
  public enum Style: Int, Sendable {
    /// Plain, bold or red.
    case `default`, cancel, destructive
  }

  /// How it is drawn.
  public let style: Style
  package let button: AlertButton
  private let handler: ((UIAlertAction) -> Void)?

  /// An action whose handler runs once the alert has gone.
  public convenience init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
    self.init(AlertButton(), style: style, handler: handler)
    button.caption = title.map(Phrase.init(verbatim:))
  }

  package init(_ button: AlertButton, style: Style = .default, handler: ((UIAlertAction) -> Void)?) {
    self.button = button
    self.style = style
    self.handler = handler
    button.style = style
  }

  /// What its button says.
  open var title: String? { button.caption?.en }

  /// Whether its button can be tapped.
  open var isEnabled: Bool {
    get { button.isEnabled }
    set { button.isEnabled = newValue }
  }

  fileprivate func run() {
    button.world.tracer.scope(button.subject, .handler, because: .plain(.alertHandler)) { handler?(self) }
  }
}

/// A box with a message and buttons, which keeps touches from all that is behind it.
open class UIAlertController: UIViewController {
  /// The kind of box.
  public enum Style: Int, Sendable {
    /// In the middle of the screen. There are no action sheets.
    case alert = 1
  }

  private static let width: CGFloat = 270
  private static let buttonHeight: CGFloat = 44

  /// The words under the title.
  open var message: String? {
    get { note?.en }
    set { note = newValue.map(Phrase.init(verbatim:)) }
  }
  /// Its buttons, in order.
  public package(set) var actions: [UIAlertAction] = [] {
    didSet {
      for old in oldValue where !actions.contains(old) { old.button.removeFromSuperview() }
      viewIfLoaded?.setNeedsLayout()
    }
  }

  package final var note: Phrase? { didSet { captionDidChange() } }
  private lazy var header = world.enter { SystemView(rule: .alertModal).asPart("header", of: self, "UIView") }

  /// An alert with no buttons yet.
  public convenience init(title: String?, message: String?, preferredStyle: Style) {
    self.init(nibName: nil, bundle: nil)
    self.title = title
    self.message = message
  }

  /// Adds a button.
  open func addAction(_ action: UIAlertAction) { actions.append(action) }

  package override func part(named name: String) -> (any Traceable)? {
    name == "header" ? header : super.part(named: name)
  }

  override func installParts(in view: UIView) {
    view.identity.className = "_UIAlertControllerView"
    view.backgroundColor = UIColor(Color(0xF2F2F4))
    view.layer.cornerRadius = 14
    view.clipsToBounds = true
    view.autoresizingMask = []
    view.addSubview(header)
  }

  override func captionDidChange() { viewIfLoaded?.setNeedsLayout() }

  override func layOutParts() {
    let lines = { (text: Phrase?, font: Font) in
      text.map { CGFloat(TextMetrics.lines(of: $0.en, in: font, width: Self.width - 32).count) * font.lineHeight } ?? 0
    }
    let (titleHeight, noteHeight) = (lines(caption, Look.alertTitle), lines(note, Look.alertNote))
    let columns: CGFloat = actions.count == 2 ? 2 : 1
    header.frame = CGRect(x: 0, y: 0, width: Self.width, height: titleHeight + noteHeight + 36)
    header.look = .alertHeader(caption, height: titleHeight, note)
    for (index, action) in actions.enumerated() {
      let (column, row) = (CGFloat(columns == 2 ? index : 0), CGFloat(columns == 2 ? 0 : index))
      action.button.frame = CGRect(
        x: column * Self.width / 2, y: header.frame.maxY + row * Self.buttonHeight, width: Self.width / columns,
        height: Self.buttonHeight)
      action.button.onTap = { [weak self, weak action] in
        if let action { self?.presenter?.dismiss(animated: true, completion: action.run) }
      }
      if action.button.superview !== view { view.addSubview(action.button) }
    }
    let height = header.frame.height + CGFloat(actions.count) / columns * Self.buttonHeight
    view.frame = CGRect(center: view.superview?.bounds.middle ?? .zero, width: Self.width, height: height)
  }
}
