import Foundation
import TouchCatalog
import TouchGraphics
import TouchTrace

/// The exact gestures of the buttons under the stage.
enum ExactGesture: CaseIterable {
  case tap, doubleTap, hold, drag, pinch, rotate, swipe, flick, edgePan, shake, remoteControl, press, interrupt

  var title: Phrase {
    switch self {
    case .tap: Phrase(en: "Tap", zh: "点按")
    case .doubleTap: Phrase(en: "Double tap", zh: "双击")
    case .hold: Phrase(en: "Hold", zh: "长按")
    case .drag: Phrase(en: "Drag", zh: "拖动")
    case .pinch: Phrase(en: "Pinch", zh: "捏合")
    case .rotate: Phrase(en: "Rotate", zh: "旋转")
    case .swipe: Phrase(en: "Swipe right", zh: "向右轻扫")
    case .flick: Phrase(en: "Flick up", zh: "向上甩动")
    case .edgePan: Phrase(en: "Drag from the left edge", zh: "从左边缘拖入")
    case .shake: Phrase(en: "Shake", zh: "摇一摇")
    case .remoteControl: Phrase(en: "Remote control: play", zh: "远程控制：播放")
    case .press: Phrase(en: "Press: select", zh: "按键：select")
    case .interrupt: Phrase(en: "Interruption (a call)", zh: "系统中断（来电）")
    }
  }

  func step(at point: CGPoint) -> Step.Action {
    let place = Place.point(point)
    return switch self {
    case .tap: .tap(place)
    case .doubleTap: .tap(place, count: 2)
    case .hold: .tap(place, hold: 0.8)
    case .drag: .drag(place, by: CGPoint(x: 0, y: -120), duration: 0.6, rest: 0.15)
    case .pinch: .pinch(place, from: 80, to: 132, duration: 0.5)
    case .rotate: .rotate(place, span: 80, duration: 0.5)
    case .swipe: .drag(place, by: CGPoint(x: 120, y: 0), duration: 0.15)
    case .flick: .drag(place, by: CGPoint(x: 0, y: -180), duration: 0.15)
    case .edgePan: .drag(.point(CGPoint(x: 4, y: point.y)), by: CGPoint(x: 160, y: 0), duration: 0.5)
    case .shake: .shake
    case .remoteControl: .remoteControl("play")
    case .press: .press("select")
    case .interrupt: .interrupt
    }
  }
}
