import Foundation
import TouchGraphics
import TouchTrace

/// How UIKit's own views are drawn.
extension Look {
  static let alertTitle = Font(.bold, 17)
  static let alertNote = Font(.regular, 13)
  private static let systemRed = Color(0xD92D20)

  static let grabber = Look { pen in
    pen.fill(.capsule(CGRect(x: pen.bounds.midX - 18, y: -9, width: 36, height: 5)), .white)
  }

  /// - Parameter lineAt: The edge that meets the content.
  static func barBackground(_ color: Color?, lineAt edge: CGRectEdge) -> Look {
    Look { pen in
      var area = pen.bounds
      pen.fill(.rect(area), color ?? Color(0xFBFBFD, alpha: 0.94))
      if color?.alpha != 0 { pen.fill(.rect(area.cut(edge, 0.7)), .border) }
    }
  }

  static func barTitle(_ title: Phrase?, margin: CGFloat) -> Look {
    Look { pen in
      if let title { pen.text(title, in: pen.bounds.inset(margin, 0), Font(.bold, 17), .ink, .center) }
    }
  }

  static func barButton(_ title: Phrase?, isBack: Bool, isHeld: Bool) -> Look {
    Look { pen in
      let (color, box) = (Color.accent.opacity(isHeld ? 0.35 : 1), pen.bounds)
      guard isBack else { return pen.title(title ?? pen.name, color: color) }
      let tip = CGPoint(x: box.minX + 9, y: box.midY)
      pen.stroke(.line([tip + CGPoint(x: 9, y: -9), tip, tip + CGPoint(x: 9, y: 9)]), color, width: 2.6)
      pen.text(
        Phrase(en: "Back", zh: "返回"), in: CGRect(x: box.minX + 23, y: box.minY, width: 70, height: box.height),
        Font(.regular, 17), color, .left)
    }
  }

  static func tab(_ title: Phrase?, isSelected: Bool, isLow: Bool) -> Look {
    Look { pen in
      let color = isSelected ? Color.accent : .faintInk
      var area = pen.bounds
      let icon = Shape.rect(CGRect(center: CGPoint(x: area.midX, y: area.minY + 14), width: 18, height: 18), radius: 5)
      if !isLow {
        if isSelected { pen.fill(icon, color) } else { pen.stroke(icon, color, width: 1.6) }
        area.cut(.top, 24)
      }
      if let title { pen.text(title, in: area.cut(.top, isLow ? 30 : 24), Font(.medium, 12), color, .center) }
    }
  }

  static func alertHeader(_ title: Phrase?, height: CGFloat, _ note: Phrase?) -> Look {
    Look { pen in
      var area = pen.bounds.inset(16, 18)
      pen.paragraph(title, in: area.cut(.top, height), alertTitle, .ink, .center)
      pen.paragraph(note, in: area, alertNote, .ink, .center)
    }
  }

  static func alertButton(_ title: Phrase?, style: UIAlertAction.Style, isHeld: Bool) -> Look {
    Look { pen in
      if isHeld { pen.fill(pen.outline, Color.ink.opacity(0.1)) }
      pen.stroke(pen.outline, .border, width: 0.5)
      pen.text(
        title ?? pen.name, in: pen.bounds.inset(6, 0), Font(style == .cancel ? .bold : .regular, 17),
        style == .destructive ? systemRed : .accent, .center)
    }
  }

  static func swipeButton(_ title: Phrase?, isHeld: Bool) -> Look {
    Look { pen in
      if isHeld { pen.fill(pen.outline, Color.ink.opacity(0.2)) }
      pen.title(title ?? pen.name, color: .white)
    }
  }
}
