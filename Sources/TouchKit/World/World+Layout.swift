extension World {
  private static let mostLayoutRounds = 5000

  package var needsLayout: Bool { !viewsNeedingLayout.isEmpty || !workAfterLayout.isEmpty }

  /// Lays out one subtree, or else everything, and then runs what was waiting for that.
  package func layOutIfNeeded(within top: UIView? = nil) {
    guard needsLayout else { return }
    layoutDepth += 1
    defer { layoutDepth -= 1 }
    enter {
      for _ in 0..<Self.mostLayoutRounds {
        let views = takeViewsNeedingLayout(within: top)
        for view in views { view.performPendingLayout() }
        guard views.isEmpty else { continue }
        guard top == nil, layoutDepth == 1, !workAfterLayout.isEmpty else { return }
        let due = workAfterLayout
        workAfterLayout = []
        for work in due { work() }
      }
      fault = .endlessLayout(viewsNeedingLayout.first?.id.name ?? "")
      (viewsNeedingLayout, workAfterLayout) = ([], [])
    }
  }

  private func takeViewsNeedingLayout(within top: UIView?) -> [UIView] {
    let all = viewsNeedingLayout
    guard let top else {
      viewsNeedingLayout = []
      return all
    }
    viewsNeedingLayout = all.filter { !$0.isDescendant(of: top) }
    return all.filter { $0.isDescendant(of: top) }
  }
}
