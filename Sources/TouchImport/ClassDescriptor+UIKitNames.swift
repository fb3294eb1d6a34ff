import TouchCatalog

extension ClassDescriptor {
  /// Stock controls that a scene has no class for.
  static let otherStockControls: Set<String> = [
    "UIDatePicker", "UIColorWell", "UIRefreshControl", "UIPasteControl",
  ]

  /// Only names that are known. A suffix proves nothing: `UITabBarButton` is no `UIButton`.
  private static let relatives: [String: ClassDescriptor] = [
    "UIRoundedRectButton": .button, "UIButtonLabel": .label, "UITableViewLabel": .label, "UITextFieldLabel": .label,
    "UISegmentLabel": .label, "UISearchTextField": .textField, "UITabBarButton": .control,
    "_UIButtonBarButton": .control,
  ]

  /// The nearest class that a scene has, if the name is one of UIKit's that says so.
  static func nearest(toUIKitName name: String) -> ClassDescriptor? {
    Catalog.subviews.first { $0.name == name } ?? relatives[name]
      ?? (otherStockControls.contains(name) ? .control : nil)
  }
}
