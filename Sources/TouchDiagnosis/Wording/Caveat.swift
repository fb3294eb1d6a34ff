import Foundation
import TouchTrace

/// What is less than well with a tap that does arrive.
enum Caution {
  static func late(_ view: ObjectID) -> Phrase { Phrase(en: "\(view) gets the tap late.", zh: "\(view) 收到点按会有延迟。") }

  static func slips(_ view: ObjectID, by distance: CGFloat, to recognizer: ObjectID) -> Phrase {
    let points = Double(distance).trimmed()
    return Phrase(
      en: "If the finger slips by \(points) pt, \(recognizer) begins and \(view) loses the tap.",
      zh: "手指滑动 \(points) pt，\(recognizer) 就会开始，\(view) 随之失去点按。")
  }
}

/// What an imported file cannot tell.
enum Caveat {
  case customClass(String, id: ObjectID)
  case hasRecognizers(ObjectID)
  case hasDelegate(ObjectID)
  case isAnimating(ObjectID)
  case designFrames, actionsUnknown, actionsInCode, enabledUnknown, recognizersElsewhere, overridesUnknown,
    animationsUnknown, otherWindows

  var sentence: Phrase {
    switch self {
    case .customClass(let name, let id):
      Phrase(
        en: "The class of \(id), \(name), may do its own hit-testing. The answer is what a plain view would do.",
        zh: "\(id) 是 \(name)，它可能有自己的命中测试。这里按普通视图推断。")
    case .hasRecognizers(let id):
      Phrase(
        en: "\(id) has recognizers, of a kind that a dump does not show. One may cancel the touch.",
        zh: "\(id) 上有识别器，但转储不显示其类型。它们可能取消触摸。")
    case .hasDelegate(let id):
      Phrase(en: "\(id) has a delegate, whose answers are in code.", zh: "\(id) 有代理，其返回值写在代码里。")
    case .isAnimating(let id):
      Phrase(
        en: "\(id) was animating, so it may be drawn elsewhere and may swallow touches.",
        zh: "\(id) 当时正在动画，可能画在别处，也可能吞掉触摸。")
    case .designFrames:
      Phrase(
        en:
          "The frames come from the file's constraints, on one screen and with the canvas's texts. Code and other texts may give others.",
        zh: "这些 frame 由文件中的约束算出，只针对一种屏幕和画布上的文字。代码或别的文字可能给出不同的值。")
    case .actionsUnknown:
      Phrase(en: "A dump does not show a control's targets and actions.", zh: "转储不显示控件的 target 和 action。")
    case .actionsInCode:
      Phrase(
        en: "Code may add or remove actions, and the file does not show who handles one with a nil target.",
        zh: "代码可能增删 action，文件也看不出 nil target 的 action 由谁处理。")
    case .enabledUnknown: Phrase(en: "The control may be disabled when the app runs.", zh: "应用运行时该控件可能是禁用的。")
    case .recognizersElsewhere:
      Phrase(
        en: "A recognizer that code has put on it or an ancestor may cancel the touch.", zh: "代码加在它或祖先上的识别器可能取消触摸。")
    case .overridesUnknown:
      Phrase(
        en: "An override of hitTest or point(inside:), or a view outside this file, may take the touch.",
        zh: "hitTest 或 point(inside:) 的重写，或本文件之外的视图，可能拿走触摸。")
    case .animationsUnknown:
      Phrase(en: "An animation of it or an ancestor may swallow the touch.", zh: "它或祖先的动画可能吞掉触摸。")
    case .otherWindows: Phrase(en: "Another window may be in front.", zh: "前面可能还有别的窗口。")
    }
  }
}
