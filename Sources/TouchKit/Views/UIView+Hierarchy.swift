import Foundation

extension UIView {
  /// This view, its superview, and so on up.
  package var lineage: [UIView] { Array(sequence(first: self, next: \.superview)) }

  /// This view and all inside it, parents first.
  package var subtree: [UIView] {
    var (views, pending): ([UIView], [UIView]) = ([], [self])
    while let view = pending.popLast() {
      views.append(view)
      pending += view.subviews.reversed()
    }
    return views
  }

  /// The first view with the tag in this subtree, this one included.
  public func viewWithTag(_ tag: Int) -> UIView? { subtree.first { $0.tag == tag } }

  /// Whether it is that view or inside it.
  public func isDescendant(of view: UIView) -> Bool {
    sequence(first: self, next: \.superview).contains { $0 === view }
  }

  /// Adds a subview just behind another.
  public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    attach(view) { $0.firstIndex { $0 === sibling } ?? 0 }
  }

  /// Adds a subview just in front of another.
  public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    attach(view) { others in others.firstIndex { $0 === sibling }.map { $0 + 1 } ?? others.count }
  }

  /// Makes a subview the first to be asked in a hit test.
  public func bringSubviewToFront(_ view: UIView) {
    if view.superview === self { attach(view) { $0.count } }
  }

  /// Makes a subview the last to be asked in a hit test.
  public func sendSubviewToBack(_ view: UIView) {
    if view.superview === self { attach(view) { _ in 0 } }
  }

  /// Swaps two subviews.
  public func exchangeSubview(at index1: Int, withSubviewAt index2: Int) {
    guard subviews.indices.contains(index1), subviews.indices.contains(index2) else { return }
    let (first, second) = (subviews[index1], subviews[index2])
    attach(first) { _ in index2 }
    attach(second) { _ in index1 }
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
    guard view !== self, view.subviews.isEmpty || !isDescendant(of: view) else {
      world.fault = .ownSubtree(view: view.id.name, parent: id.name)
      return
    }
    world.noteIfForeign(view.world, id: view.id)
    guard view.superview === self else { return view.move(to: self, at: index) }
    unlist(view)
    list(view, at: index(subviews))
  }

  func move(to parent: UIView?, at index: ([UIView]) -> Int) {
    let cell = self as? ListCell
    cell?.addContentView()
    let (oldParent, newWindow) = (superview, parent?.window ?? self as? UIWindow)
    let migrants = window === newWindow ? [] : subviews.isEmpty ? [self] : subtree
    let staysVisible = window != nil && newWindow != nil
    if !staysVisible { for view in migrants { view.controller?.viewWillChangeWindow(isEntering: newWindow != nil) } }
    oldParent?.willRemoveSubview(self)
    for view in migrants { view.willMove(toWindow: newWindow) }
    willMove(toSuperview: parent)

    if let oldParent { leaveLayout(of: oldParent) }
    superview?.unlist(self)
    if let parent { parent.list(self, at: index(parent.subviews)) }
    superview = parent
    invalidateLayoutInputs()
    // A callback may have added subviews.
    let arrivals = window === newWindow ? [] : subviews.isEmpty && migrants.count == 1 ? migrants : subtree
    for view in arrivals { view.window = newWindow }
    // A list places its own cells, and would drop one that was made ahead of time.
    if cell == nil {
      oldParent?.setNeedsLayout()
      parent?.setNeedsLayout()
    }
    if parent != nil { setNeedsLayout() }

    for view in arrivals.reversed() { view.didMoveToWindow() }
    if !staysVisible, newWindow != nil { for view in arrivals { view.controller?.viewDidEnterWindow() } }
    didMoveToSuperview()
    parent?.didAddSubview(self)
    if oldParent != nil { world.hierarchyDidChange() }
  }

  private func list(_ view: UIView, at index: Int) {
    layer.attach(view.layer, behind: index < subviews.count ? subviews[index].layer : nil)
    subviews.insert(view, at: index)
  }

  private func unlist(_ view: UIView) {
    view.layer.detach()
    if let index = subviews.lastIndex(where: { $0 === view }) { subviews.remove(at: index) }
  }
}

extension World {
  /// Every view of every window, hidden ones too.
  package var allViews: [UIView] { application.windows.flatMap(\.subtree) }

  /// A view has left its superview: it may have taken the first responder or a touched view out of the window.
  func hierarchyDidChange() {
    if let responder = application.firstResponder, responder.hostWindow == nil { application.setFirstResponder(nil) }
    dispatcher.setNeedsSettling()
  }
}
