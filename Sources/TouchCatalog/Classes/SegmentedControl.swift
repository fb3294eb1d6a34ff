import Foundation
import TouchKit
import TouchTrace

extension ClassDescriptor {
  package static let segmentedControl = ClassDescriptor(
    UISegmentedControl.self, parent: .control, size: CGSize(width: 220, height: 34),
    example: [("segments", .strings(["A", "B", "C"]))], make: { UISegmentedControl() },
    keys: [
      // The segments come first, since UIKit cannot select one that is not there yet.

      .key("segments", .texts, default: "[]", get: { .strings($0.titles.map(\.en)) }, set: { $0.titles = $1.texts })
        .swift { control, value in
          value.texts.enumerated().map {
            "\(control).insertSegment(withTitle: \(SwiftSpelling.string($1.en)), at: \($0), animated: false)"
          }
        },
      .integer("value", \.selectedSegmentIndex, in: -1...1000, default: -1).swift(path: "selectedSegmentIndex")
        .attribute("selectedSegmentIndex"),
    ],
    look: { control in
      let (titles, selected, isHeld) = (control.titles, control.selectedSegmentIndex, control.isHighlighted)
      return Look(background: Color(0xE4E6EC), cornerRadius: 10) { pen in
        if isHeld { pen.fill(pen.outline, Color.ink.opacity(0.08)) }
        var row = pen.bounds
        for (index, title) in titles.enumerated() {
          let box = row.cut(.left, pen.bounds.width / CGFloat(titles.count))
          if index == selected { pen.fill(.rect(box.inset(2, 2), radius: 8), .white) }
          pen.text(title, in: box.inset(3, 0), Font(index == selected ? .bold : .regular, 15), .ink, .center)
        }
      }
    })
}
