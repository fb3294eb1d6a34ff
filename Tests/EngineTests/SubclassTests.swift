import Foundation
import Testing
import TouchKit

private final class TouchDownRecognizer: UIGestureRecognizer {
  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = .began }
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) { state = .changed }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .ended }
}

private final class Unpreventable: UITapGestureRecognizer {
  override func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { false }
}

private final class Listener: UIView {
  var heard: [(phase: UITouch.Phase, time: TimeInterval, point: CGPoint, finger: Int)] = []

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    heard += touches.map { ($0.phase, $0.timestamp, $0.location(in: self), $0.finger) }
  }
}

private final class Editor: UIViewController {
  var saved: [UIButton] = []

  func save(_ sender: UIButton) { saved.append(sender) }
}

/// Stays begun after the lift, and ends on a timer of its own.
private final class LingeringRecognizer: UIGestureRecognizer {
  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = .began }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    VirtualTimer.scheduledTimer(withTimeInterval: 0.4, repeats: false) { _ in self.state = .ended }
  }
}

private final class DeafApplication: UIApplication {
  override func sendEvent(_ event: UIEvent) {}
}

/// What only Swift code can do to the engine, and scene files cannot.
@MainActor struct SubclassTests {
  @Test func aRecognizerThatOnlySetsStateTakesPartLikeAStockOne() {
    TestPhone.with { phone in
      let box = phone.add(UIView(), "box")
      box.addGestureRecognizer(UITapGestureRecognizer().named("tap"))
      box.addGestureRecognizer(TouchDownRecognizer().named("down"))
      phone.down()
      phone.move(160, 150)
      phone.up()
      #expect(
        phone.calls.lines("*.action", "tap.state", "box.touches*") == [
          "tap.state -> failed", "down.action(began)", "down.action(changed)", "down.action(ended)",
        ])
    }
  }

  @Test func aHeldSubclassStillSendsBeganFirst() {
    TestPhone.with { phone in
      let (box, double, down) = (
        phone.add(UIView(), "box"), UITapGestureRecognizer(), TouchDownRecognizer().named("down")
      )
      double.numberOfTapsRequired = 2
      down.require(toFail: double)
      for recognizer in [double, down] { box.addGestureRecognizer(recognizer) }
      phone.tap()
      #expect(phone.calls.lines("*.action") == [])
      #expect(down.state == .possible)
      phone.wait(0.35)
      #expect(phone.calls.lines("*.action") == ["down.action(began)", "down.action(ended)"])
    }
  }

  @Test func canBePreventedOptsOutOfExclusion() {
    TestPhone.with { phone in
      phone.add(UIView(), "box").addGestureRecognizer(UITapGestureRecognizer().named("inner"))
      phone.controller.view.addGestureRecognizer(Unpreventable().named("outer"))
      phone.tap()
      #expect(phone.calls.lines("*.action") == ["inner.action(ended)", "outer.action(ended)"])
    }
  }

  @Test func anOverrideWithoutSuperIsSeenUnderItsOwnClassName() {
    TestPhone.with { phone in
      phone.add(Listener(), "listener")
      phone.tap()
      let began = phone.calls.filter { $0.member == .touchesBegan }
      #expect(began.map(\.subject.className) == ["Listener"])
      #expect(began.map(\.reason) == [.touch(.omittedSuper)])
    }
  }

  @Test func aReleasedBeganHasItsOriginalTimeAndPlace() {
    TestPhone.with { phone in
      let (listener, press) = (phone.add(Listener(), "listener"), UILongPressGestureRecognizer())
      press.delaysTouchesBegan = true
      listener.addGestureRecognizer(press)
      phone.wait(1)
      phone.down(150, 150)
      phone.wait(0.2)
      phone.move(190, 150)
      #expect(listener.heard.map(\.phase) == [.began])
      #expect(listener.heard.map(\.time) == [1])
      #expect(listener.heard.map(\.point) == [CGPoint(x: 50, y: 50)])
    }
  }

  @Test func aSetOfTouchesIteratesInFingerOrder() {
    TestPhone.with { phone in
      let listener = phone.add(Listener(), "listener")
      listener.isMultipleTouchEnabled = true
      phone.world.dispatcher.send((1...10).reversed().map { FingerChange($0, .down(CGPoint(x: 150, y: 150))) })
      #expect(listener.heard.map(\.finger) == Array(1...10))
    }
  }

  @Test func setTranslationRestartsTheCountAndKeepsTheVelocity() {
    TestPhone.with { phone in
      let pan = UIPanGestureRecognizer()
      var steps: [CGFloat] = []
      pan.addAction { [unowned pan] _ in
        steps.append(pan.translation(in: nil).x)
        pan.setTranslation(.zero, in: nil)
      }
      phone.add(UIView(), "box").addGestureRecognizer(pan)
      phone.down(150, 150)
      for x in [170.0, 180] {
        phone.wait(0.1)
        phone.move(x, 150)
      }
      #expect(steps == [10, 10])
      #expect(abs(pan.velocity(in: nil).x - (0.2 * 100 + 0.8 * 200)) < 1e-6)
      #expect(pan.location(in: pan.view) == CGPoint(x: 80, y: 50))
    }
  }

  @Test func actionsReachTypedMethodsAndClosuresInTheOrderAdded() {
    let makeEditor = { @MainActor () -> UIViewController in Editor() }
    TestPhone.with(controller: makeEditor) { phone in
      let button = phone.add(UIButton(), "button")
      var closureRuns = 0
      button.addTarget(nil, action: Selector("save", Editor.save), for: .touchUpInside)
      button.addAction(UIAction(title: "count") { _ in closureRuns += 1 }, for: .primaryActionTriggered)
      phone.tap()
      #expect((phone.controller as? Editor)?.saved == [button])
      #expect(closureRuns == 1)
      #expect(phone.calls.lines("*.save", "*.count") == ["controller.save", "button.count"])
    }
  }

  @Test func anApplicationThatKeepsEventsLeavesNothingBehind() {
    let installApplication = { @MainActor () -> UIViewController in
      _ = DeafApplication()
      return UIViewController()
    }
    TestPhone.with(controller: installApplication) { phone in
      phone.add(UIView(), "box").addGestureRecognizer(UITapGestureRecognizer())
      phone.tap()
      #expect(phone.calls.lines("*.touches*", "window.sendEvent") == [])
      #expect(phone.world.dispatcher.isIdle)
    }
  }

  @Test func cancelledMotionAndEveryPressPhaseClimbTheChain() {
    TestPhone.with { phone in
      phone.world.shake(isCancelled: true)
      phone.world.press(.select, phases: [.began, .changed, .cancelled])
      #expect(
        phone.calls.lines("application.motion*", "application.presses*") == [
          "application.motionBegan", "application.motionCancelled", "application.pressesBegan",
          "application.pressesChanged", "application.pressesCancelled",
        ])
    }
  }

  @Test func aRecognizerWithATimerLeftIsNotStuck() {
    TestPhone.with { phone in
      phone.add(UIView(), "box").addGestureRecognizer(LingeringRecognizer().named("linger"))
      phone.tap()
      phone.wait(1)
      #expect(phone.calls.lines("linger.state") == ["linger.state -> began", "linger.state -> ended"])
    }
  }

  @Test func aRecognizerThatIsAddedToASecondViewLeavesTheFirst() {
    TestPhone.with { phone in
      let (first, tap) = (phone.add(UIView(), "first"), UITapGestureRecognizer().named("tap"))
      first.addGestureRecognizer(tap)
      phone.add(UIView(), "second", at: CGRect(x: 0, y: 500, width: 50, height: 50)).addGestureRecognizer(tap)
      phone.tap()
      #expect(phone.calls.lines("tap.action") == [] && first.recognizers == [])
      phone.tap(10, 510)
      #expect(phone.calls.lines("tap.action") == ["tap.action(ended)"])
    }
  }
}
