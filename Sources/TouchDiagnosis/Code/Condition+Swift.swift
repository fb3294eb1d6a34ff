import TouchCatalog
import TouchTrace

extension Condition {
  /// What the method that is being written has to go by, as Swift expressions.
  struct Terms {
    /// The recognizer whose travel counts.
    var recognizer: String?
    /// The recognizer that is asked about.
    var other: String?
    var touch: String?
    var view: String?
    /// For `point(inside:with:)`.
    var point: String?
  }

  /// The body of a method that returns it.
  func statements(_ terms: Terms) -> [String] {
    guard usesTravel else { return [expression(terms)] }
    let travel =
      terms.recognizer.map { "(\($0) as? UIPanGestureRecognizer)?.velocity(in: nil) ?? .zero" } ?? "CGPoint.zero"
    return ["let travel = " + travel, "return " + expression(terms)]
  }

  private var usesTravel: Bool {
    switch self {
    case .direction: true
    case .not(let inner): inner.usesTravel
    case .all(let parts), .any(let parts): parts.contains(where: \.usesTravel)
    default: false
    }
  }

  private func expression(_ terms: Terms) -> String {
    let location = { (space: String) in
      terms.point.map { "convert(\($0), to: \(space))" }
        ?? (terms.touch ?? terms.recognizer).map { "\($0).location(in: \(space))" }
    }
    switch self {
    case .always(let answer): return String(answer)
    case .direction(let direction):
      return switch direction {
      case .left: "-travel.x > abs(travel.y)"
      case .right: "travel.x > abs(travel.y)"
      case .up: "-travel.y > abs(travel.x)"
      case .down: "travel.y > abs(travel.x)"
      case .horizontal: "abs(travel.x) > abs(travel.y)"
      case .vertical: "abs(travel.y) > abs(travel.x)"
      }
    case .inView(let id):
      let view = SwiftSpelling.name(id)
      return location(view).map { "\(view).bounds.contains(\($0))" } ?? "false"
    case .inRect(let rect):
      return location("nil").map { "\(SwiftSpelling.literal(.rect(rect)) ?? "").contains(\($0))" } ?? "false"
    case .kindOf(let name):
      let hit = terms.recognizer.map { "\($0).view?.hitTest(\($0).location(in: \($0).view), with: nil)" }
      let subject =
        name.hasSuffix("Recognizer")
        ? terms.other ?? terms.recognizer : terms.view ?? terms.touch.map { $0 + ".view" } ?? hit
      guard let subject else { return "false" }
      // UIKit's private classes cannot be named in Swift.
      guard Catalog.privateClasses.contains(name) else { return "\(subject) is \(SwiftSpelling.typeName(name))" }
      return "(\(subject) as AnyObject?).map { String(describing: type(of: $0)) } == \(SwiftSpelling.string(name))"
    case .read(let id, let property, let comparison, let value):
      let path = "\(SwiftSpelling.name(id)).\(property.name)"
      let numbers = value.elements?.compactMap(\.number) ?? []
      guard comparison == .is else { return "\(path) \(comparison == .atMost ? "<=" : ">=") \(value.text)" }
      if let answer = value.bool { return (answer ? "" : "!") + path }
      if numbers.count == 2 { return "\(path) == CGPoint(x: \(numbers[0].trimmed(6)), y: \(numbers[1].trimmed(6)))" }
      guard let word = value.string else { return "\(path) == \(value.isNull ? "nil" : value.text)" }
      if property.name.hasSuffix("Controller") { return "\(path) === \(SwiftSpelling.name(word))" }
      return
        "\(path) == \(property.name == "state" ? "." + SwiftSpelling.identifier(word) : SwiftSpelling.string(word))"
    case .not(let inner): return "!(\(inner.expression(terms)))"
    case .all(let parts): return parts.isEmpty ? "true" : parts.map { $0.operand(terms) }.joined(separator: " && ")
    case .any(let parts): return parts.isEmpty ? "false" : parts.map { $0.operand(terms) }.joined(separator: " || ")
    }
  }

  private func operand(_ terms: Terms) -> String {
    if case .any = self { "(\(expression(terms)))" } else { expression(terms) }
  }
}
