import TouchScenes

extension ObjectClass {
  /// Stock controls that a scene has no class for.
  static let otherStockControls: Set<String> = [
    "UIStepper", "UIPageControl", "UIDatePicker", "UIColorWell", "UIRefreshControl", "UIPasteControl",
  ]

  /// Only names that are known. A suffix proves nothing: `UITabBarButton` is no `UIButton`.
  private static let relatives: [String: ObjectClass] = [
    "UIRoundedRectButton": .button, "UIButtonLabel": .label, "UITableViewLabel": .label, "UITextFieldLabel": .label,
    "UISegmentLabel": .label, "UITextView": .scrollView, "UISearchTextField": .textField,
  ]

  /// The nearest class that a scene has, if the name is one of UIKit's that says so.
  init?(uiKitName name: String) {
    guard
      let known = Self.subviews.first(where: { $0.rawValue == name }) ?? Self.relatives[name]
        ?? (Self.otherStockControls.contains(name) ? .control : nil)
    else { return nil }
    self = known
  }
}
