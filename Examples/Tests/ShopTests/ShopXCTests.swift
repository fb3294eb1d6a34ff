import TouchTesting
import UIKit
import XCTest

@testable import Shop

final class ShopXCTests: XCTestCase {
  // On Linux, a test method on the main actor has to be async.
  @MainActor func testTheCartBuys() async {
    withWorld {
      let shop = ShopController(usesAnimator: true)
      Phone(showing: shop).expectTap(on: shop.cart)
      XCTAssertEqual(shop.purchases, 1)
    }
  }
}
