import Foundation
import Testing
import TouchKit

private final class Catchable: UIView {
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard let drawn = layer.presentation(), let superview else { return nil }
    return super.hitTest(drawn.convert(convert(point, to: superview), from: superview.layer), with: event)
  }
}

@MainActor struct LayerTests {
  private let square = CGRect(x: 0, y: 0, width: 100, height: 100)

  @Test func theTwoTreesHitTestAndConvertApart() {
    TestPhone.with { phone in
      let (cart, seat) = (
        phone.add(UIView(), "cart", at: square), UIView(frame: CGRect(x: 10, y: 10, width: 20, height: 20))
      )
      cart.addSubview(seat)
      UIView.animate(withDuration: 2, options: .curveLinear) { cart.center.y += 400 }
      phone.wait(1)
      let root = phone.controller.view.layer
      #expect(root.hitTest(CGPoint(x: 20, y: 420)) === seat.layer)
      #expect(root.hitTest(CGPoint(x: 20, y: 220)) === root)
      #expect(root.presentation()?.hitTest(CGPoint(x: 20, y: 220))?.model() === seat.layer)
      #expect(seat.layer.convert(CGPoint.zero, to: root) == CGPoint(x: 10, y: 410))
      #expect(seat.layer.presentation()?.convert(CGPoint.zero, to: root.presentation()) == CGPoint(x: 10, y: 210))
    }
  }

  @Test func theUsualPresentationOverrideWorks() {
    TestPhone.with { phone in
      let view = phone.add(Catchable(), "view", at: square)
      UIView.animate(withDuration: 2, options: [.curveLinear, .allowUserInteraction]) { view.center.y += 400 }
      phone.wait(1)
      #expect([250, 450].map { phone.world.hitTest(at: CGPoint(x: 50, y: $0))?.view.id } == ["view", "root"])
    }
  }

  @Test func removeAllAnimationsJumpsToTheModelAndCompletesWithFalse() {
    TestPhone.with { phone in
      let view = phone.add(UIView(), "view", at: square)
      var completions: [Bool] = []
      UIView.animate(withDuration: 2, animations: { view.center.x = 300 }, completion: { completions.append($0) })
      phone.wait(1)
      view.layer.removeAllAnimations()
      phone.wait(5)
      #expect(view.layer.presentation()?.position.x == 300)
      #expect(completions == [false])
    }
  }

  @Test(arguments: [(UIViewAnimatingPosition.start, 50.0), (.current, 150), (.end, 450)])
  func aStoppedAnimatorFinishesWhereItIsTold(position: UIViewAnimatingPosition, y: Double) {
    TestPhone.with { phone in
      let view = phone.add(UIView(), "view", at: square)
      let animator = UIViewPropertyAnimator(duration: 4, curve: .linear) { view.center.y = 450 }
      var positions: [UIViewAnimatingPosition] = []
      animator.addCompletion { positions.append($0) }
      animator.startAnimation()
      phone.wait(1)
      animator.stopAnimation(false)
      #expect(animator.state == .stopped)
      animator.finishAnimation(at: position)
      #expect(Double(view.center.y) == y)
      #expect(positions == [position])
    }
  }

  @Test func aLayerAnimationCanTurnAWholeCircleAndFillBackwards() throws {
    try TestPhone.with { phone in
      let view = phone.add(UIView(), "view", at: square)
      let spin = CABasicAnimation(keyPath: "transform.rotation")
      (spin.fromValue, spin.toValue, spin.duration) = (Double.pi, 3 * Double.pi, 4)
      (spin.beginTime, spin.fillMode) = (CACurrentMediaTime() + 1, .backwards)
      view.layer.add(spin, forKey: "spin")
      let atStart = try #require(view.layer.presentation()).affineTransform()
      #expect(abs(atStart.a + 1) < 1e-9)
      phone.wait(2)
      let later = try #require(view.layer.presentation()).affineTransform()
      #expect(abs(later.b + 1) < 1e-9)
      #expect(view.transform == .identity)
    }
  }

  @Test func aPlainSublayerIsInTheTreeAndIsLaidOutButTakesNoTouch() {
    final class Counting: CALayer {
      var layouts = 0
      override func layoutSublayers() { layouts += 1 }
    }
    TestPhone.with { phone in
      let (box, first, second, plain) = (phone.add(UIView(), "box"), UIView(), UIView(), Counting())
      plain.frame = CGRect(x: 40, y: 40, width: 50, height: 50)
      box.addSubview(first)
      box.layer.addSublayer(plain)
      box.addSubview(second)
      box.exchangeSubview(at: 0, withSubviewAt: 1)
      #expect(box.layer.sublayers?.filter { $0 !== plain }.elementsEqual([second.layer, first.layer], by: ===) == true)
      #expect(plain.convert(CGPoint.zero, to: nil) == CGPoint(x: 140, y: 140))
      #expect(box.layer.hitTest(CGPoint(x: 150, y: 150)) === plain)
      phone.tap()
      #expect(phone.calls.lines("window.hitTest").first == "window.hitTest -> box" && plain.layouts == 1)
      #expect(box.snapshot.plainLayers.map(\.model.frame) == [plain.frame])
      plain.removeFromSuperlayer()
      #expect(box.snapshot.plainLayers.isEmpty && plain.superlayer == nil)
    }
  }
}
