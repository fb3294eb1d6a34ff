import Foundation
import TouchKit
import TouchTrace

/// A constraint as a scene writes it: `gap: pay.top = 0.5 * list.safeArea.bottom + 8 @750`.
package struct ConstraintSpec: Sendable {
  package struct Side: Equatable, Sendable {
    package var view: String
    package var guide: UILayoutGuide.Kind?
    package var attribute: NSLayoutConstraint.Attribute

    package init(_ view: String, _ guide: UILayoutGuide.Kind? = nil, _ attribute: NSLayoutConstraint.Attribute) {
      self.view = view
      self.guide = guide
      self.attribute = attribute
    }

    package var text: String { [view, guide?.rawValue, attribute.name].compactMap(\.self).joined(separator: ".") }
  }

  /// What is wrong with a text that is no constraint.
  package enum Mistake: Error, Equatable, Sendable {
    case form
    case attribute(String)
    case guide(String)
    case priority(Double)
    /// Its sides are a size and a place, places on different axes, or a place and a number.
    case pairing
  }

  package var id: String?
  package var first: Side
  package var relation: NSLayoutConstraint.Relation
  package var second: Side?
  package var multiplier = 1.0
  package var constant = 0.0
  package var priority = 1000.0
  /// Where it stands in its file.
  package var offset = 0

  package init(_ first: Side, _ relation: NSLayoutConstraint.Relation = .equal, _ second: Side?, constant: Double = 0) {
    self.first = first
    self.relation = relation
    self.second = second
    self.constant = constant
  }

  package var views: [String] { [first.view] + (second.map { [$0.view] } ?? []) }

  /// Whether UIKit would take it.
  package var isSoundlyPaired: Bool {
    guard let second = second?.attribute, multiplier != 0 else { return first.attribute.isSize }
    return first.attribute.isSize ? second.isSize : !second.isSize && second.axis == first.attribute.axis
  }

  package var text: String {
    let sum = second.map { side in
      (multiplier == 1 ? "" : multiplier.trimmed(6) + " * ") + side.text
        + (constant == 0 ? "" : (constant < 0 ? " - " : " + ") + abs(constant).trimmed(4))
    }
    return (id.map { $0 + ": " } ?? "") + "\(first.text) \(relation.sign) \(sum ?? constant.trimmed(4))"
      + (priority < 1000 ? " @" + priority.trimmed(4) : "")
  }

  /// The statements that make it and turn it on.
  package var swift: [String] {
    let anchor = { (side: Side) in
      let guides: [UILayoutGuide.Kind: String] = [.safeArea: "safeArea", .content: "content", .frame: "frame"]
      let kind = side.guide ?? (side.attribute.isOfMargins ? .margins : nil)
      let guide = kind.map { guides[$0].map { ".\($0)LayoutGuide" } ?? ".layoutMarginsGuide" } ?? ""
      return "\(SwiftSpelling.name(side.view))\(guide).\(side.attribute.withoutMargins.name)Anchor"
    }
    let label = ["lessThanOrEqual", "equal", "greaterThanOrEqual"][relation.rawValue + 1]
    let (times, plus) = (SwiftSpelling.number(multiplier), SwiftSpelling.number(constant))
    var made = "\(anchor(first)).constraint(\(label)ToConstant: \(plus))"
    if let second, multiplier != 1, !first.attribute.isSize {
      let item = { (side: Side) in anchor(side).split(separator: ".").dropLast().joined(separator: ".") }
      made =
        "NSLayoutConstraint(item: \(item(first)), attribute: .\(first.attribute.withoutMargins.name), relatedBy: .\(label), toItem: \(item(second)), attribute: .\(second.attribute.withoutMargins.name), multiplier: \(times), constant: \(plus))"
    } else if let second {
      made =
        "\(anchor(first)).constraint(\(label)To: \(anchor(second))\(multiplier == 1 ? "" : ", multiplier: " + times)\(constant == 0 ? "" : ", constant: " + plus))"
    }
    guard id != nil || priority < 1000 else { return [made + ".isActive = true"] }
    let variable =
      id.map(SwiftSpelling.name)
      ?? SwiftSpelling.identifier(
        first.view.replacing("/", with: "_") + SwiftSpelling.typeName(first.attribute.name)
          + SwiftSpelling.typeName(label))
    return ["let \(variable) = \(made)"]
      + (priority < 1000 ? ["\(variable).priority = UILayoutPriority(\(priority.trimmed(4)))"] : []) + [
        "\(variable).isActive = true"
      ]
  }
}

