import Foundation
import TouchTrace

/// A row of equally wide segments, of which a finger picks one as it lifts.
open class UISegmentedControl: UIControl {
  /// The index when nothing is selected.
  public nonisolated static let noSegment = -1

  /// The chosen segment, or `noSegment`.
  open var selectedSegmentIndex = UISegmentedControl.noSegment { didSet { pictureDidChange() } }
  /// How many segments there are.
  open var numberOfSegments: Int { titles.count }

  package final var titles: [Phrase] = [] {
    didSet {
      pictureDidChange()
      invalidateLayoutInputs()
    }
  }

  /// A control with a segment of 60 by 32 points for each title.
  public convenience init(items: [Any]?) {
    self.init(frame: CGRect(x: 0, y: 0, width: 60 * (items?.count ?? 0), height: 32))
    titles = (items ?? []).map { Phrase(verbatim: $0 as? String ?? "") }
  }

  /// Nil if there is no such segment.
  open func titleForSegment(at segment: Int) -> String? { titles.indices.contains(segment) ? titles[segment].en : nil }

  /// Adds a segment at once.
  open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
    titles.insert(Phrase(verbatim: title ?? ""), at: segment.clamped(0, titles.count))
  }

  override var naturalSize: CGSize? {
    let widest = titles.map { TextMetrics.size(of: $0.en, fontSize: 13).width }.max() ?? 0
    return CGSize(width: (widest + 20) * CGFloat(titles.count), height: 31)
  }

  override var usualAlignmentInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 0, bottom: 1, right: 0) }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool { recognizer.isOneFingerSingleTap }

  override func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {
    guard !titles.isEmpty, bounds.width > 0 else { return }
    let place = (touch.location(in: self).x - bounds.minX) / bounds.width * CGFloat(titles.count)
    let segment = Int((place + lengthTolerance).clamped(0, CGFloat(titles.count - 1)))
    guard segment != selectedSegmentIndex else { return }
    selectedSegmentIndex = segment
    emitValueChange(with: event, because: .controlValues)
  }
}
