import Foundation

/// A row of dots. A tap on either half of it moves one page that way.
open class UIPageControl: UIControl {
  /// How many dots there are.
  open var numberOfPages = 0 {
    didSet {
      pictureDidChange()
      invalidateLayoutInputs()
    }
  }

  /// Counted from 0, and kept within the pages. Setting it sends no action.
  open var currentPage: Int {
    get { max(min(storedPage, numberOfPages - 1), 0) }
    set { storedPage = max(min(newValue, numberOfPages - 1), 0) }
  }

  private var storedPage = 0 { didSet { pictureDidChange() } }

  override var naturalSize: CGSize? { CGSize(width: 18 * CGFloat(max(numberOfPages, 0)) + 28, height: 26) }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool { recognizer.isOneFingerSingleTap }

  override func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {
    let old = currentPage
    currentPage += touch.location(in: self).x < bounds.midX ? -1 : 1
    if currentPage != old { emitValueChange(with: event, because: .pageControlStep) }
  }
}
