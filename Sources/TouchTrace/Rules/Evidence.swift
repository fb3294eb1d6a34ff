/// Where the rules come from, and where they are known to be off.
package enum Evidence {
  package static let disclaimer = Phrase(
    en:
      "We have run none of this against an iPhone. Each rule rests on what others have published, and its grade says how firmly.",
    zh: "这些规则都没有经我们在 iPhone 上验证。每条规则依据的都是他人公开的资料，等级表示其可靠程度。")

  package static let differences = [
    Phrase(
      en:
        "A recording on iOS 27 shows a switch with no tracking calls and no touchDown, and a slider's thumb that keeps a quick drag inside a scroll view.",
      zh: "iOS 27 的一份记录中，开关没有 tracking 调用和 touchDown，滚动视图里的滑块能保住快速拖动。"),
    Phrase(
      en: "In one log the view is cancelled before a pan's first action, against deliver.cancel.",
      zh: "有一份日志里视图的 cancelled 早于拖动的第一次 action，与 deliver.cancel 不符。"),
    Phrase(
      en: "In one simulator recording a 0.3 s rest does not clear the release velocity, against scroll.drag.",
      zh: "有一份模拟器记录里停留 0.3 秒后仍有松手速度，与 scroll.drag 不符。"),
    Phrase(
      en: "No public log covers animation, so its rules describe outcomes and not the order of calls.",
      zh: "动画方面没有公开日志，所以规则只描述结果，不保证调用顺序。"),
    Phrase(
      en:
        "Given a large initial velocity, above 1.65 at z = 0.5 and D = 1, UIKit uses a softer spring than animate.velocity.",
      zh: "初速度较大时（z = 0.5、D = 1 时超过 1.65），UIKit 用的弹簧比 animate.velocity 的更软。"),
    Phrase(
      en:
        "Before iOS 8, a navigation bar was reported to take touches about 15 pt below itself. That is left out.",
      zh: "据报告，iOS 8 之前导航栏还会接收其下方约 15 pt 内的触摸。这一点未模拟。"),
    Phrase(
      en:
        "A sheet's drag and its medium height were recorded on iOS 26. The other sizes are those of iOS 13 to 18, and so is the back swipe, which on iOS 26 can also start in the content.",
      zh: "sheet 的拖动和 medium 高度记录自 iOS 26。其他尺寸和返回手势依照 iOS 13 至 18；在 iOS 26 上，返回手势还可以从内容区域开始。"),
    Phrase(
      en:
        "There are single reports that isModalInPresentation blocks the touches around an undimmed sheet, that a second back swipe ends back.freeze, and that a disabled scroll view between two others stops scroll.nested. None is followed.",
      zh:
        "有个别报告称：isModalInPresentation 会挡住无遮罩 sheet 周围的触摸；再做一次返回手势可解除 back.freeze；夹在中间且被禁用的滚动视图会使 scroll.nested 失效。这些都未采用。"
    ),
    Phrase(
      en:
        "The layout recordings are from Mac Catalyst, which rounds more coarsely than a phone. Baselines and the intrinsic sizes of stock controls are approximate.",
      zh: "布局的记录来自 Mac Catalyst，它的取整比手机粗。基线和系统控件的固有尺寸是近似值。"),
    Phrase(
      en: "iOS adds the safe area to a scroll view's insets. Here contentInset has to say it.",
      zh: "iOS 会把安全区域加进滚动视图的 inset；这里需要在 contentInset 中写明。"),
    Phrase(
      en:
        "Not modelled: large titles, toolbars, text selection, the status bar's tap, the system's own swipes, the focus engine and Core Motion.",
      zh: "未模拟：大标题、工具栏、文本选择、点按状态栏、系统自身的滑动手势、焦点引擎和 Core Motion。"),
  ]

  package static let sources = [
    Phrase(
      en:
        "Apple: the UIKit and Core Animation reference; the comments in UIView.h, UIResponder.h, UIControl.h, UIGestureRecognizer.h and UIScrollView.h; WWDC sessions 120 and 121 (2010), 235 and 236 (2014), 216 (2016) and 219 (2017).",
      zh:
        "Apple：UIKit 与 Core Animation 参考文档；UIView.h、UIResponder.h、UIControl.h、UIGestureRecognizer.h、UIScrollView.h 中的注释；WWDC 2010 的 120、121，2014 的 235、236，2016 的 216，2017 的 219。"
    ),
    source(
      "Logs of recognizers and delegates", "识别器与代理的日志", "github.com/hehongzhen/GestureLearn",
      "jianshu.com/p/4ca805af1570", "jianshu.com/p/c294d1bd963d"),
    source(
      "Thresholds, scroll physics, hit tests and nil targets, on the iOS 26 simulator",
      "阈值、滚动物理、命中测试与 nil target（iOS 26 模拟器）", "github.com/facebook/astryx", "github.com/Vercantez/openuikit"),
    source("Controls, on the iOS 27 simulator", "控件（iOS 27 模拟器）", "github.com/XITRIX/NXKit"),
    source("Geometry tests that also run on UIKit", "同时在 UIKit 上运行的几何测试", "github.com/flowkey/UIKit-cross-platform"),
    source("When a cell gets its content view", "cell 何时加入 contentView", "jianshu.com/p/1b5c762fcca2"),
    source("A short table's bounce", "短表格的回弹", "jianshuapi.com/p/9f3dd01f6ef2"),
    source(
      "UIKit's own views", "UIKit 自己的视图", "github.com/pro648/tips",
      "gist.github.com/niw/569b49648fcab22124e1d12c195fe595"),
    source(
      "Logs of appearance calls", "页面出现与消失的日志",
      "wangling.me/2014/02/the-inconsistent-order-of-view-transition-events.html", "juejin.cn/post/7171098718656020510",
      "pgzxc.github.io/posts/efa3afd7.html"),
    source(
      "Bars", "导航栏与标签栏", "csl.cool/2023/09/15/ios-dev/ios-layout-adaptation",
      "matrixprojects.net/p/uibarbuttonitem-ios11", "github.com/alexiscn/WXNavigationBar/issues/11"),
    source(
      "The back swipe and the screen's edges", "返回手势与屏幕边缘", "github.com/lionheart/openradar-mirror/issues/11530",
      "github.com/wix/react-native-navigation/issues/645", "blog.kulman.sk/why-ios-gestures-lag-at-the-screen-edges"),
    source(
      "Constraints, safe areas, margins, stacks and rounding, on Mac Catalyst 26",
      "约束、安全区域、边距、stack 与取整（Mac Catalyst 26）", "github.com/Vercantez/openuikit"),
    source(
      "A parent with no size", "没有尺寸的父视图", "github.com/nextcloud/talk-ios/pull/2067",
      "github.com/dzenbot/DZNEmptyDataSet/issues/361"),
    source("Animation samples", "动画示例", "github.com/mattneub/Programming-iOS-Book-Examples", "github.com/pro648/tips"),
    Phrase(en: "Each case in Tests/Conformance names its own source.", zh: "Tests/Conformance 中的每个用例都注明了自己的来源。"),
  ]

  private static func source(_ en: String, _ zh: String, _ places: String...) -> Phrase {
    Phrase(en: "\(en): \(Phrase.list(places).en).", zh: "\(zh)：\(Phrase.list(places).zh)。")
  }
}
