import Foundation

/// A control whose thumb is dragged to choose a value.
open class UISlider: UIControl {
  package nonisolated static let thumbWidth: CGFloat = 28

  /// The value at the left end.
  open var minimumValue: Float = 0 { didSet { pictureDidChange() } }
  /// The value at the right end.
  open var maximumValue: Float = 1 { didSet { pictureDidChange() } }

  /// Where the thumb is. Setting it sends no action.
  open var value: Float {
    get { Float(exactValue).clamped(minimumValue, maximumValue) }
    set { exactValue = CGFloat(newValue.clamped(minimumValue, maximumValue)) }
  }

  /// If off, `valueChanged` is sent only when the finger lifts.
  open var isContinuous = true

  /// Of the track left of the thumb. Nil is the tint.
  open var minimumTrackTintColor: UIColor? { didSet { pictureDidChange() } }
  /// Of the rest of the track.
  open var maximumTrackTintColor: UIColor? { didSet { pictureDidChange() } }
  /// Of the thumb.
  open var thumbTintColor: UIColor? { didSet { pictureDidChange() } }
  /// Kept, and not drawn.
  open var minimumValueImage: UIImage?
  /// Kept, and not drawn.
  open var maximumValueImage: UIImage?
  /// The thumb's image for the state that it is in.
  open var currentThumbImage: UIImage? { thumbImage(for: state) }

  private var thumbImages: [State: UIImage] = [:] { didSet { pictureDidChange() } }
  private var minimumImages: [State: UIImage] = [:] { didSet { pictureDidChange() } }
  private var maximumImages: [State: UIImage] = [:] { didSet { pictureDidChange() } }

  /// The thumb's image that was set for a state, or else the normal one.
  open func thumbImage(for state: State) -> UIImage? { thumbImages[state] ?? thumbImages[.normal] }

  /// Sets the thumb's image of a state.
  open func setThumbImage(_ image: UIImage?, for state: State) {
    thumbImages[state] = image
  }

  /// The image of the left track that was set for a state, or else the normal one.
  open func minimumTrackImage(for state: State) -> UIImage? { minimumImages[state] ?? minimumImages[.normal] }

  /// Sets the image of the left track of a state.
  open func setMinimumTrackImage(_ image: UIImage?, for state: State) {
    minimumImages[state] = image
  }

  /// The image of the right track that was set for a state, or else the normal one.
  open func maximumTrackImage(for state: State) -> UIImage? { maximumImages[state] ?? maximumImages[.normal] }

  /// Sets the image of the right track of a state.
  open func setMaximumTrackImage(_ image: UIImage?, for state: State) {
    maximumImages[state] = image
  }

  /// Where the track is.
  open func trackRect(forBounds bounds: CGRect) -> CGRect { bounds.with(height: 4) }

  /// Where the thumb is for a value. A touch must land between its sides.
  open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
    let size = currentThumbImage?.size ?? CGSize(width: Self.thumbWidth, height: Self.thumbWidth)
    let share = range > 0 ? CGFloat(value - minimumValue) / range : 0
    return CGRect(
      x: rect.minX + share * max(rect.width - size.width, 1), y: rect.midY - size.height / 2, width: size.width,
      height: size.height)
  }

  /// Empty, since that image takes no room here.
  open func minimumValueImageRect(forBounds bounds: CGRect) -> CGRect { .zero }
  /// Empty, since that image takes no room here.
  open func maximumValueImageRect(forBounds bounds: CGRect) -> CGRect { .zero }

  /// Sets the value at once, and sends no action.
  open func setValue(_ value: Float, animated: Bool) {
    self.value = value
  }

  /// Kept in double precision, so that many small moves add up to their sum.
  private var exactValue: CGFloat = 0 { didSet { pictureDidChange() } }
  private var lastX: CGFloat = 0

  private var range: CGFloat { CGFloat(maximumValue - minimumValue) }
  private var thumbTravel: CGFloat {
    max(trackRect(forBounds: bounds).width - (currentThumbImage?.size.width ?? Self.thumbWidth), 1)
  }
  private var thumb: CGRect { thumbRect(forBounds: bounds, trackRect: trackRect(forBounds: bounds), value: value) }

  override var ownMarks: [Mark]? {
    let hasImages = !thumbImages.isEmpty || !minimumImages.isEmpty || !maximumImages.isEmpty
    guard
      hasImages || Self.isOfApp || minimumTrackTintColor ?? maximumTrackTintColor ?? thumbTintColor ?? ownTint != nil
    else { return nil }
    var right = trackRect(forBounds: bounds)
    let left = right.cut(.left, thumb.midX - right.minX)
    let part = { (image: UIImage?, rect: CGRect, color: UIColor) in
      image?.marks(in: rect, tint: color.color) ?? [.fill(.capsule(rect), color.color)]
    }
    return part(maximumTrackImage(for: state), right, maximumTrackTintColor ?? .systemFill)
      + part(minimumTrackImage(for: state), left, minimumTrackTintColor ?? tintColor)
      + part(currentThumbImage, thumb, thumbTintColor ?? .white)
      + (currentThumbImage == nil ? [.stroke(.capsule(thumb), .border, LineStyle())] : [])
  }
  /// How far along its track the thumb is, from 0 to 1.
  package final var share: CGFloat { range > 0 ? CGFloat(value - minimumValue) / range : 0 }

  override var naturalSize: CGSize? { CGSize(width: Self.noIntrinsicMetric, height: 30) }
  override var usualAlignmentInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 2, bottom: 1, right: 2) }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool {
    guard let swipe = recognizer as? UISwipeGestureRecognizer, abs(swipe.travel.x) > abs(swipe.travel.y) else {
      return false
    }
    // A touch that is still held back has not started the tracking, nor moved the thumb.
    return isTracking
      || swipe.attempt.fingers.contains {
        $0.delivery.progress == .waiting && isOnThumb(touchPoint(fromScreen: $0.landing.location))
      }
  }

  override func startTracking(_ touch: UITouch) -> Bool {
    let point = touch.location(in: self)
    lastX = point.x
    world.tracer.explain(isOnThumb(point) ? .plain(.controlSlider) : .control(.offThumb))
    return isOnThumb(point)
  }

  override func trackedTouchDidMove(_ touch: UITouch, with event: UIEvent?) {
    let (x, old) = (touch.location(in: self).x, value)
    let (least, most) = (CGFloat(minimumValue), CGFloat(maximumValue))
    exactValue = (exactValue.clamped(least, most) + (x - lastX) / thumbTravel * range).clamped(least, most)
    lastX = x
    if value != old, isContinuous { emitValueChange(with: event, because: .controlSlider) }
  }

  override func trackedTouchWillLift(with event: UIEvent?) {
    if !isContinuous { emitValueChange(with: event, because: .controlSlider) }
  }

  private func isOnThumb(_ point: CGPoint) -> Bool {
    abs(point.x - thumb.midX) <= thumb.width / 2 + 1e-4
  }
}
