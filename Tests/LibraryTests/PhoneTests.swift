import Testing
import TouchTesting
import UIKit

private final class Deaf: UIView {
  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
}

private final class Pinhole: UIButton {
  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { false }
}

private final class Chaser: UIButton {
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    layer.presentation()?.frame.contains(convert(point, to: superview)) == true ? self : nil
  }
}

@MainActor @Test(.world) func recognizedTapCancelsTheViewsTouch() {
  let box = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100)).named("box")
  box.addGestureRecognizer(UITapGestureRecognizer().named("tap"))
  let phone = Phone(showing: box)

  phone.tap(box)

  #expect(
    phone.trace.lines("box.touches*", "tap.action") == [
      "box.touchesBegan(1)", "tap.action(ended)", "box.touchesCancelled(1)",
    ])
}

@MainActor @Suite(.world) struct PhoneTests {
  private static let square = CGRect(x: 50, y: 50, width: 100, height: 100)

  /// A control in an image view, under a tap recognizer: two causes.
  private static func deadControl() -> UIView {
    let photo = UIImageView(frame: square).named("photo")
    photo.addSubview(UIControl(frame: photo.bounds).named("like"))
    photo.addGestureRecognizer(UITapGestureRecognizer().named("zoom"))
    return photo
  }

  @Test func anOverrideIsTracedUnderItsClass() {
    let phone = Phone(showing: Deaf(frame: Self.square))
    phone.tap(at: CGPoint(x: 100, y: 100))
    #expect(phone.trace.entries("Deaf.touchesBegan").map(\.omittedSuper) == [true])
    #expect(phone.trace.description.contains("deaf1.touchesBegan(1)  (Deaf, did not call super)"))
  }

  @Test func whyTriesItsFixesOnCopies() throws {
    let phone = Phone(building: Self.deadControl)
    let causes = phone.why(try #require(phone.view(named: "like"))).causes
    #expect(causes.map(\.fix) == ["photo.isUserInteractionEnabled = true", "zoom.cancelsTouchesInView = false"])
    #expect(causes.map(\.isFixTried) == [true, true])
    #expect(phone.view(named: "photo")?.isUserInteractionEnabled == false)
    #expect(phone.now == 0)
  }

  @Test func withoutACopyTheFirstFixIsUntried() {
    let photo = Self.deadControl()
    let phone = Phone(showing: photo)
    #expect(phone.why(photo.subviews[0]).description.contains("Fix (untried):  photo.isUserInteractionEnabled = true"))
    photo.isUserInteractionEnabled = true
    #expect(phone.why(photo.subviews[0]).causes.map(\.object) == ["zoom"])
    #expect(phone.trace.lines() == [])
  }

  @Test func aChangeByTheTestRulesOutCopies() throws {
    let phone = Phone(building: { UIButton(frame: Self.square) })
    let button = try #require(phone.view(ofType: UIButton.self))
    #expect(phone.why(button).getsTap)
    button.isEnabled = false
    #expect(phone.why(button).causes.map(\.isFixTried) == [false])
  }

  @Test func takingAwayAnOverrideCanBeTried() throws {
    let phone = Phone(building: { Pinhole(frame: Self.square) })
    let button = try #require(phone.view(named: "pinhole1"))
    let cause = try #require(phone.why(button).causes.first)
    #expect(cause.isFixTried && cause.fix == "// Remove pinhole1's override of pointInside.")
  }

  @Test func askingWhyRunsNoAction() {
    let toggle = UISwitch(frame: Self.square)
    var changes = 0
    toggle.addAction(UIAction { _ in changes += 1 }, for: .allEvents)
    #expect(Phone(showing: toggle).why(toggle).getsTap)
    #expect(changes == 0 && !toggle.isOn)
  }

  /// The button is hit where it is drawn, and a lift counts only within 70 pt of where it will end.
  @Test func aSweepWithoutCopiesAgreesWithRealTaps() throws {
    let make = { @MainActor () -> UIView in
      let button = Chaser(frame: Self.square)
      UIView.animate(withDuration: 4, delay: 0, options: [.curveLinear, .allowUserInteraction]) {
        button.center.y += 400
      }
      return button
    }
    let reports = try [Phone(building: make), Phone(showing: make())].map {
      $0.sweep(try #require($0.view(ofType: Chaser.self)))
    }
    #expect(reports.map(\.isFromRealTaps) == [true, false])
    for report in reports {
      #expect(report.samples.count == 40 && report.samples.allSatisfy { $0.reachable == 1 })
      for sample in report.samples { #expect(abs(sample.fires - min(max(sample.time - 2.3, 0), 1)) < 0.02) }
    }
  }

  @Test func aFailedCheckGivesTheVerdictAtTheCallersLine() {
    let photo = Self.deadControl()
    let phone = Phone(showing: photo)
    withKnownIssue {
      phone.expectTap(on: photo.subviews[0])
    } matching: {
      $0.sourceLocation?.line == #line - 2 && "\($0.comments)".contains("hit.defaults")
    }
  }

  @Test func impossibleStepsAndLoopsFailTheTest() {
    let (box, button) = (UIView(frame: Self.square), UIButton())
    let phone = Phone(showing: box)
    button.addAction(UIAction { [unowned button] _ in button.sendActions(for: .valueChanged) }, for: .valueChanged)
    let steps: [(String, () -> Void)] = [
      ("not down", { phone.up() }), ("finite", { phone.advance(by: .nan) }), ("no place", { phone.tap(button) }),
      ("exception", { box.addSubview(phone.controller.view) }),
      ("overflow", { button.sendActions(for: .valueChanged) }),
      ("another world", { box.addSubview(withWorld { UIView() }) }),
    ]
    for (words, step) in steps {
      withKnownIssue {
        step()
        phone.advance(by: 0)
      } matching: {
        "\($0.comments)".contains(words)
      }
    }
  }

  @Test func twoPhonesKeepTheirOwnWindowsAndTraces() {
    let phones = ["a", "b"].map { Phone(showing: UIButton(frame: Self.square).named($0)) }
    for phone in phones + phones.prefix(1) { phone.tap(at: CGPoint(x: 100, y: 100)) }
    #expect(
      phones.map { $0.trace.lines("*.touchUpInside") } == [
        ["a.touchUpInside", "a.touchUpInside"], ["b.touchUpInside"],
      ])
  }

  @Test(arguments: 1...20) func interleavedTestsKeepTheirOwnClocks(steps: Int) async {
    let phone = Phone(showing: UIView())
    var ticks = 0
    VirtualTimer.scheduledTimer(withTimeInterval: 0.5, repeats: true) { _ in ticks += 1 }
    for _ in 0..<steps {
      await Task.yield()
      phone.advance(by: 1)
    }
    #expect(ticks == 2 * steps && CACurrentMediaTime() == Double(steps))
  }

  @Test func twoViewsWithOneIdentifierAreTwoObjects() {
    let (box, back, front) = (UIView(frame: CGRect(x: 0, y: 0, width: 99, height: 99)), UIButton(), UIButton())
    for button in [back, front] {
      button.frame = box.bounds
      button.accessibilityIdentifier = "like"
      box.addSubview(button)
    }
    let phone = Phone(showing: box)
    #expect(phone.why(back).causes.map(\.rule) == ["hit.order"] && phone.why(front).getsTap)
  }
}
