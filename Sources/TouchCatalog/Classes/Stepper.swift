import Foundation
import TouchKit
import TouchTrace

extension ClassDescriptor {
  package static let stepper = ClassDescriptor(
    UIStepper.self, parent: .control, size: CGSize(width: 94, height: 32), make: { UIStepper() },
    keys: [
      .number("minimumValue", \.minimumValue).attribute("minimumValue"),
      .number("maximumValue", \.maximumValue, default: 100).attribute("maximumValue"),
      .number("stepValue", \.stepValue, .number(0.001...Limits.magnitude), default: 1).attribute("stepValue"),
      .number("value", \.value).attribute("value"),
      .flag("autorepeat", \.autorepeat, default: true).attribute("autorepeat"),
    ],
    look: { stepper in
      let halves = [("−", stepper.value > stepper.minimumValue), ("+", stepper.value < stepper.maximumValue)]
      return Look(background: Color(0xE4E6EC), cornerRadius: 8) { [isHeld = stepper.isHighlighted] pen in
        if isHeld { pen.fill(pen.outline, Color.ink.opacity(0.08)) }
        pen.fill(.rect(CGRect(center: pen.bounds.middle, width: 1, height: pen.bounds.height * 0.55)), .border)
        var row = pen.bounds
        for (sign, canStep) in halves {
          pen.text(
            Phrase(verbatim: sign), in: row.cut(.left, pen.bounds.width / 2), Font(.regular, 22),
            canStep ? .ink : .border, .center)
        }
      }
    })
}
