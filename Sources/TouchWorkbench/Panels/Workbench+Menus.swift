import Foundation
import TouchCatalog
import TouchGraphics
import TouchScenes

extension Workbench {
  func drawMenu(_ kind: MenuKind, under anchor: CGRect, on canvas: Canvas, in window: CGRect) {
    let theme = canvas.theme
    let items = items(of: kind, canvas).filter { $0.command.map(allows) ?? true }
    let room = window.inset(8, 8)
    let rowHeight: CGFloat = 27
    let width = min((items.map { canvas.width(of: $0.title, .label) }.max() ?? 0) + 58, 420)
    let height = min(CGFloat(items.count) * rowHeight + 12, room.height)
    let y = anchor.maxY + 4 + height <= room.maxY ? anchor.maxY + 4 : anchor.minY - 4 - height
    // One that fits neither below nor above its button goes beside it.
    let x = y < room.minY ? anchor.maxX + 4 : anchor.minX
    let frame = CGRect(
      x: x.clamped(room.minX, room.maxX - width), y: y.clamped(room.minY, room.maxY - height), width: width,
      height: height)
    canvas.region("popup", frame.insetBy(dx: -2, dy: -2)) {
      canvas.hotspot(window, .shield(.dismiss))
      canvas.fill(.rect(frame, radius: 10), theme.panel)
      canvas.stroke(.rect(frame, radius: 10), theme.muted.opacity(0.6))
      canvas.list(.menu, count: items.count, rowHeight: rowHeight, in: frame.inset(6, 6)) { index, frame in
        let item = items[index]
        var row = frame
        guard let command = item.command else {
          canvas.text(item.title, in: row.inset(6, 0), .tag, theme.muted)
          return
        }
        canvas.row(frame, command, label: item.title, isChosen: false)
        let mark = row.cut(.left, 24)
        if item.isOn { canvas.icon(.tick, at: mark.middle, theme.blue) }
        canvas.text(item.title, in: row, .label)
      }
    }
  }

  /// An item with no command is a heading.
  private func items(of kind: MenuKind, _ canvas: Canvas) -> [Button] {
    let say = canvas.say
    switch kind {
    case .overlays:
      return Overlay.allCases.map {
        Button($0.title[language], .toggleOverlay($0), isOn: settings.overlays.contains($0))
      }
    case .gestures:
      return [Button(say("At the last point touched", "在上次触摸的位置"), nil)]
        + StockGesture.allCases.map { Button($0.title[language], .gesture($0)) }
    case .timePanel:
      return [
        Button(say("Timeline", "时间线"), .showSweep(nil), isOn: !showsSweep),
        Button(say("How much can be tapped, over time", "各时刻可点按的比例"), nil),
      ]
        + scene.animations.map { scene.objects[$0] }.map {
          Button(
            say("Sweep: ", "扫描：") + ($0[.view]?.name ?? $0.id), .showSweep($0.id),
            isOn: showsSweep && sweepTarget?.animation == $0.id)
        }
    case .speed:
      return [1, 0.5, 0.25, 0.1].map { Button("\($0.trimmed())×", .setSpeed($0), isOn: session.speed == $0) }
    case .classes:
      return classChoices.map { Button($0.name, .setClass($0), isOn: $0 == selectedReferent?.objectClass) }
    case .presets(let property):
      let written = selection.flatMap { scene.written(property, of: $0)?.text }
      return [Button(say("Default", "默认"), .setProperty(property, nil), isOn: written == nil)]
        + presets(for: property).map { Button($0, .setProperty(property, $0), isOn: $0 == written) }
    case .more:
      return [
        Button(say("Restart the scene", "重新开始场景"), .restart), Button(say("Save as…", "另存为…"), .chooseFile(.save)),
        Button(say("Light theme", "浅色主题"), .toggleTheme, isOn: settings.theme == .light),
        Button(say("Larger text", "放大文字"), .changeTextSize(steps: 1)),
        Button(say("Smaller text", "缩小文字"), .changeTextSize(steps: -1)),
        Button(say("Keys and mouse", "键盘与鼠标"), .showKeys), Button(say("Quit", "退出"), .quit),
      ]
    case .add:
      let owner = additionOwner
      let described = scene.objects[scene.referent(of: owner.describer)?.index ?? Scene.rootIndex]
      let objects = { (classes: [ClassDescriptor]) in classes.map { Button($0.name, .add(.object($0))) } }
      var others = [Button(say("Animation", "动画"), .add(.object(.animation))), Button("inputView", .add(.inputView))]
      if described.objectClass.isKind(of: .control) {
        others.insert(Button("Action", .add(.action)), at: 0)
      }
      others += objects(described[.controller] == nil ? [.controller, .window] : [.window])
      return [Button(say("Recognizer on \(owner.name)", "给 \(owner.name) 加识别器"), nil)]
        + objects(Catalog.recognizers)
        + [Button(say("Subview", "子视图"), nil)] + objects(Catalog.subviews) + [Button(say("Other", "其他"), nil)]
        + others
    }
  }
}
