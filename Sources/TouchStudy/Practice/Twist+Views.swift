import Foundation
import TouchCatalog
import TouchGraphics
import TouchTrace

/// Questions on plain views: where a touch lands, and how far it climbs.
extension Twist {
  static let basics = [
    Twist(.journey, .hitOrder, en: "The hit test ends at the deepest view under the finger.", zh: "命中测试停在手指下最深的那个视图。") {
      sketch, names, dice in
      sketch.addCard()
      sketch.addBadge()
      return .tap(at: sketch.spot(on: dice.pick([names.card, names.picture, names.badge, names.bar])))
    },
    Twist(
      .journey, .hitBinding, en: "A touch stays with the view that it landed on, wherever the finger goes.",
      zh: "不管手指移到哪里，触摸始终属于它落下时的视图。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addBadge()
      let start = sketch.spot(on: dice.pick([names.picture, names.badge]))
      return .drag(from: start, down: sketch.frame(of: names.bar).midY - start.y)
    },
    Twist(
      .journey, .hitOrder, en: "The subview that was added last is in front, and is asked first.",
      zh: "最后添加的子视图在最前面，也最先被询问。"
    ) { sketch, names, dice in
      sketch.addCard()
      let frames = [CGRect(x: 16, y: 80, width: 156, height: 124), CGRect(x: 100, y: 42, width: 136, height: 116)]
      for (id, frame) in dice.shuffled(Array(zip([names.badge, names.cover], frames))) {
        sketch.add(id, in: names.picture, frame, Sketch.rounded)
        sketch.code.append("\(names.picture).addSubview(\(id))")
      }
      return .tap(at: sketch.frame(of: names.picture).origin + CGPoint(x: 136, y: 120))
    },
  ]

  static let hitTesting = [
    Twist(
      .tree, .hitEligible,
      en:
        "A view that is hidden, has an alpha under 0.01 or has interaction off is passed over, with all its subviews.",
      zh: "隐藏、alpha 小于 0.01 或关闭交互的视图，连同它的子视图都会被跳过。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton()
      let (key, value) = dice.pick([
        ("isHidden", JSON.bool(true)), ("alpha", .number(0)), ("alpha", .number(0.3)),
        ("isUserInteractionEnabled", .bool(false)), ("isUserInteractionEnabled", .bool(false)),
      ])
      let view =
        key == "isUserInteractionEnabled" || value.number == 0.3
        ? dice.pick([names.card, names.picture]) : names.button
      sketch.set("\(view).\(key)", to: value)
      return .tap(at: sketch.spot(on: names.button))
    },
    Twist(
      .tree, .hitDefaults,
      en: "A UIImageView has interaction off until it is turned on there; what its subviews say does not count.",
      zh: "UIImageView 默认关闭交互，必须在它自己身上打开；只改子视图没有用。"
    ) { sketch, names, dice in
      sketch.addCard(picture: .imageView)
      sketch.addButton()
      if !dice.oneIn(3) {
        sketch.set(dice.pick([names.picture, names.button]) + ".isUserInteractionEnabled", to: .bool(true))
      }
      return .tap(at: sketch.spot(on: names.button))
    },
    Twist(
      .layers, .hitContent,
      en: "A clear view takes touches like any other, unless it has interaction off or its hitTest returns nil.",
      zh: "透明视图照样接收触摸，除非关闭它的交互，或让它的 hitTest 返回 nil。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton()
      let top = sketch.frame(of: names.button).minY - 44
      sketch.add(
        names.cover, in: "root", CGRect(x: 6, y: top, width: 308, height: 130), [("backgroundColor", .string("clear"))])
      sketch.code.append("\(names.cover).backgroundColor = .clear")
      switch dice.number(0...3) {
      case 0: sketch.set(names.cover + ".isUserInteractionEnabled", to: .bool(false))
      case 1: sketch.set(names.cover + ".overrides.hitTest", to: .string("passThrough"))
      default: break
      }
      return .tap(at: sketch.spot(on: names.button))
    },
    Twist(
      .tree, .hitParent,
      en: "A subview is asked only if its superview says that the point is inside, so only an override there helps.",
      zh: "父视图认为触点在自己之内，才会询问子视图，所以只有在父视图上重写才有用。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton(size: CGSize(width: 160, height: 80), hangs: true)
      if dice.oneIn(2) {
        let isOfParent = dice.oneIn(2)
        sketch.set(
          (isOfParent ? names.picture : names.button) + ".overrides.pointInside",
          to: isOfParent ? .string("includeSubviews") : .bool(true))
      }
      return .tap(at: sketch.spot(on: names.button) - CGPoint(x: 0, y: dice.oneIn(4) ? 38 : -4))
    },
    Twist(
      .tree, .hitOrder, en: "point(inside:) decides the hit area, and a negative inset grows it by that much.",
      zh: "命中区域由 point(inside:) 决定，负的 inset 会让它扩大相应的距离。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton()
      sketch.set(names.button + ".overrides.pointInside", to: .object([("inset", .number(-dice.pick([10, 20, 30])))]))
      let (gap, frame) = (dice.pick([15, 25]), sketch.frame(of: names.button))
      return Gesture.tap(at: CGPoint(x: frame.midX, y: frame.maxY + CGFloat(gap))).after(
        Phrase(en: "The ring is \(gap) pt below \(names.button).", zh: "圆圈在 \(names.button) 下方 \(gap) pt 处。"))
    },
    Twist(
      .tree, .hitContent,
      en: "Round corners and clipping change only the picture. The hit area changes only with an override.",
      zh: "圆角和裁剪只改变画面。只有重写方法才会改变命中区域。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton(size: CGSize(width: 120, height: 120))
      sketch.code.append("\(names.button).layer.cornerRadius = 60")
      switch dice.number(0...2) {
      case 0: sketch.set(names.button + ".overrides.pointInside", to: .string("ellipse"))
      case 1: sketch.set(names.button + ".clipsToBounds", to: .bool(true))
      default: break
      }
      return Gesture.tap(at: sketch.spot(on: names.button) + CGPoint(x: 14, y: 14)).after(
        Phrase(
          en: "The ring is in the empty corner of \(names.button)'s frame.", zh: "圆圈在 \(names.button) 的 frame 的空白角落。"))
    },
    Twist(
      .tree, .hitDisabledControl,
      en: "A control that is disabled, or has interaction off, lets the touch fall to what is behind it.",
      zh: "被禁用或关闭交互的控件，会让触摸落到它后面的视图上。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton()
      sketch.set(
        dice.oneIn(2) ? names.button + ".isEnabled" : names.button + ".isUserInteractionEnabled", to: .bool(false))
      return .tap(at: sketch.spot(on: names.button))
    },
  ]

