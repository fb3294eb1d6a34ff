import TouchTrace

/// A button's text or picture, what it does, and whether it is lit.
package struct Button {
  package let title: String
  package let icon: Icon?
  package let isOn: Bool
  /// With neither this nor a menu it is drawn disabled, or in a list as a heading.
  package let action: Action?
  /// Shown at the end of its row, in a list.
  package var note: (text: String, color: Color)?
  package private(set) var menu: (@MainActor () -> [Button])?

  package init(_ title: String, icon: Icon? = nil, isOn: Bool = false, isEnabled: Bool = true, action: Action? = nil) {
    self.title = title
    self.icon = icon
    self.isOn = isOn
    self.action = isEnabled ? action : nil
  }

  package static func menu(_ title: String, icon: Icon? = nil, items: @escaping @MainActor () -> [Button]) -> Button {
    var button = Button(title, icon: icon)
    button.menu = items
    return button
  }
}
