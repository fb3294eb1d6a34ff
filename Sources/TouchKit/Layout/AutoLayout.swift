import Foundation
import TouchGraphics
import TouchTrace

/// Solves the constraints of a world, and gives its views their frames. It costs a world with no constraints nothing.
@MainActor package final class AutoLayout {
  /// Safe areas, margins, autoresizing and wrapping text depend on frames, so a pass may take several solutions.
  private static let mostRounds = 24

  private(set) var system = LayoutSystem()
  /// What `ambiguousVariables` gave for this solution.
  var knownAmbiguities: Set<Int>?

  private unowned let world: World
  private var changed: [any EquationSource] = []
  private var changedIDs = Set<ObjectIdentifier>()
  private var needsFrames = false
  private var isSolving = false
  private var ordersGiven = 0

  init(world: World) {
    self.world = world
  }

  func nextOrder() -> Int {
    ordersGiven += 1
    return ordersGiven
  }

  func invalidate(_ source: any EquationSource) {
    if changedIDs.insert(ObjectIdentifier(source)).inserted { changed.append(source) }
    if world.layoutPass.solveConstraints == nil { world.layoutPass.solveConstraints = { [weak self] in self?.solve() } }
    world.layoutPass.noteChange()
  }

  /// Has the next pass undo what has been moved by hand (`layout.overwrites`).
  func setNeedsFrames() {
    guard !isSolving else { return }
    needsFrames = true
    world.layoutPass.noteChange()
  }

  /// Forgets every equation, for a change that any of them may depend on.
  package func startAfresh() {
    let sources = system.entries.values.sorted { $0.markers.first ?? -1 < $1.markers.first ?? -1 }.compactMap(\.source)
    system = LayoutSystem()
    for source in sources { invalidate(source) }
  }

  func end() {
    changed = []
    system = LayoutSystem()
  }

  func solveIfEdited() {
    if !changed.isEmpty { solve() }
  }

  func solve() {
    guard !isSolving else { return }
    isSolving = true
    defer { isSolving = false }
    for _ in 0..<Self.mostRounds {
      let sources = changed
      changed = []
      changedIDs = []
      for source in sources { system.update(source) }
      guard system.refreshPins() || !sources.isEmpty || needsFrames else { return }
      needsFrames = false
      knownAmbiguities = nil
      guard system.solver.solve(), !system.rewrapText() || system.solver.solve() else {
        world.fault = .tooManyConstraints
        return end()
      }
      let gone = applyFrames()
      if 8 * gone + system.solver.removedCount > 256 + system.solver.equations.count / 2 { startAfresh() }
    }
  }

  /// Returns how many of the system's views no longer exist.
  private func applyFrames() -> Int {
    var gone = 0
    for node in system.nodes {
      guard let view = node.view else {
        if let guide = node.guide { guide.solvedFrame = solvedFrame(of: node) } else { gone += 1 }
        continue
      }
      if system.isSolved(view) { place(view, at: solvedFrame(of: node)) }
      guard node[.content, .horizontal] ?? node[.content, .vertical] != nil, let scrollView = view as? UIScrollView
      else { continue }
      // A zoomed view's size is the zoom's to say.
      guard scrollView.zoomScale == 1 else { continue }
      for axis in NSLayoutConstraint.Axis.allCases {
        if let length = system.value(.content, axis, of: node).map(rounded), length != scrollView.contentSize[axis] {
          scrollView.contentSize[axis] = length
        }
      }
    }
    return gone
  }

  private func solvedFrame(of node: LayoutSystem.Node) -> CGRect {
    let (x, y) = (system.value(.start, .horizontal, of: node) ?? 0, system.value(.start, .vertical, of: node) ?? 0)
    let (right, bottom) = (
      x + (system.value(.length, .horizontal, of: node) ?? 0), y + (system.value(.length, .vertical, of: node) ?? 0)
    )
    return CGRect(
      x: rounded(x), y: rounded(y), width: rounded(rounded(right) - rounded(x)),
      height: rounded(rounded(bottom) - rounded(y)))
  }

  /// `layout.rounding`. The nudge keeps an exact half from going one way or the other by the order of the edits.
  private func rounded(_ length: CGFloat) -> CGFloat {
    let scale = world.device.scale
    return length.isFinite ? (length * scale + 0.500_01).rounded(.down) / scale : 0
  }

  private func place(_ view: UIView, at frame: CGRect) {
    var geometry = view.layer.geometry
    let old = geometry
    geometry.untransformedFrame = frame
    guard geometry.bounds.size != old.bounds.size || geometry.position.distance(to: old.position) > 1e-9 else { return }
    // As on iOS, these two are set, and not the frame, which a transform changes.
    view.center = geometry.position
    if geometry.bounds.size != old.bounds.size { view.bounds.size = frame.size }
    view.superview?.setNeedsOwnLayout()
  }

  /// The size that a view's subtree takes on its own, when it is asked to have another.
  func size(of view: UIView, fitting target: CGSize, priorities: [UILayoutPriority]) -> CGSize {
    let system = LayoutSystem(measuring: view)
    for inner in view.subtree where inner === view || inner.madeLayoutState != nil {
      system.update(inner)
      for constraint in inner.constraints { system.update(constraint) }
    }
    let lengths = NSLayoutConstraint.Axis.allCases.map { system.variable(.length, $0, of: view) }
    for axis in NSLayoutConstraint.Axis.allCases where target[axis].isFinite {
      let wanted = Double(target[axis]).clamped(0, Limits.magnitude)
      _ = system.solver.add(
        (lengths[axis.rawValue] + -wanted).equation(
          .equal, Strength(priority: priorities[axis.rawValue].usable, order: 0)))
    }
    if !system.solver.solve() || (system.rewrapText() && !system.solver.solve()) { world.fault = .tooManyConstraints }
    return solvedSize(lengths, in: system)
  }

  private func solvedSize(_ lengths: [LinearSum], in system: LayoutSystem) -> CGSize {
    let sides = lengths.map { rounded(system.solver.tableau.sum($0.terms)) }
    return CGSize(width: sides[0], height: sides[1])
  }
}
