import Foundation
import TestSupport
import Testing
import TouchKit
import TouchTrace

/// Runs code of its own when asked, which may change another view.
private final class Meddler: UIView {
  var whenAsked: (Meddler) -> Void = { _ in }
  var margin: CGFloat = 0

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    whenAsked(self)
    return bounds.insetBy(dx: -margin, dy: -margin).holds(point)
  }
}

/// A random tree that keeps changing. Two with the same seed go the same way for as long as they are asked the same.
@MainActor private final class Thicket {
  let world = World()
  private(set) var views: [UIView] = []
  private(set) var asked: [Int] = []
  private let dice: Dice

  init(seed: Int) {
    dice = Dice(seed: seed)
    world.tracer.isEnabled = false
    views = [world.enter { UIWindow() }]
    views[0].isHidden = false
    for _ in 0..<dice.number(5...70) { world.enter(grow) }
  }

  func change() {
    let view = dice.pick(Array(views.dropFirst()))
    switch dice.number(0...10) {
    case 0: view.isHidden.toggle()
    case 1: view.alpha = dice.pick([0, 0.01, 1])
    case 2: view.isUserInteractionEnabled.toggle()
    case 3: (view as? UIControl)?.isEnabled.toggle()
    case 4: view.center = place()
    case 5: view.bounds.origin = place() * 0.2
    case 6: view.layer.anchorPoint = place() * 0.01
    case 7:
      view.transform = CGAffineTransform(rotationAngle: dice.pick([0, 1, .pi / 2])).scaledBy(
        x: dice.pick([0, 1e-7, -1, 1, 3]), y: 1)
    case 8: view.superview?.sendSubviewToBack(view)
    case 9: dice.pick(views).addSubview(view)
    default:
      world.enter {
        UIViewPropertyAnimator(duration: 1, curve: .linear) { view.center = self.place() }.startAnimation()
      }
    }
  }

  /// On a coarse grid, so that points often fall exactly on edges.
  func place() -> CGPoint { CGPoint(x: dice.number(-1...16) * 10, y: dice.number(-1...16) * 10) }

  private func grow() {
    let view = dice.pick(
      [UIView.init, UIView.init, UIButton.init, UILabel.init, Meddler.init] as [@MainActor () -> UIView])()
    (view.frame, view.tag) = (
      CGRect(origin: place() * 0.5, size: CGSize(width: place().x, height: place().y)), views.count
    )
    (view as? Meddler)?.margin = dice.pick([0, 40])
    (view as? Meddler)?.whenAsked = { [unowned self] in
      asked.append($0.tag)
      if dice.oneIn(8) { change() }
    }
    (dice.oneIn(2) ? views[0] : dice.pick(views)).addSubview(view)
    views.append(view)
  }
}

@MainActor struct HitIndexTests {
  private func plainHit(_ view: UIView, _ outer: CGPoint) -> UIView? {
    guard let point = view.layer.geometry(in: .touch).fromSuperlayer(outer), !view.isHidden, view.alpha >= 0.01,
      view.isUserInteractionEnabled, (view as? UIControl)?.isEnabled != false, view.point(inside: point, with: nil)
    else { return nil }
    for subview in view.subviews.reversed() {
      if let found = plainHit(subview, point) { return found }
    }
    return view
  }

  @Test func theTunedHitTestAnswersAndAsksAsAPlainOneDoes() throws {
    var deepHits = 0
    for seed in Dice.seeds(usually: 300) {
      let (tuned, plain) = (Thicket(seed: seed), Thicket(seed: seed))
      defer { for thicket in [tuned, plain] { thicket.world.end() } }
      for round in 0..<60 {
        for thicket in [tuned, plain] where round % 3 == 0 {
          thicket.change()
          thicket.world.advance(to: thicket.world.clock.now + .init(seconds: 0.2))
        }
        let (found, point) = (tuned.world.hitTest(at: tuned.place())?.view, plain.place())
        let expected = plainHit(plain.views[0], point).flatMap { _ in plainHit(plain.views[0], point) }
        try #require(found?.tag == expected?.tag && tuned.asked == plain.asked, "Seed \(seed), round \(round)")
        if found?.lineage.count ?? 0 > 2 { deepHits += 1 }
      }
    }
    #expect(deepHits > 0)
  }
}
