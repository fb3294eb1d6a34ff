import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// A rule's text and its grade.
struct RuleDialog: Dialog {
  let rule: Rule
  let size = CGSize(width: 600, height: 340)
  var title: Phrase { Phrase(verbatim: rule.rawValue) }

  func show(on canvas: Canvas, in frame: CGRect) {
    let (theme, language) = (canvas.theme, canvas.language)
    var area = frame
    var disclaimer = area.cut(.bottom, 2 * Font.small.lineHeight)
    var grade = area.cut(.bottom, 30, gap: 4)
    canvas.paragraph(rule.entry.statement[language], in: &area, Font(.regular, 15), gap: 10)
    if let choice = rule.entry.choice {
      canvas.paragraph(canvas.say("Our choice: ", "我们的选择：") + choice[language], in: &area, .body, theme.muted)
    }
    canvas.pill(rule.grade.name[language], theme.color(of: rule.grade), from: .left, of: &grade)
    canvas.text(rule.grade.meaning[language], in: grade, .label)
    canvas.paragraph(Evidence.disclaimer[language], in: &disclaimer, .small, theme.muted)
  }
}
