import Foundation
import TouchTrace

/// A view that shows a picture. It starts with interaction off.
open class UIImageView: UIView {
  /// What it shows.
  open var image: UIImage? { didSet { imageDidChange() } }
  /// What it shows in place of that while it is highlighted.
  open var highlightedImage: UIImage? { didSet { pictureDidChange() } }
  /// Whether it shows that.
  open var isHighlighted = false { didSet { pictureDidChange() } }

  /// Once code has given it an image, or taken that away, no stand-in is drawn.
  private var hasBeenGivenImage = false

  /// One with interaction off.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// One of the image's size.
  public init(image: UIImage?, highlightedImage: UIImage?) {
    (self.image, self.highlightedImage, hasBeenGivenImage) = (image, highlightedImage, true)
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    isUserInteractionEnabled = false
  }

  /// The same with one image.
  public init(image: UIImage?) {
    (self.image, hasBeenGivenImage) = (image, true)
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    isUserInteractionEnabled = false
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  override var content: ViewContent { .image }
  override var startsWithInteractionOff: Bool { true }
  override var naturalSize: CGSize? { image?.size }

  override var ownMarks: [Mark]? {
    guard let shown = isHighlighted ? highlightedImage ?? image : image else { return hasBeenGivenImage ? [] : nil }
    return shown.marks(in: contentMode.gravity.place(shown.size, in: bounds), tint: tintColor.color)
  }

  private func imageDidChange() {
    hasBeenGivenImage = true
    pictureDidChange()
    invalidateLayoutInputs()
  }
}
