import Foundation

extension UIView {
  /// The window at the top of this view's tree, which for a window is itself.
  public var window: UIWindow? {
    var top = self
    while let parent = top.superview { top = parent }
    return top as? UIWindow
  }

  /// This view, its superview, and so on up.
  package var lineage: [UIView] { Array(sequence(first: self, next: \.superview)) }

  public func isDescendant(of view: UIView) -> Bool {
    sequence(first: self, next: \.superview).contains { $0 === view }
  }

  public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    attach(view) { $0.firstIndex { $0 === sibling } ?? 0 }
  }

  public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    attach(view) { others in others.firstIndex { $0 === sibling }.map { $0 + 1 } ?? others.count }
  }

  public func bringSubviewToFront(_ view: UIView) {
    if view.superview === self { attach(view) { $0.count } }
  }

  public func sendSubviewToBack(_ view: UIView) {
    if view.superview === self { attach(view) { _ in 0 } }
  }

  /// Makes the first responder resign if it is this view or inside it.
  @discardableResult
  public func endEditing(_ force: Bool) -> Bool {
    guard let editor = world.application.firstResponder as? UIView, editor.isDescendant(of: self) else { return true }
    if !editor.resignFirstResponder(), force { world.application.setFirstResponder(nil) }
    return !editor.isFirstResponder
  }

  /// - Parameter index: The view's place among the other subviews.
  func attach(_ view: UIView, at index: ([UIView]) -> Int) {
    // UIKit raises an exception for a view added to its own subtree. A leaf needs no search.
    guard view !== self, view.subviews.isEmpty || !isDescendant(of: view) else { return }
    let hadSuperview = view.superview != nil
    view.detach()
    subviews.insert(view, at: index(subviews))
    view.superview = self
    view.setNeedsLayout()
    if hadSuperview { world.hierarchyDidChange() }
  }

  func detach() {
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }
}

extension World {
  /// A view has left its superview: it may have taken the first responder or a touched view out of the window.
  func hierarchyDidChange() {
    if let responder = application.firstResponder, responder.hostWindow == nil { application.setFirstResponder(nil) }
    dispatcher.setNeedsSettling()
  }
}
