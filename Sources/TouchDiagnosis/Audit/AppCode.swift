import Foundation
import TouchScenes

/// What an app's Swift and Objective-C text does with an outlet. It goes by words, and parses nothing.
package final class AppCode {
  /// One thing that code does with an object.
  enum Use: Equatable {
    /// With the value if that is one word, such as `true`.
    case sets([String], to: String?)
    case calls([String])
    /// It is given to a function, or put in a list or a variable, after which anything may happen to it.
    case handsOn(to: String?)
  }

  private struct Class {
    var tokens: [String] = []
    var parent: String?
    var isImplemented = false
  }

  private let read: () -> [[UInt8]]
  private lazy var files = read().map(SourceTokens.tokens)
  private lazy var classes = Self.classes(in: files)
  private var knownUses: [[String]: [Use]?] = [:]

  /// - Parameter read: Gives the text of every source file. It is called once, and only if a finding depends on it.
  package init(reading read: @escaping () -> [[UInt8]]) {
    self.read = read
  }

  /// Nil if the text of the class that has the outlet is not there.
  func uses(of outlet: DesignFacts.Outlet) -> [Use]? {
    guard let owner = outlet.owner, classes[owner]?.isImplemented == true else { return nil }
    if let known = knownUses[[owner, outlet.name]] { return known }
    let (names, own) = ([outlet.name, "_" + outlet.name], family(of: owner))
    // Other classes can only get at it through an object.
    let fromOutside = files.flatMap { tokens in
      tokens.indices.filter { tokens[$0] == outlet.name && Self.isOfAnotherObject(at: $0, in: tokens) }.compactMap {
        Self.use(at: $0, in: tokens)
      }
    }.filter { if case .handsOn = $0 { false } else { true } }
    let places = own.indices.filter { names.contains(own[$0]) }
    let uses = places.isEmpty ? nil : places.compactMap { Self.use(at: $0, in: own) } + fromOutside
    knownUses[[owner, outlet.name]] = uses
    return uses
  }

  /// What a view's class sets on the view itself. Nil if its text is not there.
  func usesOfSelf(in className: String) -> [Use]? {
    guard classes[className]?.isImplemented == true else { return nil }
    let tokens = ancestry(of: className).flatMap { classes[$0]?.tokens ?? [] }
    return tokens.indices.dropFirst().compactMap { index in
      guard SourceTokens.isName(tokens[index]), ![".", "let", "var"].contains(tokens[index - 1]) else { return nil }
      let use =
        tokens[index] == "self"
        ? Self.use(at: index, in: tokens) : Self.use(at: 0, in: ["self", "."] + tokens[index...].prefix(8))
      if case .sets = use { return use }
      return use == .calls(["removeFromSuperview"]) ? use : nil
    }
  }

  func overridesHitTesting(_ className: String) -> Bool {
    let tokens = ancestry(of: className).flatMap { classes[$0]?.tokens ?? [] }
    return tokens.indices.contains {
      ["hitTest", "pointInside"].contains(tokens[$0]) || tokens[$0...].starts(with: ["func", "point", "(", "inside"])
    }
  }

  private func ancestry(of name: String) -> [String] {
    Array(sequence(first: name) { self.classes[$0]?.parent }.prefix(20))
  }

  /// The text of a class, its superclasses and its subclasses.
  private func family(of name: String) -> [String] {
    Set(ancestry(of: name) + classes.keys.filter { ancestry(of: $0).contains(name) }).sorted().flatMap {
      classes[$0]?.tokens ?? []
    }
  }

  private static func classes(in files: [[String]]) -> [String: Class] {
    var classes: [String: Class] = [:]
    for tokens in files {
      for index in tokens.indices.dropLast(2)
      where ["class", "extension", "interface", "implementation"].contains(tokens[index]) {
        let (name, isObjectiveC) = (tokens[index + 1], tokens[index].hasPrefix("i"))
        guard SourceTokens.isName(name), !["func", "var", "let"].contains(name),
          isObjectiveC == (index > 0 && tokens[index - 1] == "@")
        else { continue }
        var depth = 0
        let end = tokens[index...].indices.first { place in
          guard !isObjectiveC else { return tokens[place...].starts(with: ["@", "end"]) }
          depth += tokens[place] == "{" ? 1 : tokens[place] == "}" ? -1 : 0
          return depth == 0 && tokens[place] == "}"
        }
        // What an app adds to UIKit's own classes does not say what one of its views does.
        guard !name.hasPrefix("UI") || tokens[index] == "class" else { continue }
        classes[name, default: Class()].tokens += tokens[index..<(end ?? tokens.count)] + [";"]
        if ["class", "implementation"].contains(tokens[index]) { classes[name]?.isImplemented = true }
        if ["class", "interface"].contains(tokens[index]), tokens[index + 2] == ":" {
          classes[name]?.parent = tokens.dropFirst(index + 3).first
        }
      }
    }
    return classes
  }

  private static func isOfAnotherObject(at index: Int, in tokens: [String]) -> Bool {
    guard index > 1, tokens[index - 1] == "." else { return false }
    return tokens[..<(index - 1)].last { $0 != "?" && $0 != "!" }?.lowercased().hasSuffix("self") == false
  }

  /// Nil where the name is only declared, compared or read.
  private static func use(at index: Int, in tokens: [String]) -> Use? {
    if index > 0, ["var", "let", "*", "synthesize"].contains(tokens[index - 1]) { return nil }
    var (rest, path) = (tokens[(index + 1)...], [String]())
    while true {
      if !rest.starts(with: ["!", "="]) || !path.isEmpty && rest.starts(with: ["!", "=", "="]) {
        rest = rest.drop { $0 == "?" || $0 == "!" }
      }
      if rest.first == "[", let close = rest.prefix(8).firstIndex(of: "]"),
        rest.dropFirst(close - rest.startIndex + 1).first == "."
      {
        rest = rest[(close + 1)...]
      }
      guard rest.first == ".", let member = rest.dropFirst().first else { break }
      path.append(member)
      rest = rest.dropFirst(2)
    }
    var start = index
    while start > 1, tokens[start - 1] == "." || tokens[start - 1] == "?" {
      start -= tokens[start - 1] == "." && tokens[start - 2] != "?" ? 2 : 1
    }
    let before = tokens[..<start]
    // An Objective-C message: [self.name setHidden:YES].
    if before.last == "[", SourceTokens.isName(rest.first), let message = rest.first {
      guard message.hasPrefix("set"), message.count > 3 else { return .calls(path + [message]) }
      return .sets(
        path + [message.dropFirst(3).prefix(1).lowercased() + message.dropFirst(4)], to: literal(rest.dropFirst(2)))
    }
    guard !path.isEmpty else {
      guard !["=", ":", "!"].contains(rest.first), !before.suffix(2).elementsEqual(["=", "="]) else { return nil }
      return .handsOn(to: before.suffix(4).last { SourceTokens.isName($0) && $0 != "toFront" })
    }
    if rest.first == "=", rest.dropFirst().first != "=" { return .sets(path, to: literal(rest.dropFirst())) }
    if rest.dropFirst().first == "=", ["+", "-", "*", "/"].contains(rest.first) { return .sets(path, to: nil) }
    return rest.first == "(" || path.contains("rx") || path.last == "forEach" ? .calls(path) : nil
  }

  /// The value, if it is one word that no operator follows.
  private static func literal(_ tokens: ArraySlice<String>) -> String? {
    let next = tokens.dropFirst().first
    return next == nil || SourceTokens.isName(next) || [";", "}", "]", "@"].contains(next) ? tokens.first : nil
  }
}
