/// What a storyboard or xib says of a screen's objects, and a scene does not keep: where they stand, and how code gets at them.
package struct DesignFacts: Sendable {
  package struct Outlet: Equatable, Sendable {
    /// The class that has it, if the file names one.
    package let owner: String?
    package let name: String

    package init(owner: String?, name: String) {
      self.owner = owner
      self.name = name
    }
  }

  package struct Object: Sendable {
    /// Interface Builder's id, which stays the same through edits.
    package let key: String
    package let line: Int
    /// As Xcode's outline shows it.
    package let name: String
    package var customClass: String?
    package var outlets: [Outlet] = []
    /// Those of the constraints that place or size it.
    package var constraintOutlets: [Outlet] = []
    /// Whether it is a cell whose selection starts a segue.
    package var hasSegue = false
    /// Whether a constraint of it is removed at build time, for code to make another.
    package var hasPlaceholder = false

    package init(key: String, line: Int, name: String) {
      self.key = key
      self.line = line
      self.name = name
    }
  }

  /// By the scene's ids.
  package var objects: [String: Object] = [:]

  package init() {}
}
