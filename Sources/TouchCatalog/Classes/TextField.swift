import Foundation
import TouchKit

extension ClassDescriptor {
  package static let textField = ClassDescriptor(
    UITextField.self, parent: .control, size: CGSize(width: 200, height: 44), make: { UITextField() }, keys: [.text],
    look: { field in
      Look(background: .white, cornerRadius: 10) { [caption = field.caption, isEditing = field.isEditing] pen in
        pen.stroke(pen.outline, isEditing ? .accent : .border, width: isEditing ? 2 : 1)
        let box = pen.bounds.inset(12, 0)
        let width = pen.text(caption ?? pen.name, in: box, Font(.regular, 17), caption == nil ? .faintInk : .ink, .left)
        if isEditing {
          pen.fill(.rect(CGRect(x: box.minX + width + 2, y: box.midY - 11, width: 2, height: 22)), .accent)
        }
      }
    })
}
