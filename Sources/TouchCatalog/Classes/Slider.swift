import Foundation
import TouchKit

extension ClassDescriptor {
  package static let slider = ClassDescriptor(
    UISlider.self, parent: .control, size: CGSize(width: 220, height: 34), example: [("value", .number(0.5))],
    make: { UISlider() }, keys: [.number("value", \.value, .number(0...1))],
    look: { slider in
      Look { [share = slider.share, isHeld = slider.isHighlighted] pen in
        var track = pen.bounds.with(height: 5)
        let reach = UISlider.thumbWidth / 2 + share * (track.width - UISlider.thumbWidth)
        let thumb = Shape.circle(CGPoint(x: track.minX + reach, y: track.midY), radius: UISlider.thumbWidth / 2)
        pen.fill(.capsule(track), .track)
        pen.fill(.capsule(track.cut(.left, reach)), .accent)
        pen.fill(thumb, .white)
        pen.stroke(thumb, isHeld ? .accent : .border, width: isHeld ? 2 : 1)
      }
    })
}
