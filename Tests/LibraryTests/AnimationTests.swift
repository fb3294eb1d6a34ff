import Testing
import TouchTesting
import UIKit

@MainActor @Suite(.world) struct AnimationTests {
  @MainActor private final class Ticker: NSObject {
    var times: [TimeInterval] = []

    func tick(_ link: CADisplayLink) { times.append(link.timestamp) }
  }

  private let box = UIButton(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
  private let phone: Phone

  init() {
    phone = Phone(showing: box)
  }

  private var drawn: CALayer { box.layer.presentation() ?? box.layer }

  private func expectDrawn(
    _ x: CGFloat, _ y: CGFloat, within: CGFloat = 0.01, at location: SourceLocation = #_sourceLocation
  ) {
    #expect(hypot(drawn.position.x - x, drawn.position.y - y) <= within, "\(drawn.position)", sourceLocation: location)
  }

  @Test func aColourAndACornerAreDrawnOnTheirWay() {
    box.backgroundColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
    UIView.animate(withDuration: 2, delay: 0, options: .curveLinear) {
      box.backgroundColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
      box.layer.cornerRadius = 40
    }
    phone.advance(by: 0.5)
    #expect(drawn.backgroundColor?.components == [0.75, 0, 0.25, 1])
    #expect(drawn.cornerRadius == 10)
    #expect(box.layer.animationKeys() == ["backgroundColor", "cornerRadius"])
  }

  /// Half of the way is left, so 2 distances a second is 400 pt a second.
  @Test func anAnimatorContinuesAtTheFingersVelocity() {
    let animator = UIViewPropertyAnimator(duration: 1, curve: .linear) { box.center.y = 450 }
    animator.fractionComplete = 0.5
    let spring = UISpringTimingParameters(dampingRatio: 1, initialVelocity: CGVector(dx: 0, dy: 2))
    animator.continueAnimation(withTimingParameters: spring, durationFactor: 1)
    expectDrawn(50, 250)
    phone.advance(by: 0.0001)
    expectDrawn(50, 250.04, within: 0.001)
    phone.advance(by: 0.99)
    #expect(animator.isRunning)
    phone.advance(by: 0.01)
    #expect(animator.state == .inactive && box.center.y == 450)
  }

  @Test func aReversedAnimatorContinuesToItsStartAndCanBeTurnedAgain() {
    let animator = UIViewPropertyAnimator(duration: 2, curve: .linear) { box.center.y = 450 }
    animator.fractionComplete = 0.5
    animator.isReversed = true
    animator.continueAnimation(
      withTimingParameters: UICubicTimingParameters(animationCurve: .linear), durationFactor: 1)
    phone.advance(by: 1)
    expectDrawn(50, 150)
    animator.isReversed = false
    expectDrawn(50, 150)
    phone.advance(by: 0.5)
    expectDrawn(50, 250)
  }

  @Test func anAnimatorThatPausesOnCompletionCanGoBack() {
    let animator = UIViewPropertyAnimator(duration: 1, curve: .linear) { box.center.y = 450 }
    animator.pausesOnCompletion = true
    animator.startAnimation()
    phone.advance(by: 3)
    #expect(animator.state == .active && !animator.isRunning)
    animator.isReversed = true
    animator.startAnimation()
    phone.advance(by: 0.25)
    expectDrawn(50, 350)
  }

  @Test func keyframesInsideAnAnimatorAreScrubbedWithIt() {
    let animator = UIViewPropertyAnimator(duration: 1, curve: .linear) {
      UIView.animateKeyframes(withDuration: 0, delay: 0) {
        UIView.addKeyframe(withRelativeStartTime: 0, relativeDuration: 0.5) { box.center.x = 250 }
        UIView.addKeyframe(withRelativeStartTime: 0.5, relativeDuration: 0.5) { box.center.x = 50 }
      }
    }
    animator.fractionComplete = 0.75
    expectDrawn(150, 50)
    #expect(phone.hit(at: CGPoint(x: 190, y: 50)) === box)
  }

  @Test func aChangeBeforeANestedBlockIsNotCountedTwice() {
    UIView.animate(withDuration: 2, delay: 0, options: .curveLinear) {
      box.center.x = 150
      UIView.animate(withDuration: 9) { box.center.x = 250 }
    }
    expectDrawn(50, 50)
    phone.advance(by: 1)
    expectDrawn(150, 50)
  }

  @Test func aRepeatCountEndsTheBlocking() {
    var ends: [TimeInterval] = []
    UIView.animate(withDuration: 1) {
      UIView.modifyAnimations(withRepeatCount: 2, autoreverses: true) { box.alpha = 0.5 }
    } completion: { _ in
      ends.append(CACurrentMediaTime())
    }
    phone.advance(by: 5)
    #expect(ends == [4])
  }

  @Test func hidingAStacksViewInABlockAnimatesTheOthers() {
    let views = [UIView(), UIView()]
    let stack = UIStackView(arrangedSubviews: views)
    (stack.frame, stack.distribution) = (box.bounds, .fillEqually)
    box.addSubview(stack)
    stack.layoutIfNeeded()
    UIView.animate(withDuration: 2, delay: 0, options: .curveLinear) { views[0].isHidden = true }
    phone.advance(by: 1)
    #expect(views[1].layer.presentation()?.frame == CGRect(x: 25, y: 0, width: 75, height: 100))
  }

  @Test(arguments: [(CAAnimationCalculationMode.linear, 350.0, 50.0), (.paced, 250, 50), (.discrete, 350, 50)])
  func aLayerFollowsAPathAndIsTouchedWhereItWas(mode: CAAnimationCalculationMode, x: Double, y: Double) {
    let path = CGMutablePath()
    path.addLines(between: [CGPoint(x: 50, y: 50), CGPoint(x: 350, y: 50), CGPoint(x: 350, y: 150)])
    let animation = CAKeyframeAnimation(keyPath: "position")
    (animation.path, animation.calculationMode, animation.duration) = (path, mode, 2)
    box.layer.add(animation, forKey: nil)
    phone.advance(by: 1)
    expectDrawn(x, y)
    #expect(phone.hit(at: CGPoint(x: 50, y: 50)) === box)
  }

  @Test func anAdditiveShakeFollowsItsKeyTimes() {
    let animation = CAKeyframeAnimation(keyPath: "position.x")
    (animation.values, animation.keyTimes, animation.isAdditive) = ([0, 20, 0], [0, 0.2, 1], true)
    animation.duration = 1
    box.layer.add(animation, forKey: nil)
    phone.advance(by: 0.6)
    expectDrawn(60, 50)
  }

  /// With z = 0.5 and ω = 10, the first peak is e^(−π/√3) beyond the end, at π/√75 s.
  @Test func aLayersSpringOvershootsByItsPhysics() {
    let spring = CASpringAnimation(keyPath: "position.x")
    (spring.fromValue, spring.toValue) = (0, 100)
    #expect(abs(spring.settlingDuration - 1.4727) < 0.0001)
    spring.duration = spring.settlingDuration
    box.layer.add(spring, forKey: nil)
    phone.advance(by: .pi / 75.0.squareRoot())
    expectDrawn(100 + 100 * exp(-.pi / 3.0.squareRoot()), 50)
  }

  @Test func aGroupsAnimationsKeepTheirOwnTimes() {
    let (across, down) = (CABasicAnimation(keyPath: "position.x"), CABasicAnimation(keyPath: "position.y"))
    (across.toValue, across.duration) = (250, 1)
    (down.byValue, down.beginTime, down.duration) = (100, 1, 2)
    let group = CAAnimationGroup()
    (group.animations, group.duration) = ([across, down], 4)
    box.layer.add(group, forKey: nil)
    phone.advance(by: 0.5)
    expectDrawn(150, 50)
    phone.advance(by: 1.5)
    expectDrawn(50, 100)
  }

  @Test func aTransactionTimesASublayerAndWaitsForIt() {
    let dot = CALayer()
    box.layer.addSublayer(dot)
    phone.advance(by: 1)
    var ends: [TimeInterval] = []
    CATransaction.begin()
    CATransaction.setAnimationDuration(2)
    CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
    CATransaction.setCompletionBlock { ends.append(CACurrentMediaTime()) }
    dot.position.x = 80
    CATransaction.commit()
    phone.advance(by: 0.5)
    #expect(dot.presentation()?.position.x == 20)
    phone.expectTap(on: box)
    phone.advance(by: 2)
    #expect(ends == [3])
    CATransaction.setDisableActions(true)
    dot.position.x = 0
    #expect(dot.presentation()?.position.x == 0)
    phone.advance(by: 0.1)
    #expect(!CATransaction.disableActions())
  }

  @Test func aDisplayLinkTicksOnThePhonesClock() {
    let ticker = Ticker()
    let link = CADisplayLink(target: ticker, selector: Selector("tick", Ticker.tick))
    link.preferredFramesPerSecond = 20
    link.add(to: .main, forMode: .common)
    phone.advance(by: 0.1)
    link.isPaused = true
    phone.advance(by: 1)
    #expect(ticker.times == [0.05, 0.1])
    link.invalidate()
  }

  @Test func aVirtualDeadlineIsOnThePhonesClockAndARealOneIsWarnedOf() {
    var times: [TimeInterval] = []
    DispatchQueue.main.asyncAfter(virtualDeadline: .now() + .milliseconds(300)) { times.append(CACurrentMediaTime()) }
    DispatchQueue.main.asyncAfter(deadline: .now() + 1000) { box.isHidden = true }
    Timer.scheduledTimer(withTimeInterval: 1000, repeats: false) { _ in }.invalidate()
    phone.advance(by: 1)
    #expect(times == [0.3])
    #expect(WallClock.used.withLock { $0 } == ["asyncAfter(deadline:)", "Timer"])
  }
}
