/// The layers that have asked to be laid out. It runs before an event, a hit test or a picture, so none sees a stale frame.
@MainActor package final class LayoutPass {
  private static let mostRounds = 5000

  /// Runs once everything has been laid out.
  package var afterwards: [() -> Void] = []
  /// Nil until there is a constraint. It comes before the layers, and again whenever they have changed something.
  package var solveConstraints: (() -> Void)?

  private var hasChanges = false
  private var pending: [CALayer] = []
  private var depth = 0

  package init() {}

  package var isNeeded: Bool { !pending.isEmpty || !afterwards.isEmpty || hasChanges }

  /// Something has changed that constraints may depend on.
  package func noteChange() {
    if solveConstraints != nil { hasChanges = true }
  }

  func add(_ layer: CALayer) {
    pending.append(layer)
  }

  /// Lays out one subtree, or else everything.
  /// - Parameter giveUp: Told of layouts that ask for each other without end, with one of their layers.
  package func run(within top: CALayer?, giveUp: (CALayer?) -> Void) {
    depth += 1
    defer { depth -= 1 }
    for _ in 0..<Self.mostRounds {
      if hasChanges {
        solveConstraints?()
        hasChanges = false
      }
      let layers = take(within: top)
      for layer in layers { layer.performLayout() }
      guard layers.isEmpty else { continue }
      guard top == nil, depth == 1, !afterwards.isEmpty else { return }
      let due = afterwards
      afterwards = []
      for work in due { work() }
    }
    giveUp(pending.first)
    clear()
  }

  package func clear() {
    pending = []
    afterwards = []
  }

  private func take(within top: CALayer?) -> [CALayer] {
    let all = pending
    let isDue = { (layer: CALayer) in top == nil || sequence(first: layer, next: \.superlayer).contains { $0 === top } }
    pending = all.filter { !isDue($0) }
    return pending.isEmpty ? all : all.filter(isDue)
  }
}
