import CoreGraphics
import Testing
import TouchTesting
import UIKit

@testable import Mixer

@MainActor @Suite(.world) struct MixerTests {
  private let mixer = MixerViewController()
  private let phone: Phone

  init() {
    phone = Phone(showing: mixer)
  }

  private func onKnob(_ x: CGFloat, _ y: CGFloat) -> CGPoint {
    let middle = phone.center(of: mixer.knob)
    return CGPoint(x: middle.x + x, y: middle.y + y)
  }

  @Test func aQuarterTurnAddsAThirdAndTheNoteLeavesAfterTwoSeconds() {
    phone.down(at: onKnob(0, -80))
    phone.move(by: CGVector(dx: 80, dy: 80), duration: 0.3)
    phone.up()
    #expect(mixer.readout.text == "83" && mixer.knob.accessibilityValue == "83%")
    phone.advance(by: 1.9)
    #expect(mixer.note.alpha == 1)
    phone.advance(by: 0.2)
    #expect(mixer.note.alpha == 0)
  }

  @Test func aDoubleTapSetsItBackThoughTheDelegateDoesNotSay() {
    mixer.knob.value = 0.9
    phone.tap(at: onKnob(0, 0), count: 2)
    #expect(mixer.readout.text == "50" && phone.feedback == ["selection"])
  }

  @Test func theKnobsCornerIsNotPartOfIt() {
    #expect(phone.hit(at: onKnob(-95, -95)) === mixer.view)
    #expect(phone.hit(at: onKnob(-60, -60)) === mixer.knob)
  }

  @Test func holdingFadesByTenASecondUntilTheAppIsLeft() {
    phone.down(at: phone.center(of: mixer.fade))
    phone.advance(by: 1.05)
    #expect(mixer.readout.text == "40")
    NotificationCenter.default.post(name: UIApplication.willResignActiveNotification, object: nil)
    phone.advance(by: 1)
    #expect(mixer.readout.text == "40")
  }
}
