import TouchKit

/// The classes that a scene can hold.
package enum Catalog {
  /// What `class` can say of a subview. The first is the default.
  package static let subviews: [ClassDescriptor] = [
    .view, .label, .imageView, .stackView,
    .control, .button, .toggle, .slider, .segmentedControl, .textField, .stepper, .pageControl,
    .scrollView, .tableView, .collectionView, .textView, .navigationBar, .tabBar,
  ]

  /// What `class` can say of a recognizer.
  package static let recognizers: [ClassDescriptor] = [.tap, .longPress, .pan, .swipe, .pinch, .rotation, .edgePan]

  /// What `class` can say of a controller. The first is the default.
  package static let controllers: [ClassDescriptor] = [.controller, .navigationController, .tabBarController, .alert]

  /// The buttons that UIKit makes for items and actions.
  package static let items: [ClassDescriptor] = [.barItem, .alertAction, .swipeAction]

  package static let all: [ClassDescriptor] =
    subviews + [.window, .cell, .windowScene, .application, .appDelegate] + controllers + items + recognizers + [
      .scrollDelay, .recognizer, .animation, .fixedCell, .constraint,
    ]

  /// UIKit's own views around the user's, which exhibits fold away.
  package static let systemViewClasses: Set<String> = [
    "UITransitionView", "UIDropShadowView", "UINavigationTransitionView", "UIViewControllerWrapperView",
    "UIDimmingView",
    "_UIBarBackground", "_UINavigationBarContentView", "_UIButtonBarStackView", "UISwipeActionPullView",
  ]

  /// The further classes that the engine's own objects go by.
  package static let privateClasses = systemViewClasses.union([
    "UILayoutContainerView", "UITabBarButton", "_UIButtonBarButton", "UITableViewCellContentView",
    "UICollectionViewCell",
    "UIScrollViewPanGestureRecognizer", "UIScrollViewPinchGestureRecognizer",
    "_UIParallaxTransitionPanGestureRecognizer",
    "_UISwipeActionPanGestureRecognizer", "_UISystemGestureGateGestureRecognizer",
  ])

  @MainActor private static var nearestClasses: [ObjectIdentifier: ClassDescriptor] = [:]

  package static func descriptor(named name: String) -> ClassDescriptor? { all.first { $0.name == name } }

  /// The nearest class to an object's own. What is of no other class is an animation.
  @MainActor package static func descriptor(of object: AnyObject) -> ClassDescriptor {
    let type = ObjectIdentifier(type(of: object))
    if let known = nearestClasses[type] { return known }
    let fitting = all.filter { $0 != .scrollDelay && $0 != .fixedCell && $0.describes(object) }
    let nearest =
      fitting.first { candidate in !fitting.contains { $0 != candidate && $0.isKind(of: candidate) } }
      ?? (object is UIResponder ? .appDelegate : .animation)
    nearestClasses[type] = nearest
    return nearest
  }

  @MainActor package static func look(of control: UIControl) -> Look? { descriptor(of: control).look?(control) }
}
