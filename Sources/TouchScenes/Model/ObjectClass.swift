import TouchTrace

/// The kinds of object that a scene can hold. The raw value is UIKit's name.
package enum ObjectClass: String, CaseIterable, Sendable {
  case view = "UIView"
  case label = "UILabel"
  case imageView = "UIImageView"
  case stackView = "UIStackView"
  case control = "UIControl"
  case button = "UIButton"
  case toggle = "UISwitch"
  case slider = "UISlider"
  case segmentedControl = "UISegmentedControl"
  case textField = "UITextField"
  case scrollView = "UIScrollView"
  case tableView = "UITableView"
  case collectionView = "UICollectionView"
  case window = "UIWindow"
  case cell = "UITableViewCell"

  case controller = "UIViewController"
  case windowScene = "UIWindowScene"
  case application = "UIApplication"
  case appDelegate = "AppDelegate"

  case tap = "UITapGestureRecognizer"
  case longPress = "UILongPressGestureRecognizer"
  case pan = "UIPanGestureRecognizer"
  case swipe = "UISwipeGestureRecognizer"
  case pinch = "UIPinchGestureRecognizer"
  case rotation = "UIRotationGestureRecognizer"
  case edgePan = "UIScreenEdgePanGestureRecognizer"
  case scrollDelay = "UIScrollViewDelayedTouchesBeganGestureRecognizer"

  /// A recognizer of the user's own, which only Swift code can make.
  case recognizer = "UIGestureRecognizer"
  case animation = "Animation"

  package static let controls: [ObjectClass] = [.control, .button, .toggle, .slider, .segmentedControl, .textField]
  package static let lists: [ObjectClass] = [.tableView, .collectionView]
  package static let scrollViews = [.scrollView] + lists
  /// What `class` can say of a subview.
  package static let subviews = [.view, .label, .imageView, .stackView] + controls + scrollViews
  package static let views = subviews + [.window, .cell]
  package static let responders = views + [.controller, .windowScene, .application, .appDelegate]
  /// What `class` can say of a recognizer.
  package static let stockRecognizers: [ObjectClass] = [.tap, .longPress, .pan, .swipe, .pinch, .rotation, .edgePan]
  package static let recognizers = stockRecognizers + [.scrollDelay, .recognizer]
}

/// What a reference must point at.
package enum ObjectGroup: Sendable {
  case view, responder, controller, control, recognizer, animation, application, any

  package var classes: [ObjectClass] {
    switch self {
    case .view: ObjectClass.views
    case .responder: ObjectClass.responders
    case .controller: [.controller]
    case .control: ObjectClass.controls
    case .recognizer: ObjectClass.recognizers
    case .animation: [.animation]
    case .application: [.application]
    case .any: ObjectClass.allCases
    }
  }

  package var name: Phrase {
    switch self {
    case .view: Phrase(en: "a view", zh: "视图")
    case .responder: Phrase(en: "a responder", zh: "响应者")
    case .controller: Phrase(en: "a controller", zh: "控制器")
    case .control: Phrase(en: "a control", zh: "控件")
    case .recognizer: Phrase(en: "a recognizer", zh: "手势识别器")
    case .animation: Phrase(en: "an animation", zh: "动画")
    case .application: Phrase(en: "the application", zh: " application")
    case .any: Phrase(en: "an object", zh: "对象")
    }
  }
}
