import Shop
import TouchDesktop

openWorkbench(title: "Shop") { ShopController(usesAnimator: false) }
