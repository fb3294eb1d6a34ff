extension Rewriter {
  /// Turns `#selector(save(_:))` into `Selector("save", Editor.save(_:))`, and likewise a selector that is a string.
  func rewriteSelector(_ range: Range<Int>, in file: SourceFile) {
    let inner = range.lowerBound + 2..<range.upperBound - 1
    guard file[range.lowerBound] == "#selector" else { return rewriteNamedSelector(range, inner: inner, in: file) }
    guard file[inner.lowerBound + 1] != ":", !inner.isEmpty else {
      return report(
        "A selector for a getter or a setter cannot be rewritten. Name a method that gets or sets it.",
        at: range.lowerBound, in: file)
    }
    let end = inner.first { file[$0] == "(" && $0 > inner.lowerBound || file[$0] == "as" } ?? inner.upperBound
    let path = (inner.lowerBound..<end).filter { file.tokens[$0].kind == .word }.map { file[$0] }
    guard let name = path.last else { return }
    let labels = file[end] == "(" ? file.partner(of: end).map { file.text(of: end..<$0 + 1) } : nil
    let qualifier = path.dropLast().filter { $0 != "self" && $0 != "Self" }
    let isType = qualifier.last?.first?.isUppercase == true
    let own = qualifier.isEmpty ? file.type(around: range.lowerBound)?.name : nil
    let declared = declaration(of: name, preferring: isType ? qualifier.joined(separator: ".") : own)
    let owner =
      isType
      ? qualifier.joined(separator: ".") : own ?? declared?.type ?? "type(of: \(qualifier.joined(separator: ".")))"
    write(
      name, of: owner, labels: labels ?? declared?.labels ?? "", isStatic: declared?.isStatic == true, over: range,
      in: file)
  }

  private func rewriteNamedSelector(_ range: Range<Int>, inner: Range<Int>, in file: SourceFile) {
    let parts = inner.filter { !"()".contains(file[$0]) }
    guard parts.count == 1, file.tokens[parts[0]].kind == .string else { return }
    let name = String(file[parts[0]].dropFirst().prefix { $0 != ":" && $0 != "\"" })
    guard let declared = declaration(of: name, preferring: file.type(around: range.lowerBound)?.name) else {
      return report(
        "No method named \(name) is in these files. Write #selector(Type.\(name)) in place of the string.",
        at: range.lowerBound, in: file)
    }
    write(name, of: declared.type, labels: declared.labels, isStatic: declared.isStatic, over: range, in: file)
  }

  private func write(
    _ name: String, of owner: String, labels: String, isStatic: Bool, over range: Range<Int>, in file: SourceFile
  ) {
    let method = "\(owner).\(name)\(labels)"
    let reference = isStatic ? "{ (_: Any) in \(method) }" : method
    file.replace(range, with: "Selector(\"\(name.filter { $0 != "`" })\", \(reference))")
  }

  /// The method that Objective-C would see, of those with that name.
  private func declaration(of name: String, preferring owner: String?) -> (
    type: String, labels: String, isStatic: Bool
  )? {
    let ranked = (methods[name] ?? []).map { file, type, member in
      let isExposed = file.hasModifier("@objc", member) || file.hasModifier("@IBAction", member)
      return (rank: (type.name == owner ? 2 : 0) + (isExposed ? 1 : 0), file: file, type: type, member: member)
    }
    guard let (rank, file, type, member) = ranked.max(by: { $0.rank < $1.rank }) else { return nil }
    // One of another class says nothing about the labels of a method that this one inherits from UIKit.
    let labels = rank >= 2 || owner == nil || inherits(owner, from: type.name) ? file.labels(of: member) : []
    let isStatic = file.hasModifier("static", member) || file.hasModifier("class", member)
    return (type.name, labels.isEmpty ? "" : "(" + labels.map { $0 + ":" }.joined() + ")", isStatic && rank >= 2)
  }

  private func inherits(_ name: String?, from ancestor: String) -> Bool {
    let types = files.flatMap(\.types).filter { $0.keyword == "class" }
    return sequence(first: name ?? "") { name in types.first { $0.name == name }?.inherited.first }.prefix(50).contains(
      ancestor)
  }
}
