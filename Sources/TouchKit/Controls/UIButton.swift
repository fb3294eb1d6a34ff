import Foundation
import TouchTrace

/// A control that sends `primaryActionTriggered` after `touchUpInside`, and refuses an ancestor's tap.
open class UIButton: UIControl {
  /// A button's stock look. Here all look and behave alike.
  public enum ButtonType: Int, Sendable {
    /// The look of that name.
    case custom, system, detailDisclosure, infoLight, infoDark, contactAdd
    /// The look of that name.
    case close = 7
  }

  /// The type that it was made with.
  public private(set) var buttonType = ButtonType.custom
  /// Room around its title and image.
  open var contentEdgeInsets = UIEdgeInsets.zero { didSet { looksDidChange() } }
  /// Moves its title.
  open var titleEdgeInsets = UIEdgeInsets.zero { didSet { pictureDidChange() } }
  /// Moves its image.
  open var imageEdgeInsets = UIEdgeInsets.zero { didSet { pictureDidChange() } }
  /// Kept, and of no effect.
  open var adjustsImageWhenHighlighted = true
  /// Kept, and of no effect.
  open var adjustsImageWhenDisabled = true
  /// Kept, and of no effect.
  open var showsTouchWhenHighlighted = false

  private var titles: [State: String] = [:]
  private var colors: [State: UIColor] = [:] { didSet { pictureDidChange() } }
  private var images: [State: UIImage] = [:] { didSet { looksDidChange() } }
  private var backgrounds: [State: UIImage] = [:] { didSet { pictureDidChange() } }
  private var madeLabel: UILabel?
  private var madeImageView: UIImageView?

  /// A button of no size.
  public convenience init(type buttonType: ButtonType) {
    self.init(frame: .zero)
    self.buttonType = buttonType
  }

  /// A button of no size that runs the action when tapped, and takes its title.
  public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
    self.init(frame: .zero, primaryAction: primaryAction)
    self.buttonType = buttonType
  }

  /// The title for the state that it is in.
  open var currentTitle: String? { title(for: state) }

  /// The colour of that title.
  open var currentTitleColor: UIColor { titleColor(for: state) ?? (buttonType == .custom ? .white : tintColor) }
  /// The image for the state that it is in.
  open var currentImage: UIImage? { image(for: state) }
  /// The background image for the state that it is in.
  open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

  /// Holds the font of its title. Unlike on iOS, it is no subview.
  open var titleLabel: UILabel? {
    madeLabel = madeLabel ?? makePart(UILabel())
    if madeLabel?.text != currentTitle { madeLabel?.text = currentTitle }
    return madeLabel
  }

  /// Holds the tint of its image. Unlike on iOS, it is no subview.
  open var imageView: UIImageView? {
    madeImageView = madeImageView ?? makePart(UIImageView())
    return madeImageView
  }

  /// The title colour that was set for a state, or else the normal one.
  open func titleColor(for state: State) -> UIColor? { colors[state] ?? colors[.normal] }

  /// Sets the title colour of a state.
  open func setTitleColor(_ color: UIColor?, for state: State) {
    colors[state] = color
  }

  /// The image that was set for a state, or else the normal one.
  open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }

  /// Sets the image of a state.
  open func setImage(_ image: UIImage?, for state: State) {
    images[state] = image
  }

  /// The background image that was set for a state, or else the normal one.
  open func backgroundImage(for state: State) -> UIImage? { backgrounds[state] ?? backgrounds[.normal] }

  /// Sets the background image of a state.
  open func setBackgroundImage(_ image: UIImage?, for state: State) {
    backgrounds[state] = image
  }

  /// Sets the title of a state, with the font and colour of its first character.
  open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
    setTitle(title?.string, for: state)
    if let color = title?.firstAttributes[.foregroundColor] as? UIColor { setTitleColor(color, for: state) }
    if let font = title?.firstAttributes[.font] as? UIFont { titleLabel?.font = font }
  }

  /// The title that was set for a state, or else the normal one.
  open func title(for state: State) -> String? { titles[state] ?? caption?.en }

  /// Sets the title of a state.
  open func setTitle(_ title: String?, for state: State) {
    if state == .normal { caption = title.map(Phrase.init(verbatim:)) } else { titles[state] = title }
  }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool { recognizer.isOneFingerSingleTap }

  override func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {
    emit(.primaryActionTriggered, with: event)
  }

  override var naturalSize: CGSize? {
    let (picture, room) = (currentImage?.size ?? .zero, contentEdgeInsets)
    let title = TextMetrics.size(of: currentTitle ?? "", fontSize: titleFont.size)
    guard room != .zero || currentImage != nil else {
      return CGSize(
        width: max(title.width, 30),
        height: madeLabel?.ownFont != nil ? title.height + 12 : buttonType == .system ? 30 : 34)
    }
    return CGSize(
      width: picture.width + title.width + room.left + room.right,
      height: max(picture.height, title.height) + room.top + room.bottom)
  }

  override var ownMarks: [Mark]? {
    guard !colors.isEmpty || !images.isEmpty || !backgrounds.isEmpty || madeLabel?.isStyled == true else { return nil }
    var row = bounds.inset(by: contentEdgeInsets)
    let size = currentImage?.size ?? .zero
    let scale = min(row.width / max(size.width, 1), row.height / max(size.height, 1), 1)
    let titleWidth = min(
      TextMetrics.size(of: currentTitle ?? "", fontSize: titleFont.size).width, row.width - size.width * scale)
    let share: CGFloat =
      [.left, .leading].contains(contentHorizontalAlignment)
      ? 0 : [.right, .trailing].contains(contentHorizontalAlignment) ? 1 : 0.5
    row.cut(.left, (row.width - size.width * scale - titleWidth) * share)
    let moved = { (rect: CGRect, by: UIEdgeInsets) in
      rect.offsetBy(dx: (by.left - by.right) / 2, dy: (by.top - by.bottom) / 2)
    }
    let picture = moved(row.cut(.left, size.width * scale).with(height: size.height * scale), imageEdgeInsets)
    var title = TextBlock(
      currentTitle ?? "", in: moved(row.cut(.left, titleWidth), titleEdgeInsets), titleFont, currentTitleColor.color,
      .center)
    (title.mostLines, title.isCentered) = (madeLabel?.numberOfLines ?? 1, true)
    let image = currentImage.map {
      buttonType != .custom && $0.renderingMode == .automatic ? $0.withRenderingMode(.alwaysTemplate) : $0
    }
    let tint = (madeImageView?.ownTint ?? tintColor).color
    let isDimmed = isHighlighted && colors[.highlighted] == nil && images[.highlighted] == nil
    return (currentBackgroundImage?.marks(in: bounds, tint: tint) ?? [])
      + [.group(alpha: isDimmed ? 0.4 : 1, (image?.marks(in: picture, tint: tint) ?? []) + [.text(title)])]
  }

  private var titleFont: Font { madeLabel?.ownFont?.font ?? Font(.regular, buttonType == .system ? 15 : 18) }

  private func makePart<Part: UIView>(_ make: @autoclosure () -> Part) -> Part {
    // So that the views that the app makes keep their numbers.
    let counts = world.idCounts
    defer { world.idCounts = counts }
    let part = world.enter(make)
    part.drawer = self
    return part
  }

  private func looksDidChange() {
    pictureDidChange()
    invalidateLayoutInputs()
  }

  override var baselines: (belowTop: CGFloat, aboveBottom: CGFloat) { (20, 10) }
}
