import Foundation
import Testing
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
      let workbench = driver.workbench
      let check = { (state: String) in
        driver.wait(0.01)
        seen.formUnion(driver.picture.regions.map(\.name))
        #expect(driver.picture.faults == [], "\(scene.name), \(state)")
      }
      check("at first")
      for script in workbench.scene.scripts {
        workbench.perform(.playScript(script.name))
        driver.wait(0.1)
        check("during \(script.name)")
        driver.wait(3)
        check("after \(script.name)")
      }
      let menus = [MenuKind.overlays, .more, .gestures, .speed, .add, .presets(.overrideHitTest)].map(Command.openMenu)
      let commands: [Command] =
        [
          .stepByEvent(-1), .stepByCall(-1), .showSidebar(.lessons), .showSidebar(.scenes), .setMode(.inspect),
          .showSweep(workbench.scene.animations.first.map { workbench.scene.objects[$0].id }), .showSweep(nil),
          .showCode(true),
        ]
        + workbench.scene.ids.map(Command.select) + [
          .showCode(false), .select("root"), .add(.object(.tap)), .setProperty(.named("numberOfTapsRequired"), "no"),
        ]
        + menus + [.showKeys, .showRule(.controlVeto), .chooseFile(.save), .dismiss, .changeTextSize(steps: 2)]
      for command in commands {
        workbench.perform(command)
        check("\(command)")
      }
    }
    #expect(
      seen == [
        "top bar", "side bar", "stage", "hit map", "overlays", "gestures", "notice", "lesson", "verdict", "time",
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
