import Testing
import TouchTesting
import UIKit

@testable import Shop

@MainActor @Suite(.world) struct ShopTests {
  private let shop = ShopController(usesAnimator: true)

  @Test func theCartIsTappedThroughTheOverlayButNotAtItsCorner() {
    let phone = Phone(showing: shop)

    phone.expectTap(on: shop.cart)
    phone.tap(at: CGPoint(x: 255, y: 685))

    #expect(shop.purchases == 1)
  }

  @Test func aRubRevealsTheCardAndADragDoesNot() {
    let phone = Phone(showing: shop)

    phone.drag(from: shop.card, by: CGVector(dx: 80, dy: 0))
    #expect(shop.card.text == "Rub me")

    phone.down(at: phone.center(of: shop.card))
    for dx in [40, -40, 40] { phone.move(by: CGVector(dx: dx, dy: 0), duration: 0.1) }
    phone.up()
    #expect(shop.card.text == "10% off")
  }

  @Test func aCouponMovedByAnAnimatorCanBeTappedAllTheWay() {
    Phone(showing: shop).expectTappable(shop.coupon)
  }

  /// The check that a CI job would fail on.
  @Test func aCouponMovedByUIViewAnimateIsCaught() throws {
    let phone = Phone(building: { ShopController(usesAnimator: false) })
    let coupon = try #require(phone.view(named: "coupon"))

    withKnownIssue { phone.expectTappable(coupon) }

    let cause = try #require(phone.why(coupon).causes.first)
    #expect(cause.isFixTried)
    #expect(cause.fix?.hasPrefix("UIViewPropertyAnimator") == true)
  }
}
