import Testing
import TouchTesting
import UIKit

@MainActor @Suite(.world) struct GestureQuestionTests {
  /// A page that scrolls, but not from its graph.
  private static func page() -> UIScrollView {
    let page = UIScrollView(frame: CGRect(x: 0, y: 0, width: 390, height: 800)).named("page")
    page.contentSize = CGSize(width: 390, height: 2000)
    let graph = UIView(frame: CGRect(x: 0, y: 300, width: 390, height: 200)).named("graph")
    graph.addGestureRecognizer(UIPanGestureRecognizer().named("scrub"))
    page.addSubview(graph)
    return page
  }

  @Test func whyNamesTheRecognizerThatTakesADragAndLeavesThePhoneAlone() {
    let page = Self.page()
    let phone = Phone(showing: page)
    let answer = phone.why(page, gesture: .drag(.up))
    #expect(answer.causes.map(\.object) == ["scrub"] && !answer.works)
    #expect(answer.causes.first?.fix?.contains("abs(travel.x) > abs(travel.y)") == true)
    #expect(phone.why(page, gesture: .drag(.up), at: CGPoint(x: 100, y: 700)).works)
    #expect(page.contentOffset == .zero && phone.trace.lines("scrub.action") == [])
  }

  @Test func aRecognizerIsAskedAboutItsOwnGesture() throws {
    let page = Self.page()
    let phone = Phone(showing: page)
    let scrub = try #require(page.subviews.first?.gestureRecognizers?.first)
    #expect(phone.why(scrub).works)
    scrub.isEnabled = false
    #expect(phone.why(scrub).causes.map(\.fix) == ["scrub.isEnabled = true"])
  }

  @Test func anUnwantedCallIsBlamedOnWhatMadeIt() {
    let box = UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 300)).named("box")
    let card = UIView(frame: CGRect(x: 50, y: 50, width: 100, height: 100)).named("card")
    box.addSubview(card)
    box.addGestureRecognizer(UITapGestureRecognizer().named("close"))
    let phone = Phone(showing: box)
    let cause = phone.why(unwanted: ["close.action"]) { phone.tap(card) }.causes.first
    #expect(cause?.object == "close" && cause?.rule == "hit.binding")
    #expect(cause?.fix?.contains("isDescendant(of: card)") == true)
  }

  @Test func expectingAGestureMakesItAndFailsWithTheCause() {
    let page = Self.page()
    let phone = Phone(showing: page)
    withKnownIssue {
      phone.expect(.drag(.up), on: page)
    } matching: {
      "\($0.comments)".contains("scrub")
    }
    phone.expect(.drag(.up), on: page, at: CGPoint(x: 100, y: 700))
    #expect(page.contentOffset.y == 90)
  }
}
