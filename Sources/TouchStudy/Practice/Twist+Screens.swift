import Foundation
import TouchCatalog
import TouchGraphics
import TouchTrace

/// Questions on a screen in a navigation controller.
extension Twist {
  static let screens = [
    Twist(
      .contest, .backRefuses,
      en:
        "UIKit's delegate refuses the back swipe if the back button or the bar is hidden. With no delegate, nothing does.",
      zh: "返回按钮或导航栏被隐藏时，UIKit 的代理会拒绝返回手势；去掉代理后就没有谁拒绝了。"
    ) { sketch, names, dice in
      sketch.push()
      sketch.addCard()
      sketch.set(dice.pick(["pageController.hidesBackButton", "nav.isNavigationBarHidden"]), to: .bool(!dice.oneIn(4)))
      if dice.oneIn(3) { sketch.set("nav/pop.delegate", to: .null) }
      return .swipeRight(from: CGPoint(x: 24, y: sketch.frame(of: names.card).midY))
    },
    Twist(
      .contest, .backScroll,
      en: "A pan that needs 10 pt beats the back swipe, which needs 15, unless it requires that to fail.",
      zh: "只需 10 pt 的拖动会胜过需要 15 pt 的返回手势，除非它要求后者先失败。"
    ) { sketch, names, dice in
      sketch.push()
      sketch.addCard()
      sketch.addRecognizer("move", .pan, to: names.card)
      if !dice.oneIn(3) { sketch.set("move.requireToFail", to: .strings(["nav/pop"])) }
      return .swipeRight(from: CGPoint(x: dice.pick([24, 24, 120]), y: sketch.frame(of: names.card).midY))
    },
    Twist(
      .tree, .barSwallows,
      en: "A bar takes the touches in its frame, however clear it is, unless it is hidden or has interaction off.",
      zh: "导航栏无论多透明都会接收其范围内的触摸，除非它被隐藏或关闭了交互。"
    ) { sketch, names, dice in
      sketch.push()
      sketch.addCard()
      sketch.add(
        names.button, .button, in: "root", CGRect(x: 224, y: 24, width: 88, height: 52), Sketch.action(of: names.button)
      )
      sketch.set("nav/bar.backgroundColor", to: .string("clear"))
      if dice.oneIn(2) { sketch.set("nav.isNavigationBarHidden", to: .bool(true)) }
      return .tap(at: CGPoint(x: 296, y: 44))
    },
  ]
}
