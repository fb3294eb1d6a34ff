import TestSupport
import Testing
import TouchFiles
import TouchScenes
import TouchStudy
import TouchTrace

@MainActor struct PredictionTests {
  private func prediction(_ name: String, beat: Int = 0) throws -> Prediction {
    let scene = try SceneFile.load(name)
    return try #require(Prediction(scene.lesson[beat], of: scene))
  }

  private func parting(of guess: ObjectID, in prediction: Prediction) throws -> String {
    prediction.player.calls[try #require(prediction.choice(of: guess)?.parting)].line
  }

  @Test func everyBeatWithAScriptHasARightChoiceAndAWrongOne() throws {
    for lesson in Course.builtIn.lessons {
      for beat in lesson.scene.lesson where beat.script != nil && !lesson.scene.isExercise(beat) {
        let prediction = try #require(Prediction(beat, of: lesson.scene), "\(lesson.name)")
        let (right, wrong) = (prediction.choices.filter(\.isRight), prediction.choices.filter { !$0.isRight })
        #expect(!right.isEmpty && !wrong.isEmpty, "\(lesson.name)")
        #expect(wrong.allSatisfy { $0.parting.map(prediction.player.calls.indices.contains) == true }, "\(lesson.name)")
        #expect(Set(prediction.choices.map(\.title)).count == prediction.choices.count, "\(lesson.name)")
      }
    }
  }

  @Test func aWrongViewLeadsToTheCallThatPassedItOver() throws {
    let raised = try prediction("raised-tab-button")
    #expect(raised.answer.en == "feed" && raised.choices.contains { $0.title.en == "post" })
    #expect(try parting(of: "post", in: raised) == "tabBar.pointInside -> false")
  }

  @Test func aWrongRecognizerLeadsToItsFailure() throws {
    let contest = try prediction("who-wins")
    #expect(contest.answer.en == "zoom")
    #expect(try parting(of: "open", in: contest) == "open.state -> failed")
  }

  @Test func aResponderBeyondTheStopLeadsToTheStop() throws {
    let chain = try prediction("forgetting-super")
    #expect(chain.kind == .lastResponder && chain.answer.en == "card")
    #expect(try parting(of: "page", in: chain) == "card.touchesBegan(1)")
  }

  @Test func aSwallowedTouchGoesToNobody() throws {
    #expect(try prediction("swallowed").answer.en == "nobody")
  }

  @Test func aBeatAboutTheOrderOfCallsOffersLists() throws {
    let lists = try prediction("cancels-touches")
    #expect(lists.kind == .calls && lists.answer.en.hasSuffix("tap.action,  box.touchesCancelled"))
  }
}
