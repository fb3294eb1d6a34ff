import Mixer
import Shop
import TouchDesktop

if CommandLine.arguments.contains("mixer") {
  openWorkbench(title: "Mixer", building: makeMixer)
} else {
  openWorkbench(title: "Shop") { ShopController(usesAnimator: false) }
}
