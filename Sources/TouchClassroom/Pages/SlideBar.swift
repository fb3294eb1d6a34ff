import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchScenes
import TouchTrace

/// What a teacher can do on a slide besides turning the page: switch the exhibit, and ask "what if".
@MainActor struct SlideBar {
  private static let switchHeight: CGFloat = 40

  unowned let presenter: Presenter

  private var slide: Slide { presenter.slide }

  func show(on canvas: Canvas, in frame: CGRect) {
    let (slide, say) = (slide, canvas.say)
    canvas.region("bar", frame) {
      var row = frame
      let tabs = presenter.exhibitChoices.map { choice in
        Button(choice.title[canvas.language], isOn: choice == slide.exhibit.tab && !slide.showsIllustration) {
          slide.chosenExhibit =
            choice == slide.beat.exhibit.tab && slide.beat.stages.isEmpty && slide.page != .question ? nil : choice
        }
      }
      let canVary = slide.beat.script != nil || slide.ownTouch != nil
      let whatIf = Button(say("What if…", "假如……"), isOn: slide.search != nil, isEnabled: canVary) {
        slide.toggleWhatIf()
      }
      let canGoBack = slide.isImprovised || (slide.page == .answer && slide.isOutdated)
      let others = [whatIf] + (canGoBack ? [Button(say("R: back", "R：还原")) { presenter.goBack() }] : [])
      let menu = Button.menu(slide.exhibit.title[canvas.language]) { tabs }
      let shown = canvas.width(of: tabs + others) + 30 <= row.width ? tabs : [menu]
      for (group, gap) in [(shown, 14.0), (others, 10)] {
        for button in group where canvas.width(of: button) <= row.width {
          canvas.button(button, in: row.cut(.left, canvas.width(of: button), gap: 4))
        }
        row.cut(.left, gap)
      }
      let wordings = ["Page Down" + say(": ", "：") + next[canvas.language], next[canvas.language] + " →", "→"]
      guard let hint = wordings.first(where: { canvas.width(of: $0, .slideNote) <= row.width }) else { return }
      let box = row.cut(.right, canvas.width(of: hint, .slideNote))
      canvas.text(hint, in: box, .slideNote, canvas.theme.muted)
      canvas.hotspot(box, .button { presenter.turnPage(by: 1) }, label: "Page Down")
    }
  }

  private var next: Phrase {
    if let own = slide.ownTouch {
      return slide.session.selectedCall != nil
        ? Phrase(en: "next step", zh: "下一步")
        : own.isSteppedThrough ? Phrase(en: "the lesson", zh: "回到课程") : Phrase(en: "step through", zh: "逐步看")
    }
    return switch slide.page(after: 1) {
    case .gesture: Phrase(en: "the gesture", zh: "播放手势")
    case .call, .box: Phrase(en: "next step", zh: "下一步")
    case .answer: Phrase(en: "the answer", zh: "答案")
    case _ where presenter.beat + 1 < presenter.lesson.beats.count: Phrase(en: "next question", zh: "下一问")
    case _ where presenter.hasRecap: Phrase(en: "the recap", zh: "本章小结")
    case _ where presenter.lessonIndex + 1 < presenter.course.lessons.count: Phrase(en: "next lesson", zh: "下一课")
    default: Phrase(en: "the end", zh: "结束")
    }
  }

  /// Cuts a card of switches off the bottom of an area.
  func showSwitches(on canvas: Canvas, from area: inout CGRect) {
    let (slide, theme, switches) = (slide, canvas.theme, slide.switches)
    let font = { (item: Variation) in item.isCode ? Font.slideCode : .slideNote }
    let width = { (item: Variation) in canvas.width(of: item.title[canvas.language].printable, font(item)) + 92 }
    let room = area.width - 16
    let rows = switches.indices.reduce(into: [[Int]]()) { rows, index in
      let fits = rows.last.map { ($0 + [index]).map { width(switches[$0]) }.reduce(0, +) <= room } ?? false
      if fits { rows[rows.count - 1].append(index) } else { rows.append([index]) }
    }
    let frame = area.cut(.bottom, min(CGFloat(max(rows.count, 1)) * Self.switchHeight + 12, area.height), gap: 10)
    canvas.panel("what if", frame) { _ in
      var inside = frame.inset(8, 6)
      if switches.isEmpty {
        let note =
          slide.search?.isFinished == true
          ? canvas.say("No simple switch changes this. Touch the phone, and ask again.", "没有哪个简单的开关会改变结果。请触摸手机后再试。")
          : canvas.say("Trying changes…", "正在尝试各种改动……")
        canvas.paragraph(note, in: &inside, .slideNote, theme.muted)
      }
      for row in rows where inside.height >= Self.switchHeight - 0.5 {
        var line = inside.cut(.top, Self.switchHeight)
        for index in row {
          let (item, isOn) = (switches[index], slide.variations.contains(switches[index]))
          var box = line.cut(.left, min(width(item), line.width)).inset(2, 2)
          canvas.row(box, label: item.title[canvas.language], isChosen: isOn) { slide.toggle(item) }
          box.cut(.left, 8)
          canvas.text(String(index + 1), in: box.cut(.left, 14, gap: 4), .slideNote, theme.muted)
          let track = box.cut(.left, 42, gap: 8).with(height: 24)
          canvas.fill(.capsule(track), isOn ? theme.green : theme.line)
          canvas.fill(.circle(CGPoint(x: isOn ? track.maxX - 12 : track.minX + 12, y: track.midY), radius: 9.5), .white)
          canvas.text(item.title[canvas.language], in: box, font(item))
        }
      }
    }
  }
}
