import Foundation
import TouchKit
import TouchTrace

extension ClassDescriptor {
  package static let toggle = ClassDescriptor(
    UISwitch.self, parent: .control, size: CGSize(width: 51, height: 31),
    make: {
      // Like any view of a scene, it has no size until it is given a frame.
      let toggle = UISwitch()
      toggle.frame = .zero
      return toggle
    },
    keys: [.flag("isOn", \.isOn).attribute("on")],
    look: { toggle in
      let (track, knob) = (toggle.onTintColor?.color ?? Color(0x30B85A), toggle.thumbTintColor?.color ?? .white)
      return Look { [isOn = toggle.isOn, isHeld = toggle.isHighlighted, flipTime = toggle.flipTime] pen in
        let bounds = pen.bounds
        let progress = flipTime.map { ((pen.time - $0).seconds / 0.2).clamped(0, 1) } ?? 1
        let share = isOn ? progress : 1 - progress
        pen.fill(.capsule(bounds), track.opacity(share).over(.track))
        let height = max(bounds.height - 4, 0)
        let width = min(height + (isHeld ? 6 : 0), bounds.width)
        let x = bounds.minX + 2 + (bounds.width - 4 - width) * share
        pen.fill(.capsule(CGRect(x: x, y: bounds.minY + 2, width: width, height: height)), knob)
      }
    })
}
