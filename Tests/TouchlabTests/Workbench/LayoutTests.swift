import Testing
import TouchFiles
import TouchKit
import TouchTrace

@testable import TouchWorkbench

@MainActor struct LayoutTests {
  @Test(
    arguments: [CGSize(width: 1024, height: 768), CGSize(width: 1440, height: 900), CGSize(width: 3840, height: 2160)],
    Language.allCases)
  func noTextOverlapsOrLeavesItsBox(size: CGSize, language: Language) throws {
    var seen: Set<String> = []
    for scene in BuiltInScene.all {
      let driver = try Driver(scene.name, size: size, language: language)
      let workbench = driver.workbench
      let check = { (state: String) in
        driver.wait(0.01)
        seen.formUnion(driver.picture.regions.map(\.name))
        #expect(self.faults(in: driver.picture) == [], "\(scene.name), \(state)")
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
          .stepByEvent(-1), .stepByCall(-1), .showSidebar(.scenes), .setMode(.inspect),
          .showSweep(workbench.scene.animations.first.map { workbench.scene.objects[$0].id }),
          .showCode(true),
        ]
        + workbench.scene.ids.map(Command.select) + [
          .showCode(false), .select("root"), .add(.object(.tap)), .setProperty(.numberOfTapsRequired, "no"),
        ]
        + menus + [.showKeys, .showRule(.controlVeto), .chooseFile(.save), .dismiss, .changeTextSize(steps: 2)]
      for command in commands {
        workbench.perform(command)
        check("\(command)")
      }
    }
    #expect(
      seen == ["top bar", "side bar", "stage", "gestures", "notice", "verdict", "time", "calls", "chain", "popup"])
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

  private func faults(in picture: DrawList) -> [String] {
    let window = CGRect(
      origin: .zero,
      size: CGSize(width: picture.size.width / picture.scale, height: picture.size.height / picture.scale))
    var faults: [String] = []
    var placed: [(text: String, ink: CGRect)] = []
    for region in picture.regions {
      // A menu or dialog is meant to lie over the rest.
      if region.name == "popup" { placed = [] }
      for (run, ink) in visibleText(of: region) {
        let isInside = { (outer: CGRect) in ink.corners.allSatisfy { outer.overshoot(of: $0) <= 0.6 } }
        if !isInside(run.box) || !isInside(region.frame) || !isInside(window) {
          faults.append("\(run.text) leaves its box")
        }
        faults += placed.filter { $0.ink.intersects(ink.inset(0.5, 0.5)) }.map { "\(run.text) overlaps \($0.text)" }
        faults += run.text.unicodeScalars.filter { !$0.isASCII && !Driver.typesetter.canDraw($0) }.map {
          "no glyph for \($0)"
        }
        placed.append((run.text, ink))
      }
    }
    return faults
  }

  /// The workbench's own text. What is drawn under a transform is the scene's.
  private func visibleText(of region: DrawList.Region) -> [(TextRun, CGRect)] {
    var clips: [CGRect?] = [CGRect(x: -1e6, y: -1e6, width: 2e6, height: 2e6)]
    return region.operations.compactMap { operation in
      let clip = clips[clips.count - 1]
      switch operation {
      case .push(let transform, .rect(let rect, _), _) where transform.isIdentity:
        clips.append(clip?.intersection(rect))
      case .push: clips.append(nil)
      case .pop: clips.removeLast()
      case .text(let run):
        let width = Driver.typesetter.width(of: run.text, in: run.font)
        let ink = CGRect(
          x: run.box.minX + (run.box.width - width) * run.alignment.rawValue, y: run.box.midY - run.font.size / 2,
          width: width, height: run.font.size)
        return clip.flatMap { $0.intersects(ink) ? (run, $0.intersection(ink)) : nil }
      default: break
      }
      return nil
    }
  }
}
