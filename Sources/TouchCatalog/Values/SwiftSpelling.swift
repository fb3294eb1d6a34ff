import Foundation
import TouchKit

/// Spells a scene's names and values as Swift, so that a user's text stays text.
package enum SwiftSpelling {
  private static let keywords: Set<String> = [
    "as", "break", "case", "catch", "class", "continue", "default", "defer", "do", "else", "enum", "extension", "false",
    "for",
    "func", "guard", "if", "import", "in", "init", "internal", "is", "let", "nil", "operator", "private", "protocol",
    "public",
    "repeat", "return", "self", "static", "struct", "subscript", "super", "switch", "throw", "throws", "true", "try",
    "var",
    "where", "while",
  ]

  /// How code gets at the objects that UIKit makes for another.
  private static let partPaths = [
    "pan": ".panGestureRecognizer", "pinch": ".pinchGestureRecognizer!", "pop": ".interactivePopGestureRecognizer!",
    "bar": ".navigationBar", "delay": ".gestureRecognizers!.first(where: \\.delaysTouchesBegan)!",
  ]

  /// How a whole file gets at the objects of its scene. It answers nil for an id that it leaves to the usual rule.
  package struct Naming: @unchecked Sendable {
    let expression: (String) -> String?

    package init(_ expression: @escaping (String) -> String?) {
      self.expression = expression
    }
  }

  @TaskLocal package static var naming: Naming?

  /// A variable's name for an id. An item's part goes by its name in the template.
  package static func name(_ id: String) -> String {
    if let expression = naming?.expression(id) { return expression }
    let parts = id.split(separator: "/").map(String.init)
    if parts.count > 1, let last = parts.last {
      let owner = name(parts.dropLast().joined(separator: "/"))
      if Int(last) != nil { return "cell" }
      if last == "content", owner == "cell" { return "cell.contentView" }
      if last == "bar", owner.lowercased().contains("tab") { return owner + ".tabBar" }
      return owner == "cell" ? name(last) : partPaths[last].map { owner + $0 } ?? name(last)
    }
    return identifier(id)
  }

  /// Any text as a name that Swift takes.
  package static func identifier(_ id: String) -> String {
    let cleaned = String(id.map { $0.isLetter || ($0.isASCII && $0.isNumber) ? $0 : "_" })
    return cleaned.first?.isLetter != true ? "view" + cleaned : keywords.contains(cleaned) ? cleaned + "View" : cleaned
  }

  package static func typeName(_ text: String) -> String {
    let name = identifier(text.split(separator: ".").last.map(String.init)?.replacing("/", with: "_") ?? text)
    return name.prefix(1).uppercased() + name.dropFirst()
  }

  package static func string(_ text: String) -> String {
    "\"" + text.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").printable + "\""
  }

  package static func number(_ value: CGFloat) -> String { Double(value).trimmed(6) }
  package static func point(_ point: CGPoint) -> String { "CGPoint(x: \(number(point.x)), y: \(number(point.y)))" }

  package static func literal(_ value: Value) -> String? {
    switch value {
    case .bool(let flag): String(flag)
    case .number(let value): number(value)
    case .text(let text): string(text.en)
    case .point(let value): point(value)
    case .rect(let rect):
      "CGRect(x: \(number(rect.minX)), y: \(number(rect.minY)), width: \(number(rect.width)), height: \(number(rect.height)))"
    case .transform([1, 0, 0, 1, 0, 0]): ".identity"
    case .transform(let parts) where parts.count == 6 && [1, 2, 4, 5].allSatisfy { parts[$0] == 0 }:
      "CGAffineTransform(scaleX: \(parts[0].trimmed(4)), y: \(parts[3].trimmed(4)))"
    case .transform(let parts) where parts.count == 6 && parts.starts(with: [1, 0, 0, 1]):
      "CGAffineTransform(translationX: \(parts[4].trimmed(4)), y: \(parts[5].trimmed(4)))"
    case .transform(let parts):
      "CGAffineTransform("
        + zip(["a", "b", "c", "d", "tx", "ty"], parts).map { "\($0): \($1.trimmed(4))" }.joined(separator: ", ") + ")"
    case .color(let color):
      color.alpha == 0
        ? ".clear"
        : "UIColor(red: \(color.red.trimmed()), green: \(color.green.trimmed()), blue: \(color.blue.trimmed()), alpha: \(color.alpha.trimmed()))"
    case .insets(let sides):
      "UIEdgeInsets(top: \(number(sides.top)), left: \(number(sides.left)), bottom: \(number(sides.bottom)), right: \(number(sides.right)))"
    case .names(let names): "[" + names.map { "." + $0 }.joined(separator: ", ") + "]"
    default: nil
    }
  }
}
