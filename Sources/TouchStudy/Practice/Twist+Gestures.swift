import Foundation
import TouchCatalog
import TouchGraphics
import TouchTrace

/// Questions on recognizers, controls and animation.
extension Twist {
  static let recognizers = [
    Twist(
      .contest, .gestureTie,
      en: "Of the taps that have the touch, the one on the deepest view wins, and on one view the one added last.",
      zh: "收到触摸的点按识别器中，层级最深的胜出；在同一个视图上，则是最后添加的胜出。"
    ) { sketch, names, dice in
      sketch.addCard()
      for id in dice.shuffled(["open", "zoom"]) {
        sketch.addRecognizer(id, .tap, to: id == "open" ? names.card : dice.pick([names.picture, names.card]))
      }
      if dice.oneIn(4) { sketch.set("zoom.isEnabled", to: .bool(false)) }
      return .tap(at: sketch.spot(on: dice.pick([names.picture, names.picture, names.card])))
    },
    Twist(
      .contest, .gestureReceive, en: "A recognizer sees every touch inside its view, unless its delegate keeps it out.",
      zh: "识别器能看到它的视图之内的所有触摸，除非代理不让它接收。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addBadge()
      sketch.addRecognizer("open", .tap, to: names.card)
      let kept = dice.pick([names.picture, names.badge])
      sketch.set("open.delegate.shouldReceiveTouch", to: .object([("except", .strings([kept]))]))
      return .tap(at: sketch.spot(on: dice.pick([names.picture, names.badge])))
    },
    Twist(
      .contest, .gestureExclusion,
      en: "A long press begins once minimumPressDuration is over, by default 0.5 s, and the tap then fails.",
      zh: "按住的时间达到 minimumPressDuration（默认 0.5 秒），长按就开始，点按随之失败。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addRecognizer("open", .tap, to: names.picture)
      sketch.addRecognizer("menu", .longPress, to: names.card)
      if dice.oneIn(2) { sketch.set("menu.minimumPressDuration", to: .number(dice.pick([0.2, 1.2]))) }
      return .hold(at: sketch.spot(on: names.picture), for: dice.pick([0.3, 0.8]))
    },
    Twist(
      .contest, nil, en: "A pan that has the touch begins after 10 pt. A tap fails once the finger has gone 45 pt.",
      zh: "收到触摸的 pan 在移动 10 pt 后开始。手指移动超过 45 pt，点按就失败。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addRecognizer("open", .tap, to: names.picture)
      sketch.addRecognizer("move", .pan, to: dice.pick([names.card, names.card, names.bar]))
      return .drag(from: sketch.spot(on: names.picture), down: dice.pick([4, 90, 120]))
    },
    Twist(
      .contest, .gestureRequire, en: "A recognizer that must wait for another acts only if that one fails.",
      zh: "必须等待另一个识别器的识别器，只在对方失败后才触发。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addRecognizer("open", .tap, to: names.picture)
      sketch.addRecognizer("like", .tap, to: names.picture, taps: 2)
      sketch.set("open.requireToFail", to: .strings(["like"]))
      return .tap(at: sketch.spot(on: names.picture), count: dice.number(1...2))
    },
  ]

