import TouchCanvas
import TouchExhibits
import TouchTrace

/// A line of the key list. The same table serves the keyboard and `?`.
@MainActor struct Shortcut {
  typealias Command = @MainActor (WorkbenchModel) -> Void

  struct Chord: Hashable {
    let key: Key
    let modifiers: Modifiers

    init(_ key: Key, _ modifiers: Modifiers = []) {
      self.key = key
      self.modifiers = modifiers
    }

    init(_ character: Character, _ modifiers: Modifiers = []) {
      self.init(.character(character), modifiers)
    }
  }

  let keys: Phrase
  let meaning: Phrase
  let commands: [Chord: Command]

  private init(
    _ keys: String, zh chineseKeys: String? = nil, _ en: String, _ zh: String, _ commands: [Chord: Command] = [:]
  ) {
    self.keys = Phrase(en: keys, zh: chineseKeys ?? keys)
    meaning = Phrase(en: en, zh: zh)
    self.commands = commands
  }

  static func command(for chord: Chord) -> Command? { all.lazy.compactMap { $0.commands[chord] }.first }

  private static let showKeys: Command = { $0.show(KeysDialog()) }

  static let all: [Shortcut] = [
    Shortcut("Left button", zh: "左键", "Finger 1", "手指 1"),
    Shortcut("Right button", zh: "右键", "Put down a finger that stays, or lift it", "放下一根不抬起的手指，或抬起它"),
    Shortcut(
      "Ctrl- or Alt-drag", zh: "Ctrl 或 Alt + 拖动", "Two fingers, mirrored; with Shift, together",
      "两根对称的手指；再按 Shift 则一起移动"),
    Shortcut("Wheel", zh: "滚轮", "Scroll a panel, or drag on the phone", "滚动面板，或在手机上拖动"),
    Shortcut("Esc", "Cancel the fingers, or close a menu", "取消手指，或关闭菜单"),
    Shortcut("Alt+arrows", zh: "Alt+方向键", "Move the gesture point, or the inspected view", "移动手势的落点，或检查中的视图"),
    Shortcut("Alt+Shift+arrows", zh: "Alt+Shift+方向键", "Resize the inspected view", "调整检查中的视图的大小"),
    Shortcut(
      "T  D  H  G", "Tap, double tap, hold, drag", "点按、双击、长按、拖动",
      [
        Chord("t"): { $0.play(.tap) }, Chord("d"): { $0.play(.doubleTap) }, Chord("h"): { $0.play(.hold) },
        Chord("g"): { $0.play(.drag) },
      ]),
    Shortcut(
      "P  R  S", "Pinch, rotate, swipe", "捏合、旋转、轻扫",
      [Chord("p"): { $0.play(.pinch) }, Chord("r"): { $0.play(.rotate) }, Chord("s"): { $0.play(.swipe) }]),
    Shortcut(
      "Space  End", zh: "空格  End", "Pause or play; go live", "暂停或播放；回到实时",
      [Chord(" "): { $0.session.togglePause() }, Chord(.end): { $0.session.goLive() }]),
    Shortcut(
      "Up  Down", zh: "上  下", "Step by call", "按调用单步",
      [Chord(.up): { $0.stepByCall(-1) }, Chord(.down): { $0.stepByCall(1) }]),
    Shortcut(
      "Left  Right", zh: "左  右", "Step by event", "按事件单步",
      [Chord(.left): { $0.stepByEvent(-1) }, Chord(.right): { $0.stepByEvent(1) }]),
    Shortcut(
      "U  I", "Touch mode, Inspect mode", "触摸模式、检查模式",
      [Chord("u"): { $0.mode = .touch }, Chord("i"): { $0.mode = .inspect }]),
    Shortcut("E", "The next exhibit", "下一种图示", [Chord("e"): { $0.chooseNextExhibit() }]),
    Shortcut(
      "1 … 6", "Turn an overlay on or off", "开关各个叠加层",
      Dictionary(
        uniqueKeysWithValues: zip("123456", Overlay.allCases).map { key, overlay -> (Chord, Command) in
          (Chord(key), { $0.toggle(overlay) })
        })),
    Shortcut("Tab  Enter", "Go to the next button, row or field; use it", "移到下一个按钮、行或输入框；使用它"),
    Shortcut("Page Up  Page Down", "Scroll the list that Tab has reached", "滚动 Tab 所在的列表"),
    Shortcut(
      "F2  Ctrl+D", "Rename or duplicate the selection", "重命名所选对象，或复制一份",
      [Chord(.function(2)): { $0.editor.startRenaming() }, Chord("d", .control): { $0.editor.duplicateSelection() }]),
    Shortcut(
      "Ctrl+N  M", "A new scene; make the last gesture a slide", "新建场景；把上一个手势做成幻灯片",
      [Chord("n", .control): { $0.files.new(from: SceneTemplate.all[0]) }, Chord("m"): { $0.slides.makeSlide() }]),
    Shortcut("Delete", "Delete the selection", "删除所选对象", [Chord(.delete): { $0.editor.deleteSelection() }]),
    Shortcut(
      "Ctrl+Z  Ctrl+Y", "Undo, redo", "撤销、重做",
      [
        Chord("z", .control): { $0.editor.undo() }, Chord("y", .control): { $0.editor.redo() },
        Chord("z", [.control, .shift]): { $0.editor.redo() },
      ]),
    Shortcut(
      "Ctrl+C  Ctrl+V", "Copy calls or code; open what was copied", "复制调用或代码；打开剪贴板的内容"),
    Shortcut(
      "Ctrl+O  Ctrl+S  Ctrl+T", "Open, save, save as test", "打开、保存、存为测试",
      [
        Chord("o", .control): { $0.files.choose(for: .open) }, Chord("s", .control): { $0.files.save() },
        Chord("s", [.control, .shift]): { $0.files.choose(for: .save) },
        Chord("t", .control): { $0.files.save(asTest: true) },
      ]),
    Shortcut(
      "Ctrl+R  Ctrl+Q", "Restart the scene; quit", "重新开始场景；退出",
      [Chord("r", .control): { $0.restart() }, Chord("q", .control): { $0.widgets.requests.append(.quit) }]),
    Shortcut(
      "Ctrl +  −  0", "Text size", "文字大小",
      [
        Chord("=", .control): { $0.changeTextSize(steps: 1) },
        Chord("=", [.control, .shift]): { $0.changeTextSize(steps: 1) },
        Chord("+", .control): { $0.changeTextSize(steps: 1) }, Chord("-", .control): { $0.changeTextSize(steps: -1) },
        Chord("0", .control): { $0.changeTextSize(steps: 0) },
      ]),
    Shortcut(
      "N  L", "Light or dark; English or Chinese", "浅色或深色；英文或中文",
      [Chord("n"): { $0.toggleTheme() }, Chord("l"): { $0.preferences.toggleLanguage() }]),
    Shortcut("F5", "Present the lesson or scene, full screen", "全屏演示课程或场景", [Chord(.function(5)): { $0.present() }]),
    // Outside a field only keys are reported, so these are where the common layouts keep the question mark.
    Shortcut(
      "?  F1", "This list", "本列表",
      Dictionary(
        uniqueKeysWithValues: ([Chord(.function(1)), Chord("?")] + "/?,'+-7".map { Chord($0, .shift) }).map {
          ($0, showKeys)
        })),
  ]
}