  static let chain = [
    Twist(
      .chain, .chainForward, en: "A touch climbs from the hit view until an override on its way does not call super.",
      zh: "触摸从命中视图向上传，直到途中某个重写没有调用 super。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addBadge()
      let responders = dice.shuffled([names.badge, names.picture, names.card, "controller", names.bar])
      sketch.set(responders[0] + ".overrides.touchesBegan", to: .string("stop"))
      sketch.set(responders[1] + ".overrides.touchesBegan", to: .string("super"))
      return .tap(at: sketch.spot(on: dice.pick([names.badge, names.badge, names.picture])))
    },
    Twist(
      .chain, .chainNext, en: "A touch goes wherever next says, and with nil it goes no further.",
      zh: "next 返回谁，触摸就传给谁；返回 nil 就到此为止。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addBadge()
      sketch.set(
        dice.pick([names.badge, names.picture]) + ".overrides.next",
        to: .string(dice.pick(["controller", names.card, nil])))
      sketch.set(dice.pick([names.card, "controller"]) + ".overrides.touchesBegan", to: .string("stop"))
      return .tap(at: sketch.spot(on: names.badge))
    },
    Twist(
      .chain, nil, en: "A control that tracks a touch does not pass it on. A touch on a plain view climbs.",
      zh: "控件跟踪触摸时不会把它往上传。普通视图上的触摸则会上传。"
    ) { sketch, names, dice in
      sketch.addCard()
      sketch.addButton()
      sketch.set(names.card + ".overrides.touchesBegan", to: .string("stop"))
      if dice.oneIn(3) { sketch.set(names.button + ".isEnabled", to: .bool(false)) }
      return .tap(at: sketch.spot(on: dice.pick([names.button, names.button, names.picture])))
    },
  ]
}
