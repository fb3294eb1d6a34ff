import Foundation
import TouchTrace

/// A picture: a PNG file, a drawing, or a placeholder that has only a size. Its pixels cannot be read.
public final class UIImage: NSObject, Sendable {
  /// Whether it is drawn in its own colours or in the tint.
  public enum RenderingMode: Int, Sendable {
    /// A symbol takes the tint unless it is told otherwise.
    case automatic, alwaysOriginal, alwaysTemplate
  }

  /// Pixels to a point.
  public let scale: CGFloat
  /// Whether it is drawn in its own colours or in the tint.
  public let renderingMode: RenderingMode

  private let picture: CGImage

  init(_ picture: CGImage, scale: CGFloat, mode: RenderingMode = .automatic) {
    (self.picture, self.scale, renderingMode) = (picture, scale, mode)
  }

  /// An image of no size.
  public override convenience init() {
    self.init(CGImage([], size: .zero, scale: 1), scale: 1)
  }

  /// The same picture.
  public convenience init(cgImage: CGImage) {
    self.init(cgImage, scale: 1)
  }

  /// A placeholder of 20 by 20 points, whatever the name.
  public convenience init?(systemName name: String) {
    self.init(Self.placeholder(side: 20), scale: 1, mode: .alwaysTemplate)
  }

  /// The PNG file or image set of that name under the caller's `iOS` folder, or else beside the caller's file. If there
  /// is none, a placeholder of 24 by 24 points.
  public convenience init?(
    named name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil,
    file: String = #filePath
  ) {
    self.init(imageLiteralResourceName: name, file: file)
  }

  /// The same.
  public convenience init(imageLiteralResourceName name: String, file: String = #filePath) {
    let found = ImageFolder.image(named: name, near: file)
    self.init(
      found.map { Self.picture(of: $0.file, scale: $0.scale) } ?? Self.placeholder(side: 24), scale: found?.scale ?? 1)
  }

  /// Nil unless the data is a PNG.
  public convenience init?(data: Data, scale: CGFloat = 1) {
    guard let file = ImageFile(Array(data)), scale > 0 else { return nil }
    self.init(Self.picture(of: file, scale: scale), scale: scale)
  }

  /// A placeholder for that symbol.
  public static var checkmark: UIImage { UIImage(placeholder(side: 20), scale: 1, mode: .alwaysTemplate) }
  /// A placeholder for that symbol.
  public static var add: UIImage { UIImage(placeholder(side: 20), scale: 1, mode: .alwaysTemplate) }
  /// A placeholder for that symbol.
  public static var remove: UIImage { UIImage(placeholder(side: 20), scale: 1, mode: .alwaysTemplate) }

  /// In points.
  public var size: CGSize { picture.size }
  /// The picture, as a layer takes it.
  public var cgImage: CGImage? { picture }

  /// The same picture, drawn in another way.
  public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
    UIImage(picture, scale: scale, mode: renderingMode)
  }

  /// The same shape in one colour.
  public func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic) -> UIImage {
    UIImage(
      CGImage(picture.marks.map { $0.tinted(color.color) }, size: size, scale: scale), scale: scale, mode: renderingMode
    )
  }

  /// Itself. It is stretched evenly, caps and all.
  public func resizableImage(withCapInsets capInsets: UIEdgeInsets) -> UIImage { self }

  /// Draws it in the current context, stretched over a rectangle.
  public func draw(in rect: CGRect, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
    guard let context = CGContext.current else { return }
    let marks = marks(in: rect, tint: context.fillColor)
    context.add(transformed: alpha < 1 ? [.group(alpha: alpha, marks)] : marks)
  }

  /// The same at its own size.
  public func draw(at point: CGPoint) {
    draw(in: CGRect(origin: point, size: size))
  }

  func marks(in rect: CGRect, tint: Color) -> [Mark] {
    renderingMode == .alwaysTemplate ? picture.marks(in: rect).map { $0.tinted(tint) } : picture.marks(in: rect)
  }

  private static func picture(of file: ImageFile, scale: CGFloat) -> CGImage {
    let size = CGSize(width: file.pixels.width / scale, height: file.pixels.height / scale)
    return CGImage([.image(file, CGRect(origin: .zero, size: size), nil)], size: size, scale: scale)
  }

  private static func placeholder(side: CGFloat) -> CGImage {
    let (box, grey) = (CGRect(x: 0, y: 0, width: side, height: side), Color(0x8E8E93))
    let hills = [(0.15, 0.8), (0.4, 0.4), (0.58, 0.65), (0.7, 0.52), (0.85, 0.8)].map {
      CGPoint(x: $0 * side, y: $1 * side)
    }
    return CGImage(
      [.fill(.rect(box, radius: side / 6), grey.opacity(0.25)), .fill(.polygon(hills), grey)], size: box.size, scale: 1)
  }
}