extension ConstraintSpec {
  /// The id that a text starts with, whether or not the rest is sound.
  package static func id(in text: String) -> String? {
    let head = text.unicodeScalars.prefix { $0 != ":" && $0 != "：" && $0 != "." && $0 != "=" }
    guard let end = text.unicodeScalars.dropFirst(head.count).first, end == ":" || end == "：" else { return nil }
    return String(head).trimmingCharacters(in: .whitespaces)
  }

  package init(parsing text: String) throws(Mistake) {
    var reader = Reader(rest: Array(text.unicodeScalars)[...])
    let id = Self.id(in: text)
    if id != nil { reader.rest = reader.rest.drop { $0 != ":" && $0 != "：" }.dropFirst() }
    let first = try reader.side()
    let relation: NSLayoutConstraint.Relation? =
      reader.take(">=", "≥")
      ? .greaterThanOrEqual : reader.take("<=", "≤") ? .lessThanOrEqual : reader.take("==", "=") ? .equal : nil
    guard let relation else { throw .form }
    self.init(first, relation, nil)
    self.id = id
    try readRightSide(from: &reader)
    if reader.take("@") {
      guard let number = reader.number() else { throw .form }
      guard (1...1000).contains(number) else { throw .priority(number) }
      priority = number
    }
    guard reader.rest.allSatisfy(\.properties.isWhitespace), abs(multiplier) <= Limits.magnitude,
      abs(constant) <= Limits.magnitude
    else { throw .form }
    guard isSoundlyPaired else { throw .pairing }
  }

  private mutating func readRightSide(from reader: inout Reader) throws(Mistake) {
    if let number = reader.number() {
      guard reader.take("*", "×") else {
        constant = number
        return
      }
      multiplier = number
    }
    second = try reader.side()
    while true {
      let (scales, divides) = reader.take("*", "×") ? (true, false) : (false, reader.take("/"))
      guard scales || divides else { break }
      guard let number = reader.number() else { throw .form }
      multiplier = divides ? multiplier / number : multiplier * number
    }
    while let sign = reader.take("+") ? 1.0 : reader.take("-", "−") ? -1.0 : nil {
      guard let number = reader.number() else { throw .form }
      constant += sign * number
    }
  }

  private struct Reader {
    var rest: ArraySlice<Unicode.Scalar>

    mutating func take(_ signs: String...) -> Bool {
      rest = rest.drop(while: \.properties.isWhitespace)
      guard let sign = signs.first(where: { rest.starts(with: $0.unicodeScalars) }) else { return false }
      rest = rest.dropFirst(sign.unicodeScalars.count)
      return true
    }

    /// Nil, with nothing taken, if what comes next is no number or only the start of an id.
    mutating func number() -> Double? {
      let start = rest
      let sign = take("-", "−") ? -1.0 : 1.0
      let digits = word { ("0"..."9").contains($0) || $0 == "." }
      if let number = Double(digits), rest.first.map({ $0.properties.isAlphabetic || $0 == "_" }) != true {
        return sign * number
      }
      rest = start
      return nil
    }

    mutating func side() throws(Mistake) -> Side {
      let view = word { !".=<>*".unicodeScalars.contains($0) }.trimmingCharacters(in: .whitespaces)
      guard !view.isEmpty, take(".") else { throw .form }
      var (name, guide): (String, UILayoutGuide.Kind?) = (word(\.properties.isAlphabetic), nil)
      if take(".") {
        guide = UILayoutGuide.Kind(rawValue: name)
        guard guide != nil else { throw .guide(name) }
        name = word(\.properties.isAlphabetic)
      }
      guard let attribute = NSLayoutConstraint.Attribute(name: name),
        guide == nil || attribute.rawValue <= NSLayoutConstraint.Attribute.centerY.rawValue
      else { throw .attribute(name) }
      return Side(view, guide, attribute)
    }

    private mutating func word(_ isPart: (Unicode.Scalar) -> Bool) -> String {
      rest = rest.drop(while: \.properties.isWhitespace)
      let scalars = rest.prefix(while: isPart)
      rest = rest.dropFirst(scalars.count)
      return String(String.UnicodeScalarView(scalars))
    }
  }
}
