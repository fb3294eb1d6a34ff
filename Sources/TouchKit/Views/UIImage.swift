import Foundation
import TouchGraphics
import TouchTrace

/// Stands for a picture. It has a size and no pixels.
public final class UIImage: NSObject, Sendable {
  /// In points.
  public let size: CGSize

  /// An image of no size.
  public override init() { size = .zero }

  /// A placeholder of 20 by 20 points, whatever the name.
  public init?(systemName name: String) { size = CGSize(width: 20, height: 20) }

  /// A placeholder of 24 by 24 points, whatever the name.
  public init?(named name: String) { size = CGSize(width: 24, height: 24) }
}
