extension GestureReason {
  var explanation: Explanation {
    switch self {
    case .delegateRefusedTouch:
      .init(.gestureReceive, en: "Its delegate keeps this touch from it.", zh: "它的代理不让它接收这次触摸。")
    case .delegateRefusedBegin:
      .init(.gestureShouldBegin, en: "Its delegate answered false to shouldBegin.", zh: "它的代理对 shouldBegin 返回了 false。")
    case .viewRefused(let view):
      .init(
        .gestureViewVeto, en: "\(view) answered false to gestureRecognizerShouldBegin.",
        zh: "\(view) 对 gestureRecognizerShouldBegin 返回了 false。")
    case .prevented(let winner):
      .init(.gestureExclusion, en: "\(winner) recognized first, with the same touch.", zh: "\(winner) 用同一次触摸先识别成功了。")
    case .lostTie(let winner):
      .init(
        .gestureTie, en: "\(winner) recognized in the same event, and is deeper or was added later.",
        zh: "\(winner) 在同一事件中识别成功，且位置更深或添加得更晚。")
    case .lostToMoreTaps(let winner):
      .init(.gestureTapCounts, en: "\(winner) recognized too, and needs more taps.", zh: "\(winner) 也识别成功，且需要的点按次数更多。")
    case .requiredOneRecognized(let other):
      .init(
        .gestureRequire, en: "It needed \(other) to fail, and \(other) recognized.",
        zh: "它要求 \(other) 失败，而 \(other) 识别成功了。")
    case .waitsFor(let others):
      .init(
        .gestureRequire, en: "It is ready, but must wait for \(Phrase.list(others).en) to fail.",
        zh: "它已就绪，但要等 \(Phrase.list(others).zh) 失败。")
    case .waitedInCircle(let circle):
      .init(
        .gestureRequire,
        en: "\(Phrase.list(circle).en) wait for each other. On iOS none would ever act; touchlab fails them.",
        zh: "\(Phrase.list(circle).zh) 互相等待。在 iOS 上谁也无法触发；touchlab 让它们失败。")
    case .released(let other):
      .init(.gestureRequire, en: "\(other), which it waited for, has failed.", zh: "它等待的 \(other) 已经失败。")
    case .disabled: .init(.gestureDisable, en: "It was disabled or removed in mid-gesture.", zh: "它在手势进行中被禁用或移除。")
    case .ignoresFinger:
      .init(
        .gestureDisable, en: "It lets go of this finger, and will neither delay nor cancel it.",
        zh: "它放弃了这根手指，不会再延迟或取消它。")
    case .leftUndecided:
      .init(.gestureReset, en: "Its fingers are gone and it has nothing left to wait for.", zh: "手指都已离开，它也没有可等待的了。")
    case .stuck:
      .init(
        .gestureStuck,
        en:
          "It had begun, and its override kept the last lift from it. On iOS it may stay begun and block other recognizers; touchlab cancels it.",
        zh: "它已经开始，而它的重写方法没有把最后一次抬起交给它。在 iOS 上它可能一直停在进行中并挡住其他识别器；touchlab 将它取消。")
    case .missedBeginning:
      .init(.gestureReset, en: "It got the end of a touch that it never saw begin.", zh: "它收到了一次没见过开始的触摸的结束。")
    case .setBySubclass: .init(.gestureSteps, en: "Its own code set this state.", zh: "它自己的代码设置了这个状态。")
    case .fingersLifted: .init(.gestureActions, en: "The gesture ended with the lift.", zh: "手指抬起，手势结束。")
    case .liftedEarly: .init(.swipeLimits, en: "The finger lifted before it had gone far enough.", zh: "手指还没滑够距离就抬起了。")
    case .wrongFingerCount(let count, let needed, let rule):
      .init(
        rule, en: "The number of fingers was \(count), and it needs \(needed).", zh: "手指数为 \(count)，而它需要 \(needed)。")
    case .movedTooFar(let distance, let limit, let rule):
      .init(
        rule, en: "The finger moved \(distance.trimmed(1)) pt, and \(limit.trimmed()) pt is the limit.",
        zh: "手指移动了 \(distance.trimmed(1)) pt，上限是 \(limit.trimmed()) pt。")
    case .tapped(1):
      .init(.tapLimits, en: "The finger lifted in time and close to where it landed.", zh: "手指及时抬起，且没有离开落点太远。")
    case .tapped(let count):
      .init(.tapLimits, en: "\(count) taps came in time and close together.", zh: "\(count) 次点按都及时且位置相近。")
    case .heldTooLong(let limit):
      .init(
        .tapLimits, en: "The finger stayed down for \(limit.trimmed()) s, too long for a tap.",
        zh: "手指按住了 \(limit.trimmed()) 秒，对点按来说太久。")
    case .nextTapTooLate(let limit):
      .init(.tapLimits, en: "No further tap came within \(limit.trimmed()) s.", zh: "\(limit.trimmed()) 秒内没有下一次点按。")
    case .nextTapTooFar(let distance, let limit):
      .init(
        .tapLimits,
        en: "This tap landed \(distance.trimmed(1)) pt from the first, and \(limit.trimmed()) pt is the limit.",
        zh: "这次点按距第一次 \(distance.trimmed(1)) pt，上限是 \(limit.trimmed()) pt。")
    case .heldLongEnough(let duration):
      .init(
        .longPressLimits, en: "The finger was held still for \(duration.trimmed()) s.",
        zh: "手指按住不动达到 \(duration.trimmed()) 秒。")
    case .pressLiftedEarly(let duration):
      .init(
        .longPressLimits, en: "The finger lifted before \(duration.trimmed()) s had passed.",
        zh: "不到 \(duration.trimmed()) 秒手指就抬起了。")
    case .travelled(let distance, let rule):
      .init(
        rule, en: "The finger passed the threshold at \(distance.trimmed(1)) pt.",
        zh: "手指移动到 \(distance.trimmed(1)) pt 时越过了阈值。")
    case .swipeOffCourse:
      .init(.swipeLimits, en: "The finger went backwards or too far sideways.", zh: "手指向反方向移动，或偏离太多。")
    case .swipeTooSlow(let limit):
      .init(
        .swipeLimits, en: "The finger did not get far enough in \(limit.trimmed()) s.",
        zh: "\(limit.trimmed()) 秒内手指没有滑够距离。")
    case .spanChanged(let change):
      .init(
        .pinchBegin, en: "The span changed by \(change.trimmed(1)) pt, more than 8.",
        zh: "两指间距变化了 \(change.trimmed(1)) pt，超过 8 pt。")
    case .turned(let degrees):
      .init(
        .rotationBegin, en: "The fingers have turned by \(degrees.trimmed(1))°, and 10° is enough.",
        zh: "两指已转过 \(degrees.trimmed(1))°，达到 10°。")
    case .notAtEdge: .init(.edgePanBegin, en: "The finger landed too far from its edge.", zh: "手指落点离它的边缘太远。")
    case .liftedBeforeThreshold(let rule):
      .init(rule, en: "The fingers lifted before they had moved enough.", zh: "手指还没移动够就抬起了。")
    }
  }
}
