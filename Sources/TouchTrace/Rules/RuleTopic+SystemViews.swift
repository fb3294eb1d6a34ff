extension RuleTopic {
  static let systemViews = RuleTopic(
    title: Phrase(en: "UIKit's own views and bars", zh: "UIKit 自己的视图与栏"),
    entries: [
      RuleEntry(
        .systemWindow, .measured,
        en:
          "Between the window and the root view lie a UITransitionView and, in it, a UIDropShadowView. A view that is added to the window is in front of both.",
        zh: "窗口与根视图之间有一个 UITransitionView，其中还有一个 UIDropShadowView。直接加到窗口上的视图在它们前面。"),
      RuleEntry(
        .systemNavigation, .measured,
        en:
          "A navigation controller's UILayoutContainerView holds a UINavigationTransitionView and, in front, the bar. In the first is a UIViewControllerWrapperView with the top controller's view, which extends under the bar. The views of the other controllers are in no window.",
        zh:
          "导航控制器的 UILayoutContainerView 包含 UINavigationTransitionView 和它前面的导航栏。前者之中是 UIViewControllerWrapperView，装着栈顶控制器的视图，该视图延伸到导航栏下面。其他控制器的视图不在窗口中。"
      ),
      RuleEntry(
        .systemTabs, .measured,
        en:
          "A tab controller's UILayoutContainerView holds a UITransitionView and, in front, the bar. The selected view is in a wrapper inside the first.",
        zh: "标签控制器的 UILayoutContainerView 包含 UITransitionView 和它前面的标签栏。选中的视图在前者内部的 wrapper 中。"),
      RuleEntry(
        .systemPresented, .measured,
        en:
          "Presenting adds a UITransitionView to the window. For a sheet it holds a UIDimmingView nine screens large and the card, a UIDropShadowView with two plain views around the presented one. Once a fullScreen presentation is up, the presenter's views are out of the window.",
        zh:
          "每次 present 都会给窗口加一个 UITransitionView。对 sheet 来说，其中是九个屏幕大的 UIDimmingView 和卡片；卡片是 UIDropShadowView，用两层普通视图包着被呈现的视图。fullScreen 呈现完成后，呈现者的视图离开窗口。",
        choice: Phrase(
          en: "In other styles it holds the presented view itself, and takes whatever touch that lets through.",
          zh: "其他样式下它直接包含被呈现的视图，并接收后者放过的触摸。")),
      RuleEntry(
        .systemChain, .measured,
        en:
          "The responder chain passes through all of these: from a controller to its wrapper, transition view, container view and container, and at last through the shadow and transition views to the window.",
        zh: "响应者链会经过所有这些视图：从控制器到 wrapper、transition 视图、容器视图和容器控制器，最后经 shadow 和 transition 视图到达窗口。",
        choice: Phrase(
          en:
            "The outermost container is the one that presents. While its view is out of the window, the window is its next responder.",
          zh: "负责 present 的是最外层的容器。它的视图不在窗口中时，它的下一个响应者是窗口。")),
      RuleEntry(
        .barTree, .measured,
        en:
          "Each bar has a _UIBarBackground with interaction off. A navigation bar then has a content view with the back button and a stack view for each item, and a tab bar a UITabBarButton for each tab.",
        zh: "两种栏都有一个关闭了交互的 _UIBarBackground。导航栏还有一个内容视图，装着返回按钮和每个 item 的 stack 视图；标签栏则每个标签有一个 UITabBarButton。",
        choice: Phrase(en: "Your own subviews are in front of these.", zh: "你自己添加的子视图在它们前面。")),
      RuleEntry(
        .barSwallows, .reported,
        en:
          "However clear it is, a bar takes all touches in its frame, and what is under it gets none. One that is hidden, or has interaction off, lets them through.",
        zh: "栏无论多透明，都会接收其 frame 内的所有触摸，下面的视图收不到。栏被隐藏或关闭交互时才会放过。"),
      RuleEntry(
        .barItem, .reported,
        en: "A stock bar item can be hit over the bar's whole height, and out to the edge of the screen.",
        zh: "系统样式的 bar item 在整个栏高内都能命中，并一直延伸到屏幕边缘。",
        choice: Phrase(
          en:
            "It is a button 8 pt inside the safe area, and 16 pt wide plus 9 a letter, but at least 44. The back button is 69 pt wide, from the safe area's edge. There is none at the root, with hidesBackButton, or beside a left item.",
          zh:
            "它是距安全区域边缘 8 pt 的按钮，宽 16 pt 加每个字符 9 pt，至少 44 pt。返回按钮从安全区域边缘起，宽 69 pt；在根页面、设置了 hidesBackButton 或有左侧 item 时没有返回按钮。"
        )),
      RuleEntry(
        .barCustomView, .reported,
        en: "An item's custom view, with its subviews, can be hit only within its own bounds.",
        zh: "item 的自定义视图及其子视图只能在它自己的 bounds 内命中。",
        choice: Phrase(
          en:
            "It keeps its size, 16 pt inside the safe area and halfway up the bar. Its wrapper has the same size, so a grown hit area is of no use.",
          zh: "它保持自身大小，距安全区域边缘 16 pt，在栏内垂直居中。外面的 wrapper 与它同样大，所以扩大命中区域不起作用。")),
      RuleEntry(
        .barSizes, .measured,
        en:
          "Each device has its own bar sizes, and a bar is taken out of the safe area of the screens under it. A navigation bar in a sheet is 56 pt high.",
        zh: "每种设备的栏尺寸各不相同，栏所占的区域不计入其下页面的安全区域。sheet 中的导航栏高 56 pt。",
        choice: Phrase(
          en:
            "The sizes in landscape, and of the iPad's tab bar, are unconfirmed. With no device a navigation bar is 44 pt high, and a tab bar 49 plus the bottom inset.",
          zh: "横屏尺寸和 iPad 的标签栏尺寸未经证实。未指定设备时，导航栏高 44 pt，标签栏高 49 pt 加底部安全区域。")),
      RuleEntry(
        .tabButtons, .measured,
        en:
          "Each tab has an equal share of the bar's width. Its button is 4 pt narrower than that, 48 pt high, and 1 pt from the top.",
        zh: "各标签平分栏宽。按钮比所分宽度窄 4 pt，高 48 pt，距顶部 1 pt。",
        choice: Phrase(
          en: "A touch between buttons goes to the nearer, and one below them to the bar.",
          zh: "落在按钮之间的触摸归较近的按钮，落在按钮下方的归标签栏。")),
      RuleEntry(
        .tabRaised, .reported,
        en:
          "The part of a view that sticks out of the tab bar gets no touch. Overriding the bar's own hit test is all that it needs.",
        zh: "伸出标签栏的部分收不到触摸。只需重写标签栏自己的命中测试即可。"),
      RuleEntry(
        .tabSelect, .documented,
        en:
          "Tapping a tab selects it and sends didSelect. If it was selected already, its stack also pops to the root. Setting selectedIndex sends nothing.",
        zh: "点标签会选中它并发送 didSelect；若它已被选中，其导航栈还会回到根页面。设置 selectedIndex 不发送 didSelect。",
        choice: Phrase(en: "A tab acts on touchUpInside.", zh: "标签在 touchUpInside 时生效。")),
      RuleEntry(
        .gateDelay, .reported,
        en:
          "A _UISystemGestureGateGestureRecognizer on the window delays began for a touch in roughly the bottom 20 pt, until the lift or for about a second.",
        zh: "窗口上的 _UISystemGestureGateGestureRecognizer 会延迟落在底部约 20 pt 内的触摸的 began，直到抬起或约一秒后。",
        choice: Phrase(
          en:
            "It covers the top and bottom safe insets, each at least 20 pt, and lets go after 1 s or 10 pt. It never recognizes, and no recognizer waits for it. The system's own swipes are left out.",
          zh: "范围取顶部和底部的安全区域（至少 20 pt），1 秒或移动 10 pt 后放行。它从不识别，也不让别的识别器等待。系统自身的滑动手势未模拟。")),
      RuleEntry(
        .gateDefer, .reported,
        en: "There is no such delay at the edges in preferredScreenEdgesDeferringSystemGestures.",
        zh: "preferredScreenEdgesDeferringSystemGestures 所列的边缘没有这种延迟。",
        choice: Phrase(en: "It is the visible controller's that counts.", zh: "以当前可见的控制器为准。")),
    ])
}
