/// One file as tokens, with its types and their members.
final class SourceFile {
  struct TypeDeclaration {
    /// `class`, `extension` and so on.
    let keyword: String
    /// With the types that it is in.
    let name: String
    let inherited: [String]
    /// From its first attribute or modifier to its opening brace.
    let head: Range<Int>
    let closingBrace: Int
    var members: [Member] = []
  }

  struct Member {
    /// `func`, `var` and so on.
    let keyword: Int
    /// From its first attribute or modifier.
    let range: Range<Int>
  }

  private static let typeKeywords: Set = ["class", "struct", "enum", "protocol", "extension", "actor"]
  private static let memberKeywords: Set = ["func", "var", "let", "init", "deinit", "subscript", "typealias", "case"]
  private static let modifiers: Set = [
    "open", "public", "package", "internal", "fileprivate", "private", "final", "static", "class", "override",
    "required",
    "convenience", "dynamic", "optional", "lazy", "weak", "unowned", "mutating", "nonisolated", "indirect",
  ]

  let path: String
  var tokens: [Token]
  private(set) var types: [TypeDeclaration] = []
  /// Declarations that the copy gets after the file's own.
  var appendix = ""
  /// For a bracket, the place of its partner.
  private var partners: [Int: Int] = [:]

  init(path: String, text: String) {
    self.path = path
    tokens = Tokenizer(text).tokens
    var open: [Int] = []
    for (index, token) in tokens.enumerated() where token.kind == .sign {
      if "([{".contains(token.original) {
        open.append(index)
      } else if ")]}".contains(token.original), let start = open.popLast() {
        (partners[start], partners[index]) = (index, start)
      }
    }
    for index in tokens.indices where startsType(index) { readType(at: index) }
  }

  /// What the file has there. Empty outside it.
  subscript(index: Int) -> String { tokens.indices.contains(index) ? tokens[index].original : "" }

  func has(_ words: [String], at index: Int) -> Bool { words.indices.allSatisfy { self[index + $0] == words[$0] } }
  func partner(of index: Int) -> Int? { partners[index] }
  func hasModifier(_ word: String, _ member: Member) -> Bool {
    (member.range.lowerBound..<member.keyword).contains { self[$0] == word }
  }

  /// Whether a token is under `#if canImport(ObjectiveC)`, and so is not compiled here.
  func isForObjectiveCOnly(_ index: Int) -> Bool {
    var branches: [Bool] = []
    for place in 0..<index where self[place].hasPrefix("#") {
      if ["#else", "#elseif", "#endif"].contains(self[place]) { _ = branches.popLast() }
      if ["#if", "#else", "#elseif"].contains(self[place]) {
        branches.append(has(["canImport", "(", "ObjectiveC"], at: place + 1))
      }
    }
    return branches.contains(true)
  }

  /// The innermost type that a token is in.
  func type(around index: Int) -> TypeDeclaration? {
    types.last { $0.head.upperBound <= index && index < $0.closingBrace }
  }

  /// Some tokens as they will be written, on one line.
  func text(of range: Range<Int>) -> String {
    range.map { ($0 > range.lowerBound && !tokens[$0].trivia.isEmpty ? " " : "") + tokens[$0].text }.joined()
  }

  /// Puts other text in the place of some tokens. The lines stay, and the columns too if the text is no longer.
  func replace(_ range: Range<Int>, with text: String = "") {
    for index in range { tokens[index].text = "" }
    let width = range.reduce(0) { $0 + tokens[$1].original.utf8.count }
    tokens[range.lowerBound].text = text.isEmpty ? String(repeating: " ", count: width) : text
  }

  /// The parts of a list in brackets.
  func items(inBracketAt start: Int) -> [Range<Int>] {
    guard let end = partner(of: start), end > start + 1 else { return [] }
    var (items, first, index, angles) = ([Range<Int>](), start + 1, start + 1, 0)
    while index < end {
      angles += self[index] == "<" ? 1 : self[index] == ">" && self[index - 1] != "-" ? -1 : 0
      if self[index] == ",", angles <= 0 {
        items.append(first..<index)
        first = index + 1
      }
      index = max(partner(of: index) ?? index, index) + 1
    }
    return items + (first < end ? [first..<end] : [])
  }

  /// The argument labels of a method.
  func labels(of method: Member) -> [String] { items(inBracketAt: method.keyword + 2).map { self[$0.lowerBound] } }

  private func startsType(_ index: Int) -> Bool {
    Self.typeKeywords.contains(self[index]) && self[index - 1] != "." && self[index - 1] != "import"
      && tokens[index + 1].kind == .word && !tokens[index + 1].startsLine
      && !Self.memberKeywords.contains(self[index + 1])
      && !Self.modifiers.contains(self[index + 1]) && [":", "{", "<", ".", "where"].contains(self[index + 2])
  }

  private func readType(at keyword: Int) {
    guard let brace = (keyword..<tokens.count).first(where: { self[$0] == "{" }), let end = partner(of: brace) else {
      return
    }
    var last = keyword + 1
    while self[last + 1] == "." { last += 2 }
    let own = (keyword + 1...last).map { self[$0] }.joined()
    let colon = (last..<brace).last { self[$0] == ":" && !(last..<$0).contains { self[$0] == "where" } } ?? brace
    var declaration = TypeDeclaration(
      keyword: self[keyword], name: (type(around: keyword).map { $0.name + "." } ?? "") + own,
      inherited: (colon..<brace).filter { tokens[$0].kind == .word }.map { self[$0] },
      head: start(ofDeclarationAt: keyword)..<brace + 1,
      closingBrace: end)
    var (starts, index) = ([(start: Int, keyword: Int?)](), brace + 1)
    while index < end {
      if self[index - 1] != ".", Self.memberKeywords.contains(self[index]) || startsType(index) {
        starts.append((start(ofDeclarationAt: index), index))
      } else if ["#if", "#else", "#elseif", "#endif"].contains(self[index]) {
        starts.append((index, nil))
      }
      index = max(partner(of: index) ?? index, index) + 1
    }
    for (own, next) in zip(starts, starts.dropFirst().map(\.start) + [end]) where own.start < next {
      if let keyword = own.keyword { declaration.members.append(Member(keyword: keyword, range: own.start..<next)) }
    }
    types.append(declaration)
  }

  private func start(ofDeclarationAt keyword: Int) -> Int {
    var start = keyword
    while true {
      let before = self[start - 1] == ")" ? (partner(of: start - 1) ?? 0) - 1 : start - 1
      guard self[before].hasPrefix("@") || (Self.modifiers.contains(self[before]) && self[before - 1] != ".") else {
        return start
      }
      start = before
    }
  }
}
