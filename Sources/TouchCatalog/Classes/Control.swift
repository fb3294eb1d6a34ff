import Foundation
import TouchKit
import TouchTrace

extension ClassDescriptor {
  package static let control = ClassDescriptor(
    UIControl.self, parent: .view, size: CGSize(width: 200, height: 44), make: { UIControl() },
    keys: [
      .flag("isEnabled", \.isEnabled, default: true).attribute("enabled"),
      .key("actions", .actions, default: "[]").ofScenesOnly.swift { control, value in
        value.actions.map { action in
          "\(control).addTarget(\(action.target.map(SwiftSpelling.name) ?? "nil"), action: #selector(\(SwiftSpelling.name(action.action))), for: .\(action.event.rawValue))"
        }
      },
      .reading("isHighlighted", .bool) { .bool($0.isHighlighted) },
      .key("overrides.beginTracking", .answer), .key("overrides.sendAction", .replacementAction),
    ],
    look: { Look(titleOf: $0, on: Color(0x5D55C9)) })

  package static let button = ClassDescriptor(
    UIButton.self, parent: .control, size: CGSize(width: 120, height: 44),
    example: [("text", .string("Button")), ("actions", .array([.object([("action", .string("tapped"))])]))],
    make: { UIButton() },
    keys: [.text.swift { ["\($0).setTitle(\(SwiftSpelling.literal($1) ?? "nil"), for: .normal)"] }],
    look: { Look(titleOf: $0, on: .accent) })

  /// Whether it is a control whose action is for a change of its value, and not for a tap.
  package var sendsValueChanged: Bool { isKind(of: .control) && ![.control, .button, .textField].contains(self) }
}

extension Look {
  @MainActor fileprivate init(titleOf control: UIControl, on background: Color) {
    let (caption, isHeld, isEmpty) = (control.caption, control.isHighlighted, control.subviews.isEmpty)
    let isClear = control.backgroundColor?.color.alpha == 0
    self.init(background: background, cornerRadius: 10) { pen in
      if isHeld { pen.fill(pen.outline, pen.surface.readableText.opacity(0.35)) }
      pen.title(caption ?? (isEmpty ? pen.name : nil), color: isClear ? .accent : nil)
    }
  }
}
