import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchGraphics
import TouchTrace

/// Everything that a button, a menu or a key can do.
enum Command: Equatable {
  case setMode(Mode)
  case toggleOverlay(Overlay)
  case showSidebar(SidebarTab?)
  /// By its animation's id. Nil shows the timeline.
  case showSweep(String?)
  case showCode(Bool)
  case toggleTheme, toggleLanguage
  case changeTextSize(steps: Int)
  case openMenu(MenuKind)
  case showKeys
  case showRule(Rule)
  case dismiss
  case dismissNotice
  case quit

  case togglePresenting, toggleContents, toggleShortCourse
  case presentLesson(Int)
  case turnPage(Int)
  case study(StudyPlace)

  case gesture(StockGesture)
  case cancelFingers
  case playScript(String)
  case restart

  case togglePause, goLive
  case setSpeed(Double)
  case stepByCall(Int)
  case stepByEvent(Int)
  case selectCall(Int)
  case toggleFold(Int)
  case toggleCategory(CallCategory)
  case copy

  case select(String?)
  /// The value is JSON5. Nil puts the default back.
  case setProperty(Property, String?)
  case setClass(ClassDescriptor)
  case add(Addition)
  case applyFix(Fix)
  case showAdvice
  case reorder(by: Int)
  case deleteSelection
  case undo, redo

  case openScene(String, choice: String? = nil)
  case chooseFile(FileChooser.Purpose)
  case chooseEntry(String)
  case confirmFile
  case save, saveAsTest
  case replaceFile(SaveRequest)
  case restoreDraft, discardDraft
}

enum Mode: Equatable { case touch, inspect }
enum SidebarTab: Equatable { case lessons, scenes, views }

enum MenuKind: Equatable {
  case overlays, more, gestures, speed, add, classes, timePanel
  case presets(Property)
}

enum Addition: Equatable {
  case object(ClassDescriptor)
  case action, inputView
}

package enum Overlay: String, CaseIterable, Sendable {
  case fingers, recognizers, hitPath, hitAreas, modelFrames, hitMap

  var title: Phrase {
    switch self {
    case .fingers: Phrase(en: "Fingers", zh: "手指")
    case .recognizers: Phrase(en: "Recognizer state", zh: "识别器状态")
    case .hitPath: Phrase(en: "Hit path", zh: "命中路径")
    case .hitAreas: Phrase(en: "Hit areas", zh: "命中区域")
    case .modelFrames: Phrase(en: "Model frames", zh: "Model 位置")
    case .hitMap: Phrase(en: "Hit map", zh: "命中分布")
    }
  }
}

/// The exact gestures of the buttons under the stage.
enum StockGesture: CaseIterable {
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
