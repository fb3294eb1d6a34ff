import Shop
import Testing
import TouchTesting
import UIKit

@MainActor @Suite(.world) struct BasketTests {
  @Test func payFailsWhileTheSheetRises() {
    let basket = BasketController()
    let phone = Phone(showing: basket)
    basket.open()
    withKnownIssue {
      phone.expectTappable(basket.pay)
    } matching: { issue in
      issue.description.contains("animate.model") || issue.comments.description.contains("animate.model")
    }
  }

  @Test func payWorksWhileTheSheetRises() {
    let basket = BasketController()
    let phone = Phone(showing: basket)
    basket.openWithAnimator()
    phone.expectTappable(basket.pay)
  }

  @Test func payWorksUnderRealTaps() throws {
    let phone = Phone(building: {
      let basket = BasketController()
      VirtualTimer.scheduledTimer(withTimeInterval: 1, repeats: false) { _ in basket.openWithAnimator() }
      return basket
    })
    phone.expectTappable(try #require(phone.view(named: "pay")))
  }
}
