import Foundation
import TestSupport
import Testing
import TouchCanvas
import TouchDesktop
import TouchFiles
import TouchKit
import TouchScenes
import TouchTrace

@testable import TouchWorkbench

/// Clicks, types, edits, undoes and scrubs at random.
@MainActor private struct Monkey {
  private static let words = [
    "0", "-1", "1e9", "1e-9", "0.5", "NaN", "null", "true", "[0, 0, 0, 0]", "[1e9, -1e9, 1e9, 1e9]",
    "[10, 10, 300, 300]", "[5, 9]", "[1e9, 1e9]",
    "{ scale: 0 }", "{ rotate: 90, scale: 1e6 }", "root", "window", "a.b/c", "按钮", "\u{1B}[2J", "{", "", "\"", "1000",
    "[\"root\"]",
    "[{ call: 'root.removeFromSuperview' }]", "[{ set: 'root.alpha', to: 0 }]", "{ root: { subviews: [{}] } }",
    "<UIView: 0x1; frame = (0 0; 9 9)>",
  ]
  private static let keys: [Key] =
    [
      .left, .right, .up, .down, .home, .end, .pageUp, .pageDown, .tab, .enter, .escape, .escape, .backspace, .delete,
      .function(5), .function(2),
    ]
    + "tdhgprs uinlbcmew123456".map(Key.character)

  let driver: Driver
  let dice: Dice
  private var screens: Screens { driver.screens }

  func act() {
    // A class mostly turns pages, touches the phone, and talks.
    if screens.presenter != nil, dice.oneIn(3) {
      send(.key(dice.pick([.pageDown, .pageDown, .pageDown, .pageUp])))
      return driver.wait(dice.pick([0, 0.1, 3, 30]))
    }
    switch dice.number(0...19) {
    case 0...5: clickSomething()
    case 6...8:
      let modifiers = dice.pick([[], [], [], .control, .shift] as [Modifiers])
      send(.mouseDown(dice.oneIn(6) ? .right : .left, at: onStage(), modifiers))
      for _ in 0..<dice.number(0...3) { send(.mouseMoved(to: dice.oneIn(9) ? anywhere() : onStage(), modifiers)) }
      if !dice.oneIn(5) { send(.mouseUp(.left, at: onStage())) }
    case 9...11: send(.key(dice.pick(Self.keys), dice.oneIn(8) ? dice.pick([.alt, .shift, [.alt, .shift]]) : []))
    case 12: send(.key(.character(dice.pick(Array("zzyr=-0acdn"))), .control))
    case 13, 14: editSomething()
    case 15: send(.wheel(CGFloat(dice.number(-9...9)), at: anywhere()))
    case 16:
      send(
        .contacts(
          (0..<dice.number(1...12)).map {
            .init(id: $0, dice.pick([.down, .moved, .up]), at: dice.oneIn(9) ? anywhere() : onStage())
          }))
    case 17:
      send(
        dice.pick([
          .focusLost, .keyRepeat(dice.pick(Self.keys)), .composition(dice.pick(Self.words)),
          .text(dice.pick(Self.words)), .text(dice.pick(Self.words)), .paste(dice.pick(Self.words)),
        ]))
    case 18:
      screens.size =
        dice.oneIn(4)
        ? CGSize(width: dice.number(1...400), height: dice.number(1...400))
        : CGSize(width: dice.number(900...1500), height: 900)
    default: screens.session.seek(to: Ticks(count: dice.number(0...screens.session.player.now.count)))
    }
    driver.wait(dice.oneIn(20) ? dice.pick([3, 12, 90]) : dice.pick([0, 0.016, 0.1, 0.6]))
    // Files outside the test's own folder are not the monkey's to open or write.
    if driver.widgets.popup?.dialog is FileChooser { driver.widgets.show(nil) }
  }

  private func send(_ event: WindowEvent) {
    driver.screens.handle(event, at: driver.time)
    _ = driver.session.takeNewCalls()
  }

  private func anywhere() -> CGPoint {
    CGPoint(x: dice.number(-50...Int(screens.size.width) + 50), y: dice.number(-50...Int(screens.size.height) + 50))
  }

  private func onStage() -> CGPoint { screens.pixel(at: CGPoint(x: dice.number(0...340), y: dice.number(0...640))) }

  private func clickSomething() {
    guard !driver.widgets.hotspots.isEmpty else { return }
    let frame = dice.pick(driver.widgets.hotspots).frame
    let point = CGPoint(x: frame.minX + frame.width * CGFloat(dice.number(1...9)) / 10, y: frame.midY) * screens.scale
    send(.mouseDown(.left, at: point))
    if dice.oneIn(5) { send(.mouseMoved(to: anywhere())) }
    send(.mouseUp(.left, at: point))
  }

  private func editSomething() {
    guard screens.presenter == nil else { return }
    let object = dice.pick(driver.model.scene.objects)
    let property = dice.pick(PropertyList.editableProperties(of: object.objectClass))
    driver.model.select(ObjectID(object.id))
    let presets = ValueMenu(model: driver.model, property: property).presets
    driver.model.editor.set(property, toTyped: dice.pick(presets.isEmpty || dice.oneIn(4) ? Self.words : presets))
  }
}

@MainActor struct MonkeyTests {
  private static let actionsPerCase = 100

  @Test func nothingThatAMonkeyDoesBreaksTheWorkbench() throws {
    for seed in Dice.seeds(usually: 6) {
      weak var world: World?
      do {
        let dice = Dice(seed: seed)
        let driver =
          dice.oneIn(4)
          ? Driver(Document(try Scene(text: RandomScene(seed: seed).text())))
          : try Driver(dice.pick(BuiltInScene.all).name)
        if seed % 3 == 0 { driver.send(.key(.function(5))) }
        let monkey = Monkey(driver: driver, dice: dice)
        for action in 0..<Self.actionsPerCase {
          monkey.act()
          let session = driver.session
          try #require(
            session.time <= session.player.now && session.callCount <= session.player.calls.count,
            "Seed \(seed), action \(action)")
          if action % 20 == 0 { driver.paint() }
        }
        try checkThatTheWorkIsWhole(driver, seed: seed)
        world = driver.session.player.world
      }
      try #require(world == nil, "Seed \(seed) leaks")
    }
  }

  /// The scene can be read again, no finger is stuck, and a replay gives the trace that is on show.
  private func checkThatTheWorkIsWhole(_ driver: Driver, seed: Int) throws {
    driver.screens.handle(.focusLost, at: driver.time)
    driver.session.finish()
    let player = driver.session.player
    _ = try Scene(source: driver.model.scene.source)
    try #require(player.world.dispatcher.fingersDown == [], "Seed \(seed)")
    let replayed = player.copy(recording: .trace).calls.map(\.line)
    // A script's own questions are no input.
    let shown = player.calls.filter { $0.subject.kind != .script }.map(\.line)
    try #require(Array(replayed.suffix(shown.count)) == shown, "Seed \(seed)")
  }
}
