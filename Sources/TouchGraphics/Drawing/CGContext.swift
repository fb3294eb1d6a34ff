import Foundation
import TouchTrace

/// What `drawPath` does.
public enum CGPathDrawingMode: Int32, Sendable {
  /// Fills by the winding or the even-odd rule, draws a line, or both.
  case fill, eoFill, stroke, fillStroke, eoFillStroke
}

/// How drawing meets what is there.
public enum CGBlendMode: Sendable {
  /// Over it, or rubbing it out.
  case normal, clear
}

/// Records drawing, for the window to show. It has no pixels.
public final class CGContext {
  struct State {
    var transform = CGAffineTransform.identity
    var clips: [Shape] = []
    var fill = Color.black
    var stroke = Color.black
    var line = LineStyle()
    var alpha: CGFloat = 1
    var blendMode = CGBlendMode.normal
    var shadow: Shadow?
  }

  /// Those that UIKit's drawing goes to, the current one last. Drawing is done on the main thread only.
  package nonisolated(unsafe) static var stack: [CGContext] = []
  package static var current: CGContext? { stack.last }

  package let bounds: CGRect
  package let scale: CGFloat
  package private(set) var marks: [Mark] = []

  var state = State()
  /// With the transform applied.
  var outline = Outline()
  private var saved: [State] = []

  package init(bounds: CGRect, scale: CGFloat) {
    (self.bounds, self.scale) = (bounds, scale)
  }

  /// The transform that drawing goes through.
  public var ctm: CGAffineTransform { state.transform }
  /// A box around all that can be drawn on.
  public var boundingBoxOfClipPath: CGRect { bounds.applying(ctm.inverted()) }

  /// Keeps the colours, line style, transform and clip, for `restoreGState`.
  public func saveGState() {
    saved.append(state)
  }

  /// Goes back to what was last kept.
  public func restoreGState() {
    state = saved.popLast() ?? state
  }

  /// Puts a transform before the present one.
  public func concatenate(_ transform: CGAffineTransform) {
    state.transform = transform.concatenating(state.transform)
  }

  /// Moves the origin.
  public func translateBy(x: CGFloat, y: CGFloat) {
    concatenate(CGAffineTransform(translationX: x, y: y))
  }

  /// Stretches the axes.
  public func scaleBy(x: CGFloat, y: CGFloat) {
    concatenate(CGAffineTransform(scaleX: x, y: y))
  }

  /// Turns the axes.
  public func rotate(by angle: CGFloat) {
    concatenate(CGAffineTransform(rotationAngle: angle))
  }

  /// For later fills.
  public func setFillColor(_ color: CGColor) {
    state.fill = color.color
  }

  /// The same from parts.
  public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// The same for a grey.
  public func setFillColor(gray: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(gray: gray, alpha: alpha))
  }

  /// For later lines.
  public func setStrokeColor(_ color: CGColor) {
    state.stroke = color.color
  }

  /// The same from parts.
  public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// The same for a grey.
  public func setStrokeColor(gray: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(gray: gray, alpha: alpha))
  }

  /// For later lines.
  public func setLineWidth(_ width: CGFloat) {
    state.line.width = width
  }

  /// For later lines.
  public func setLineCap(_ cap: CGLineCap) {
    state.line.cap = cap
  }

  /// For later lines.
  public func setLineJoin(_ join: CGLineJoin) {
    state.line.join = join
  }

  /// For later lines. No lengths make them solid.
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    state.line = LineStyle(
      width: state.line.width, cap: state.line.cap, join: state.line.join, dash: lengths, phase: phase)
  }

  /// For all later drawing.
  public func setAlpha(_ alpha: CGFloat) {
    state.alpha = alpha
  }

  /// For later fills and lines.
  public func setBlendMode(_ mode: CGBlendMode) {
    state.blendMode = mode
  }

  /// For later fills. A nil colour turns it off.
  public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1.0 / 3)) {
    state.shadow = color.map { Shadow(color: $0.color, offset: offset, radius: blur / 2) }
  }

  /// Does nothing: edges are always smooth.
  public func setShouldAntialias(_ shouldAntialias: Bool) {

  }

  /// Does nothing: edges are always smooth.
  public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) {

  }

  /// Draws an image upside down, as Core Graphics does in a view.
  public func draw(_ image: CGImage, in rect: CGRect) {
    add(transformed: [
      .group(CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: 2 * rect.midY), image.marks(in: rect))
    ])
  }

  /// What has been drawn so far.
  public func makeImage() -> CGImage? {
    CGImage(marks(in: CGRect(origin: .zero, size: bounds.size)), size: bounds.size, scale: scale)
  }

  package var fillColor: Color { state.fill }

  /// Adds marks that are in the present coordinates.
  package func add(transformed new: [Mark]) {
    add(ctm.isIdentity ? new : [.group(ctm, new)])
  }

  /// Runs the work with this as the current context.
  package func asCurrent(_ work: () -> Void) {
    Self.stack.append(self)
    work()
    Self.stack.removeAll { $0 === self }
  }

  func add(_ new: [Mark]) {
    let faded = state.alpha < 1 ? [Mark.group(alpha: state.alpha, new)] : new
    marks += state.clips.reduce(faded) { [.group(clip: $1, $0)] }
  }

  func erase(_ area: Outline) {
    guard area != Outline(bounds) else {
      marks = []
      return
    }
    var rest = Outline(bounds.insetBy(dx: -1, dy: -1))
    rest.append(area)
    // Strokes of an eraser nest one level each, so beyond a depth that can be drawn they have no more effect.
    guard !marks.isEmpty, erasures < 200 else { return }
    erasures += 1
    marks = [.group(clip: .path(rest, isEvenOdd: true), marks)]
  }

  private var erasures = 0

  private func marks(in rect: CGRect) -> [Mark] {
    bounds.origin == rect.origin
      ? marks : [.group(CGAffineTransform(translationX: -bounds.minX, y: -bounds.minY), marks)]
  }
}
