import TestSupport
import Testing
import TouchDiagnosis
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct GestureCauseTests {
  private func ask(_ gesture: PlainGesture, of view: String) throws -> Why {
    let player = Player(try Scene(text: "{ root: { subviews: [\(view)] } }"))
    let inquiry = Inquiry(gesture, on: try #require(player.live.object("it")?.view))
    return try #require(Why(inquiry, Trial.Setting(player)))
  }

  private func ask(_ question: String, changing sets: [String] = []) throws -> Why {
    let text = """
      { root: { subviews: [{ id: 'a', class: 'UIButton', frame: [20, 600, 150, 50], actions: [{ action: 'buy' }] },
          { id: 'b', class: 'UIButton', frame: [200, 600, 150, 50], actions: [{ action: 'cancel' }] }] },
        scripts: [{ name: 'both', steps: [{ down: 'a', finger: 1 }, { down: 'b', finger: 2 }, { wait: 0.1 }, { up: 1 }, { up: 2 }] }],
        question: { script: 'both', blocker: 'b', \(question) } }
      """
    let scene = try Scene(text: text).setting(all: sets)
    let inquiry = try #require(scene.question.flatMap(Inquiry.init))
    return try #require(Why(inquiry, Trial.Setting(Player(scene))))
  }

  @Test func aSwipeIsForTheRecognizerOfItsDirection() throws {
    let swipe = { (id: String, keys: String) in "{ id: '\(id)', class: 'UISwipeGestureRecognizer', \(keys) }" }
    let both = swipe("next", "direction: 'left'") + ", " + swipe("close", "direction: 'down', isEnabled: false")
    let why = try ask(.swipe(.down), of: "{ id: 'it', frame: [0, 0, 390, 600], recognizers: [\(both)] }")
    #expect(why.blockers.map(\.fix?.swift) == ["close.isEnabled = true"])
  }

  @Test func aListAsTallAsItsRowsOnlyBounces() throws {
    let why = try ask(
      .drag(.up), of: "{ id: 'it', class: 'UITableView', frame: [0, 0, 390, 2000], rows: 40, rowHeight: 50 }")
    #expect(why.blockers.isEmpty && why.warnings.map(\.rule) == [.scrollAxes])
  }

  @Test(arguments: [("", 2), ("maximumZoomScale: 2,", 1), ("viewForZooming: 'photo',", 1)])
  func zoomingGetsWhatItLacks(keys: String, changes: Int) throws {
    let photo = "{ id: 'photo', frame: [0, 0, 390, 400] }"
    let why = try ask(
      .pinch, of: "{ id: 'it', class: 'UIScrollView', frame: [0, 0, 390, 400], \(keys) subviews: [\(photo)] }")
    #expect(why.blockers.map(\.rule) == [.scrollZoom] && why.blockers.first?.fix?.assignments.count == changes)
  }

  @Test func aCommentInAFixHidesNoStatement() throws {
    let view =
      "{ id: 'it', class: 'UIScrollView', frame: [0, 0, 390, 400], subviews: [{ id: 'photo', frame: [0, 0, 390, 400] }] }"
    let swift = try ask(.pinch, of: view).blockers.first?.fix?.swift
    #expect(swift == "it.delegate = self; it.maximumZoomScale = 3 // whose viewForZooming(in:) returns photo")
  }

  @Test func twoButtonsThatFireTogetherNeedExclusiveTouch() throws {
    let blockers = try ask("unwanted: 'controller.cancel'").blockers
    #expect(blockers.map(\.fix?.swift) == ["a.isExclusiveTouch = true; b.isExclusiveTouch = true"])
  }

  @Test func theSecondFingerIsJudgedByItsOwnHitTest() throws {
    let blockers = try ask("want: 'controller.cancel'", changing: ["b.isEnabled=false"]).blockers
    #expect(blockers.map(\.fix?.swift) == ["b.isEnabled = true"])
  }
}
