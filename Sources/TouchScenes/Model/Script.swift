import Foundation
import TouchCatalog
import TouchTrace

/// Steps to play on a fresh copy of the scene, and the calls to expect of them.
package struct Script: Sendable {
  package let name: String
  package let steps: [Step]
  package let watch: [CallPattern]
  /// Nil if the script has no `watch` and `expect`.
  package let expect: [Expectation]?
  package let offset: Int?

  package init(name: String, steps: [Step], watch: [CallPattern] = [], expect: [Expectation]? = nil, offset: Int? = nil)
  {
    self.name = name
    self.steps = steps
    self.watch = watch
    self.expect = expect
    self.offset = offset
  }
}

/// One line of `expect`. The parts that it leaves out are not compared.
package struct Expectation: Sendable {
  package let text: String
  package let offset: Int?
  package let time: Double?
  package let name: String
  package let arguments: String?
  package let result: String?
  /// It stands for one or more such lines in a row.
  package let repeats: Bool

  package init?(_ text: String, at offset: Int? = nil) {
    self.text = text
    self.offset = offset
    var rest = text.trimmingCharacters(in: .whitespaces)[...]
    repeats = rest.hasSuffix(" ...")
    if repeats { rest = rest.dropLast(4) }
    if rest.hasPrefix("@") {
      let stamp = rest.dropFirst().prefix { $0 != " " }
      guard let seconds = Double(stamp), seconds.isFinite, seconds >= 0 else { return nil }
      time = seconds
      rest = rest[stamp.endIndex...].drop { $0 == " " }
    } else {
      time = nil
    }
    let arrow = rest.firstRange(of: " -> ")
    result = arrow.map { String(rest[$0.upperBound...]) }
    rest = rest[..<(arrow?.lowerBound ?? rest.endIndex)]
    guard let dot = rest.firstIndex(of: "."), dot != rest.startIndex else { return nil }
    let parenthesis = rest[dot...].firstIndex(of: "(")
    guard parenthesis == nil || rest.hasSuffix(")") else { return nil }
    arguments = parenthesis.map { String(rest[$0...].dropFirst().dropLast()) }
    name = String(rest[..<(parenthesis ?? rest.endIndex)])
  }

  /// - Parameter isFirst: Only the first line of a run is held to the time.
  package func matches(_ call: Call, isFirst: Bool = true) -> Bool {
    name == call.name && (arguments == nil || arguments == call.arguments.joined(separator: ","))
      && (result == nil || result == call.result)
      && (!isFirst || time.map { abs($0 - call.time.seconds) <= 0.001 + 1e-9 } ?? true)
  }
}
