import TouchTrace

/// Lets a test write an id as its name.
extension ObjectID: ExpressibleByStringLiteral {
  package init(stringLiteral name: String) {
    self.init(name)
  }
}
