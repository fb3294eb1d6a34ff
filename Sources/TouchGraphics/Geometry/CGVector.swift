import Foundation

/// A length of time in seconds.
public typealias CFTimeInterval = TimeInterval

/// An offset or a direction.
public struct CGVector: Hashable, Sendable {
  /// To the right.
  public var dx: CGFloat
  /// Downwards.
  public var dy: CGFloat

  /// No offset.
  public static let zero = CGVector(dx: 0, dy: 0)

  /// An offset from its two parts.
  public init(dx: CGFloat, dy: CGFloat) {
    (self.dx, self.dy) = (dx, dy)
  }

  /// An offset from two `Double`s.
  @_disfavoredOverload public init(dx: Double, dy: Double) {
    self.init(dx: CGFloat(dx), dy: CGFloat(dy))
  }

  /// An offset from two whole numbers.
  @_disfavoredOverload public init(dx: Int, dy: Int) {
    self.init(dx: CGFloat(dx), dy: CGFloat(dy))
  }

  /// No offset.
  public init() {
    self = .zero
  }
}

extension CGPoint {
  /// The same as `==`.
  public func equalTo(_ point2: CGPoint) -> Bool { self == point2 }
}

extension CGRect {
  /// The same as `==`.
  public func equalTo(_ rect2: CGRect) -> Bool { self == rect2 }
}

extension CGSize {
  /// The same as `==`.
  public func equalTo(_ size2: CGSize) -> Bool { self == size2 }
}
