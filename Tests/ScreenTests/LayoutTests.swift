import Foundation
import TestSupport
import Testing
import TouchCanvas
import TouchFiles
import TouchTrace

@testable import TouchWorkbench

@MainActor struct LayoutTests {
  @Test(
    arguments: [CGSize(width: 1024, height: 768), CGSize(width: 1440, height: 900), CGSize(width: 3840, height: 2160)],
    Language.allCases)
  func noTextOverlapsOrLeavesItsBox(size: CGSize, language: Language) throws {
    var seen: Set<String> = []
    for scene in BuiltInScene.samples + BuiltInScene.all.filter({ $0.name == "mend-the-coupon" }) {
      let driver = try Driver(scene.name, size: size, language: language)
      let workbench = driver.model
      let check = { (state: String) in
        driver.wait(0.01)
        seen.formUnion(driver.picture.regions.map(\.name))
        #expect(driver.picture.faults == [], "\(scene.name), \(state)")
      }
      check("at first")
      for script in workbench.scene.scripts {
        workbench.restart(playing: script.steps)
        driver.wait(0.1)
        check("during \(script.name)")
        driver.wait(3)
        check("after \(script.name)")
      }
      for key in [Key.left, .up, .character("i")] {
        driver.send(.key(key))
        check("\(key)")
      }
      let say = language.say
      for label in [say("Lessons", "课程"), say("Scenes", "场景"), say("Views", "视图"), say("Code", "代码")] {
        try driver.click(label)
        check(label)
      }
      for id in workbench.scene.ids {
        workbench.select(ObjectID(id))
        check(id)
      }
      try driver.click(say("Calls", "调用"))
      workbench.play(.tap)
      driver.wait(1)
      for exhibit in workbench.exhibitChoices {
        workbench.choose(exhibit)
        check(exhibit.rawValue)
      }
      workbench.select(.root)
      workbench.editor.add(.object(.tap))
      workbench.editor.set(.named("numberOfTapsRequired"), toTyped: "no")
      check("a refused value")
      for menu in [
        say("Overlays", "叠加层"), say("Menu", "菜单"), say("More", "更多"), "1×", say("Add", "添加"), "UITapGestureRecognizer",
      ] {
        try driver.click(menu)
        check(menu)
        driver.widgets.show(nil)
        driver.wait(0)
      }
      let dialogs: [any Dialog] = [
        KeysDialog(), RuleDialog(rule: .controlVeto), FileChooser(.save, folder: nil, model: workbench),
        ConflictDialog(saving: Saving(model: workbench, path: "a.json5", isTest: false)),
      ]
      for dialog in dialogs {
        workbench.show(dialog)
        check(dialog.title.en)
      }
      driver.widgets.show(nil)
      workbench.changeTextSize(steps: 2)
      check("larger text")
    }
    #expect(
      seen == [
        "top bar", "side bar", "stage", "hit map", "overlays", "gestures", "notice", "lesson", "verdict", "exhibit",
        "legend",
        "calls", "chain", "popup",
      ])
  }

  @Test(arguments: [Theme.dark, .light]) func textHasEnoughContrast(theme: Theme) {
    for color in [theme.text, theme.muted, theme.blue, theme.green, theme.amber, theme.red, theme.purple] {
      for surface in [theme.background, theme.panel, theme.raised, theme.tint(color), theme.tint(theme.blue)] {
        #expect(color.contrast(with: surface) >= 4.5, "\(color) on \(surface)")
      }
    }
  }

  @Test func chineseBreaksBetweenCharactersButNotBeforePunctuation() {
    #expect(LineBreaking.units(of: "调用 super，（即）a b") == ["调", "用 ", "super，", "（即）", "a ", "b"])
  }

}
