import Testing
import TouchTesting
import UIKit

@MainActor @Suite(.world) struct SnippetTests {
  private let square = CGRect(x: 100, y: 100, width: 200, height: 200)

  private func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

  @Test func aWiderHitArea() {
    let button = GenerousButton(frame: square)
    let phone = Phone(showing: button)
    #expect(phone.hit(at: point(88, 150)) === button)
    #expect(phone.hit(at: point(87, 150)) === phone.controller.view)
  }

  @Test func passThrough() {
    let (sieve, child) = (SieveView(frame: square), UIView(frame: CGRect(x: 0, y: 0, width: 50, height: 50)))
    sieve.addSubview(child)
    let phone = Phone(showing: sieve)
    #expect(phone.hit(at: point(120, 120)) === child)
    #expect(phone.hit(at: point(200, 200)) === phone.controller.view)
  }

  @Test func aSubviewOutsideItsParent() {
    let (parent, button) = (OverhangView(frame: square), UIButton(frame: CGRect(x: 0, y: -60, width: 50, height: 50)))
    parent.addSubview(button.named("button"))
    let phone = Phone(showing: parent)
    phone.tap(button)
    #expect(phone.trace.lines("*.touchUpInside") == ["button.touchUpInside"])
  }

  @Test(arguments: [(CGVector(dx: 80, dy: 0), true), (CGVector(dx: 0, dy: 80), false)])
  func aDirectionLockedPan(offset: CGVector, follows: Bool) {
    let box = UIView(frame: square)
    box.addGestureRecognizer(SidewaysPan(target: nil, action: nil).named("pan"))
    let phone = Phone(showing: box)
    phone.drag(from: box, by: offset)
    #expect(phone.trace.lines("pan.action").contains("pan.action(changed)") == follows)
  }

  @Test func aTouchDownRecognizer() {
    let box = UIView(frame: square)
    box.addGestureRecognizer(LandingRecognizer())
    let phone = Phone(showing: box)
    phone.down(at: point(150, 150))
    #expect(phone.trace.lines("*.action") == ["landingRecognizer1.action(ended)"])
  }

  @Test func responderLookup() {
    let field = UITextField(frame: square)
    let phone = Phone(showing: field)
    #expect(field.owningController === phone.controller)
    #expect(phone.window.focusedView == nil)
    phone.tap(field)
    #expect(phone.window.focusedView === field)
  }

  @Test func aControlWithAShape() {
    let dial = WedgeDial(frame: square)
    let phone = Phone(showing: dial)
    phone.drag(from: point(290, 290), by: CGVector(dx: -50, dy: 0))
    #expect(phone.trace.lines("*.valueChanged") == [])
    phone.drag(from: point(200, 110), by: CGVector(dx: 0, dy: 90))
    #expect(abs(dial.angle - .pi / 4) < 1e-9)
  }

  @Test(arguments: [true, false]) func scrollingFromAButton(isEager: Bool) {
    let scrollView = isEager ? EagerScrollView(frame: square) : UIScrollView(frame: square)
    scrollView.contentSize = CGSize(width: 200, height: 900)
    scrollView.addSubview(UIButton(frame: scrollView.bounds))
    Phone(showing: scrollView).drag(from: scrollView, by: CGVector(dx: 0, dy: -60), hold: 0.3, rest: 0.2)
    #expect(scrollView.contentOffset.y == (isEager ? 50 : 0))
  }

  @Test func aFloatingWindow() {
    let (below, badge, window) = (
      UIView(frame: square), UIView(frame: CGRect(x: 0, y: 0, width: 150, height: 150)), FloatingWindow()
    )
    let phone = Phone(showing: below)
    window.rootViewController?.view.addSubview(badge)
    window.isHidden = false
    #expect(phone.hit(at: point(120, 120)) === badge)
    #expect(phone.hit(at: point(200, 200)) === below)
  }

  @Test func hittingThePresentationLayer() {
    let (field, box) = (ChasingView(frame: UIScreen.main.bounds), UIView(frame: square))
    field.addSubview(box)
    let phone = Phone(showing: field)
    UIView.animate(
      withDuration: 2, delay: 0, options: [.allowUserInteraction, .curveLinear], animations: { box.center.y += 500 },
      completion: nil)
    phone.advance(by: 1)
    #expect(phone.hit(at: point(200, 450)) === box)
  }

  @Test func rowsUnderATapRecognizer() {
    let contacts = ContactsController()
    let phone = Phone(showing: contacts)
    phone.tap(at: point(200, 100))
    phone.tap(at: point(200, 200 + 100 + 50 + 25))
    #expect(phone.trace.lines("*.action") == ["tap1.action(ended)"])
    #expect(contacts.presentedViewController?.title == "Contact 2")
    #expect(phone.hit(at: point(200, 300)) === contacts.presentedViewController?.view)
  }

  @Test(arguments: [(-60, 150), (60, 100)]) func aScrollViewThatRefusesItsPan(dx: Int, offset: CGFloat) {
    let pager = LeftOnlyScrollView(frame: square)
    (pager.contentSize, pager.contentOffset) = (CGSize(width: 900, height: 200), point(100, 0))
    pager.addSubview(UIView(frame: CGRect(origin: .zero, size: pager.contentSize)))
    Phone(showing: pager).drag(from: pager, by: CGVector(dx: dx, dy: 0), rest: 0.2)
    #expect(pager.contentOffset.x == offset)
  }
}
