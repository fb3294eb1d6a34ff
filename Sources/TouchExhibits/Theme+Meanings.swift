import Foundation
import TouchCanvas
import TouchGraphics
import TouchStudy
import TouchTrace

extension Theme {
  package func color(of grade: Grade) -> Color {
    switch grade {
    case .measured: green
    case .documented: blue
    case .reported: amber
    case .assumed: red
    }
  }

  func color(of call: Call) -> Color {
    switch call.member {
    case .touchesCancelled, .withheld, .touchCancel, .touchUpOutside, .landed, .ignored: red
    case .state: color(of: call.output.state)
    case .action, .handler, .didSelect, .touchUpInside, .valueChanged: green
    case .beganHeld, .endedHeld, .waits: amber
    case _ where call.subject.kind == .recognizer: purple
    case .touchesBegan, .touchesMoved, .touchesEnded: blue
    default: text
    }
  }

  package func color(of state: RecognizerState?) -> Color {
    switch state {
    case .began, .changed, .ended: green
    case .failed: muted
    case .cancelled: red
    default: amber
    }
  }
}

extension Canvas {
  /// A rule's id and its grade, which show the rule's text when clicked.
  package func citation(of rule: Rule, from edge: CGRectEdge, of row: inout CGRect, open: @escaping Action) {
    let grade = rule.grade.name[language]
    let frame = row.cut(
      edge, min(width(of: rule.rawValue, .smallCode) + width(of: grade, .tag) + 26, row.width), gap: 10)
    var rest = frame
    pill(grade, theme.color(of: rule.grade), from: .right, of: &rest)
    text(rule.rawValue, in: rest, .smallCode, isHovered(frame) ? theme.text : theme.muted)
    hotspot(frame, .button(open), label: rule.rawValue)
  }
}

extension Theme {
  /// How a list of lessons shows progress. Nil for a lesson that has not been begun.
  package func note(on tally: StudyProgress.Tally) -> (text: String, color: Color)? {
    tally.answered == 0 ? nil : ("\(tally.right)/\(tally.total)", tally.right == tally.total ? green : amber)
  }
}
