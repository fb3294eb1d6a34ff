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
        "Not modelled: UIKit's private views and recognizers (bars, the back swipe, delays at the screen's edges), the focus engine and Core Motion.",
      zh: "未模拟：UIKit 的私有视图和识别器（各种 bar、返回手势、屏幕边缘的延迟）、焦点引擎和 Core Motion。"),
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
    source("Animation samples", "动画示例", "github.com/mattneub/Programming-iOS-Book-Examples", "github.com/pro648/tips"),
    Phrase(en: "Each case in Tests/Conformance names its own source.", zh: "Tests/Conformance 中的每个用例都注明了自己的来源。"),
  ]

  private static func source(_ en: String, _ zh: String, _ places: String...) -> Phrase {
    Phrase(en: "\(en): \(Phrase.list(places).en).", zh: "\(zh)：\(Phrase.list(places).zh)。")
  }
}
