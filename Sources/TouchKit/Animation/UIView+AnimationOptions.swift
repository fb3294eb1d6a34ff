import Foundation

extension UIView {
  /// The options of `UIView.animate`.
  public struct AnimationOptions: OptionSet, Hashable, Sendable {
    /// The bits, which are UIKit's.
    public let rawValue: UInt

    /// A set from its bits.
    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    /// Lets touches through while it runs. They go by the model frame.
    public static let allowUserInteraction = AnimationOptions(rawValue: 1 << 1)
    /// Where it replaces another animation, starts from what is drawn.
    public static let beginFromCurrentState = AnimationOptions(rawValue: 1 << 2)
    /// Repeats for ever.
    public static let `repeat` = AnimationOptions(rawValue: 1 << 3)
    /// Follows each run with one backwards.
    public static let autoreverse = AnimationOptions(rawValue: 1 << 4)
    /// Keeps its own duration inside another block.
    public static let overrideInheritedDuration = AnimationOptions(rawValue: 1 << 5)
    /// Keeps its own curve inside another block.
    public static let overrideInheritedCurve = AnimationOptions(rawValue: 1 << 6)
    /// Lays out subviews inside the block, so that they animate too.
    public static let layoutSubviews = AnimationOptions(rawValue: 1 << 0)
    /// Animates the changes in a transition's block, which are otherwise made at once.
    public static let allowAnimatedContent = AnimationOptions(rawValue: 1 << 7)
    /// Has a transition between two views hide and show them, in place of removing and adding them.
    public static let showHideTransitionViews = AnimationOptions(rawValue: 1 << 8)
    /// Slow at both ends, which is the default.
    public static let curveEaseInOut: AnimationOptions = []
    /// Slow at the start.
    public static let curveEaseIn = AnimationOptions(rawValue: 1 << 16)
    /// Slow at the end.
    public static let curveEaseOut = AnimationOptions(rawValue: 2 << 16)
    /// At an even speed.
    public static let curveLinear = AnimationOptions(rawValue: 3 << 16)
    /// A look for a transition. It is not drawn here.
    public static let transitionFlipFromLeft = AnimationOptions(rawValue: 1 << 20)
    /// A look for a transition. It is not drawn here.
    public static let transitionFlipFromRight = AnimationOptions(rawValue: 2 << 20)
    /// A look for a transition. It is not drawn here.
    public static let transitionCurlUp = AnimationOptions(rawValue: 3 << 20)
    /// A look for a transition. It is not drawn here.
    public static let transitionCurlDown = AnimationOptions(rawValue: 4 << 20)
    /// A look for a transition. It is not drawn here.
    public static let transitionCrossDissolve = AnimationOptions(rawValue: 5 << 20)
    /// A look for a transition. It is not drawn here.
    public static let transitionFlipFromTop = AnimationOptions(rawValue: 6 << 20)
    /// A look for a transition. It is not drawn here.
    public static let transitionFlipFromBottom = AnimationOptions(rawValue: 7 << 20)

    var curve: TimingCurve { (AnimationCurve(rawValue: Int(rawValue >> 16 & 3)) ?? .easeInOut).timing }
  }

  /// The options of `UIView.animateKeyframes`. A curve's bits, from `AnimationOptions`, count too.
  public struct KeyframeAnimationOptions: OptionSet, Hashable, Sendable {
    /// The bits, which are UIKit's.
    public let rawValue: UInt

    /// A set from its bits.
    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    /// As for `UIView.animate`.
    public static let layoutSubviews = Self(rawValue: 1 << 0)
    /// As for `UIView.animate`.
    public static let allowUserInteraction = Self(rawValue: 1 << 1)
    /// As for `UIView.animate`.
    public static let beginFromCurrentState = Self(rawValue: 1 << 2)
    /// As for `UIView.animate`.
    public static let `repeat` = Self(rawValue: 1 << 3)
    /// As for `UIView.animate`.
    public static let autoreverse = Self(rawValue: 1 << 4)
    /// As for `UIView.animate`.
    public static let overrideInheritedDuration = Self(rawValue: 1 << 5)
    /// Each move is linear, which is the default.
    public static let calculationModeLinear: KeyframeAnimationOptions = []
  }

  /// The four stock curves.
  public enum AnimationCurve: Int, Sendable {
    /// Slow at both ends, at the start, at the end, or nowhere.
    case easeInOut, easeIn, easeOut, linear

    var timing: TimingCurve { [.easeInOut, .easeIn, .easeOut, .linear][rawValue] }
  }
}
