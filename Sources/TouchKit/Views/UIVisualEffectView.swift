import Foundation
import TouchTrace

/// A blur or the like.
@preconcurrency @MainActor open class UIVisualEffect: NSObject {}

/// A blur. It is drawn as a veil, with what is behind it still sharp.
open class UIBlurEffect: UIVisualEffect {
  /// How light it is.
  public enum Style: Int, Sendable {
    /// All but `dark` are drawn white.
    case extraLight, light, dark, regular, prominent, systemUltraThinMaterial, systemThinMaterial, systemMaterial,
      systemThickMaterial, systemChromeMaterial
  }

  fileprivate let color: Color

  /// A blur of a style.
  public init(style: Style) {
    color = (style == .dark ? Color.black : .white).opacity(0.7)
  }
}

/// A view that shows an effect behind its content view. Both take touches like any view.
open class UIVisualEffectView: UIView {
  /// What it shows.
  open var effect: UIVisualEffect? { didSet { pictureDidChange() } }
  /// Where its subviews belong.
  public let contentView = UIView()

  /// One of no size.
  public init(effect: UIVisualEffect?) {
    self.effect = effect
    super.init(frame: .zero)
    fill(with: contentView)
  }

  /// One with no effect.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    fill(with: contentView)
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  override var ownMarks: [Mark]? { (effect as? UIBlurEffect).map { [.fill(.rect(bounds), $0.color)] } ?? [] }
}
