extension Rewriter {
  /// How the methods of UIKit's delegates start. All have default bodies here, and so are called with no `?`.
  private static let delegatePrefixes = [
    "scrollView", "gestureRecognizer", "tableView", "collectionView", "viewForZooming", "animationDid",
  ]

  /// Gives each `optional` method a default body that throws, and a twin that answers nil if it does.
  /// Returns the names of those methods.
  func rewriteProtocols(in file: SourceFile) -> [String] {
    file.types.filter { type in type.keyword == "protocol" && type.head.contains { file[$0] == "@objc" } }.flatMap {
      type in
      let brace = type.head.upperBound - 1
      if !type.inherited.contains(where: ["class", "AnyObject", "NSObjectProtocol"].contains) {
        file.tokens[brace].text = (type.inherited.isEmpty ? ": " : ", ") + "AnyObject {"
      }
      let access = type.head.map { file[$0] }.first(where: ["public", "private", "fileprivate"].contains)
      return type.members.filter { file.hasModifier("optional", $0) }.compactMap { member -> String? in
        guard file[member.keyword] == "func", let close = file.partner(of: member.keyword + 2) else {
          report("An optional property cannot be rewritten. Make it an optional method.", at: member.keyword, in: file)
          return nil
        }
        for index in member.range.lowerBound..<member.keyword where file[index] == "optional" {
          file.replace(index..<index + 1)
        }
        addDefault(
          for: member, closedAt: close, of: type.name,
          access: access == "public" ? "public " : access == nil ? "" : "fileprivate ", in: file)
        return file[member.keyword + 1]
      }
    }
  }

  /// Turns `delegate?.didTap?(self)` into a call of the twin.
  func rewriteOptionalCall(at index: Int, in file: SourceFile, among names: Set<String>) {
    guard file[index - 1] == ".", file[index + 1] == "?" || file[index + 1] == "!", file[index + 2] == "(" else {
      return
    }
    if names.contains(file[index]) {
      file.replace(index..<index + 2, with: file[index] + "IfImplemented")
      if file[index + 1] == "!", let close = file.partner(of: index + 2) { file.tokens[close].text = ")!" }
    } else if Self.delegatePrefixes.contains(where: file[index].hasPrefix),
      file[index - 3].lowercased().hasSuffix("delegate")
    {
      file.replace(index + 1..<index + 2)
    }
  }

  private func addDefault(
    for member: SourceFile.Member, closedAt close: Int, of owner: String, access: String, in file: SourceFile
  ) {
    let name = file[member.keyword + 1]
    let parameters = file.items(inBracketAt: member.keyword + 2).enumerated().map { number, item in
      let colon = item.first { file[$0] == ":" } ?? item.lowerBound
      let (label, type) = (file[item.lowerBound], file.text(of: colon + 1..<item.upperBound))
      return (
        declared: "\(label) value\(number): \(type)", passed: (label == "_" ? "" : label + ": ") + "value\(number)"
      )
    }
    let list = parameters.map(\.declared).joined(separator: ", ")
    let result =
      file.has(["-", ">"], at: close + 1)
      ? file.text(of: close + 3..<member.range.upperBound).filter { $0 != ";" } : "Void"
    file.tokens[close].text = ") throws"
    file.appendix += """
      extension \(owner) {
        \(access)func \(name)(\(list)) throws -> \(result) { throw CancellationError() }
        @discardableResult \(access)func \(name)IfImplemented(\(list)) -> \(result.hasSuffix("?") ? result : "(\(result))?") {
          try? self.\(name)(\(parameters.map(\.passed).joined(separator: ", ")))
        }
      }

      """
  }
}
