import Foundation
import TestSupport
import Testing

@testable import TouchClassroom
@testable import TouchWorkbench

@MainActor struct KeyboardTests {
  @Test func steppingThroughATouchOfOnesOwnTracesNothingAgain() throws {
    let driver = try Driver("welcome")
    driver.send(.key(.function(5)), .key(.pageDown), .key(.pageDown))
    driver.wait(3)
    try driver.tap(100, 300)
    let traced = driver.traced.count
    driver.send(.key(.pageDown))
    #expect(
      driver.screens.presenter?.slide.ownTouch != nil && driver.session.selectedCall != nil
        && driver.traced.count == traced)
  }

  @Test func aHeldKeyRepeatsAStepButNoToggle() throws {
    let driver = try Driver("welcome")
    try driver.tap(195, 396)
    driver.send(.key(.character("n")), .keyRepeat(.character("n")), .key(.up))
    let call = try #require(driver.session.selectedCall)
    driver.send(.keyRepeat(.up))
    #expect(driver.screens.preferences.settings.theme == .light && driver.session.selectedCall ?? call < call)
  }

  @Test func aCompositionIsShownInTheFieldAndIsNotYetItsText() throws {
    let driver = try Driver("welcome")

    #expect(driver.screens.textField == nil)
    try driver.click("filter")
    driver.send(.text("a"), .composition("an niu"))
    #expect(
      driver.screens.textField?.isEmpty == false && driver.texts.contains("aan niu")
        && driver.model.callFilter.text == "a")
    driver.send(.text("按钮"))
    #expect(driver.texts.contains("a按钮"))
    driver.send(.key(.escape))
    #expect(driver.screens.textField == nil)
  }

  @Test func anEmptyClipboardIsNotCalledAnEmptyFile() throws {
    let driver = try Driver("welcome")
    driver.send(.paste(""))
    guard case .failure(let sentence) = driver.model.notice else { throw GaveUpWaiting(what: "a notice") }
    #expect(sentence.en.hasPrefix("The clipboard gave no text"))
  }
}
