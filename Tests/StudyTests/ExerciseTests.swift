import TestSupport
import Testing
import TouchFiles
import TouchScenes
import TouchStudy
import TouchTrace

@MainActor struct ExerciseTests {
  private func judge(_ name: String, after changes: String...) throws -> Exercise.Judgement {
    let scene = try SceneFile.load(name)
    return try #require(Exercise(scene)).judge(try scene.setting(all: changes))
  }

  @Test func everyExerciseIsBrokenHasTwoHintsAndIsSolvedByItsSolution() throws {
    for lesson in Course.builtIn.lessons {
      guard let exercise = Exercise(lesson.scene) else { continue }
      #expect(exercise.hints.count == 2 && exercise.judge(lesson.scene) == .unsolved, "\(lesson.name)")
      #expect(exercise.judge(try lesson.scene.setting(all: exercise.solution)) == .solved, "\(lesson.name)")
    }
  }

  @Test func otherFixesThatWorkAreAccepted() throws {
    let banner = "banner.isUserInteractionEnabled=true"
    #expect(try judge("mend-the-coupon", after: banner, "shine.overrides.hitTest=passThrough") == .solved)
    #expect(try judge("mend-the-coupon", after: banner, "shine.isHidden=true") == .solved)
    let scene = try SceneFile.load("mend-the-coupon")
    let without = try scene.removing(scene.index(of: "shine")).setting(banner)
    #expect(Exercise(scene)?.judge(without) == .solved && without.lesson.count == 1)
  }

  @Test func aFixThatBreaksSomethingElseIsNot() throws {
    let fix = "hideKeys.cancelsTouchesInView=false"
    let frozen = try judge("mend-the-search", after: fix, "list.isScrollEnabled=false")
    #expect(frozen == .breaks("list"))
    let coupon = ["banner.isUserInteractionEnabled=true", "shine.isHidden=true"]
    #expect(try judge("mend-the-coupon", after: coupon[0], coupon[1], "heading.alpha=0") == .hides("heading"))
  }

  @Test func anExerciseWithNoHintsGetsThemFromTheEngine() throws {
    let scene = try Scene(
      text: """
        { root: { subviews: [{ id: "go", class: "UIButton", frame: [0, 0, 99, 99], isEnabled: false }] },
          scripts: [{ name: "go", steps: [{ set: "go.isEnabled", to: true }, { tap: "go", reaches: "go" }] }],
          exercise: "go", lesson: [{ script: "go" }] }
        """)
    let hints = try #require(Exercise(scene)).hints.map(\.en)
    #expect(hints[0].hasPrefix("The touch missed go") && hints[1] == "Look at go.isEnabled.")
  }
}