  static let controls = [
    Twist(
      .contest, .controlVeto,
      en: "A UIButton refuses a tap recognizer on an ancestor, but not one on itself. A plain UIControl refuses none.",
      zh: "UIButton 会拒绝祖先视图上的点按识别器，但不拒绝自己身上的。普通的 UIControl 一个也不拒绝。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton(dice.pick([.button, .control]))
      sketch.addRecognizer("open", .tap, to: dice.pick([names.card, names.picture, names.button]))
      return .tap(at: sketch.spot(on: names.button))
    },
    Twist(
      .contest, .controlVeto, en: "A button does not refuse a long press, which begins after 0.5 s.",
      zh: "按钮不会拒绝长按，长按在 0.5 秒后开始。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton()
      sketch.addRecognizer("menu", .longPress, to: names.card)
      if dice.oneIn(4) { sketch.set(names.button + ".isEnabled", to: .bool(false)) }
      return .hold(at: sketch.spot(on: names.button), for: dice.pick([0.2, 0.8]))
    },
    Twist(
      .contest, nil,
      en: "A row is selected by plain touches, which a tap recognizer or the start of a scroll takes away.",
      zh: "行的选中靠普通触摸，点按识别器或滚动开始都会把触摸夺走。"
    ) { sketch, names, dice in
      sketch.add(names.card, in: "root", CGRect(x: 16, y: 84, width: 288, height: 460), Sketch.rounded)
      sketch.add(
        "list", .tableView, in: names.card, CGRect(x: 14, y: 48, width: 260, height: 360),
        [("rows", .number(12)), ("rowHeight", .number(72))])
      sketch.addRecognizer("close", .tap, to: names.card)
      let point = sketch.frame(of: "list").origin + CGPoint(x: 200, y: 36 + 72 * dice.number(2...4))
      if dice.oneIn(3) { return .drag(from: point, down: -120) }
      if dice.oneIn(2) {
        sketch.set("close.delegate.shouldReceiveTouch", to: .object([("except", .strings(["list"]))]))
      }
      return .tap(at: point)
    },
    Twist(
      .contest, nil,
      en: "A scroll view takes the touch once the finger has gone 10 pt, and until then leaves it to its content.",
      zh: "手指移动 10 pt 后滚动视图才接管触摸，在此之前触摸归它的内容。"
    ) { sketch, names, dice in
      sketch.addCard(as: .scrollView, [("contentSize", .numbers([288, 900]))])
      sketch.addButton()
      sketch.code.append("\(names.card).contentSize.height = 900")
      let point = sketch.spot(on: names.button)
      return dice.oneIn(3) ? .hold(at: point, for: 0.3) : .drag(from: point, down: dice.pick([-4, -120, -120]))
    },
  ]

  static let animation = [
    Twist(
      .layers, nil,
      en:
        "UIView.animate swallows touches, or with allowUserInteraction is hit at the model frame, as a layer animation is. A property animator is hit where it is drawn.",
      zh: "UIView.animate 会吞掉触摸；加上 allowUserInteraction 则和图层动画一样按 model frame 命中。属性动画器按绘制位置命中。"
    ) { sketch, names, dice in
      sketch.add(names.card, in: "root", CGRect(x: 16, y: 84, width: 288, height: 460), Sketch.rounded)
      let (button, x) = (names.button, CGFloat(dice.pick([30, 64, 98])))
      sketch.add(
        button, .button, in: names.card, CGRect(x: x, y: 50, width: 160, height: 60), Sketch.action(of: button))
      let (api, allows) = dice.pick([
        ("UIView.animate", false), ("UIView.animate", true), ("UIViewPropertyAnimator", false),
        ("CABasicAnimation", false),
      ])
      sketch.animations = [
        .object([
          ("id", .string("move")), ("view", .string(button)), ("api", .string(api)),
          ("to", .object([("center", CGPoint(x: x + 80, y: 400).json)])), ("duration", .number(4)),
          ("curve", .string("linear")), ("options", allows ? .strings(["allowUserInteraction"]) : nil),
        ])
      ]
      // What a blocked animation does at its destination is only assumed, which would make an unfair question.
      let isDrawn = !dice.oneIn(3) || (api == "UIView.animate" && !allows)
      // A layer animation leaves the model frame at the start.
      let y: CGFloat = isDrawn ? 160 : api == "CABasicAnimation" ? 0 : 320
      let tap = Gesture.tap(at: sketch.spot(on: button) + CGPoint(x: 0, y: y))
      let place =
        isDrawn
        ? Phrase(en: "where it is drawn", zh: "它此刻画出来的位置")
        : y == 0 ? Phrase(en: "where it started", zh: "它的起点") : Phrase(en: "where it will end", zh: "它的终点")
      return Gesture(
        words: Phrase(
          en: "\(button) is half way through this animation. We tap \(place.en).",
          zh: "\(button) 的动画进行到一半。点一下\(place.zh)。"), steps: [.object([("wait", .number(2))])] + tap.steps)
    }
  ]
}
