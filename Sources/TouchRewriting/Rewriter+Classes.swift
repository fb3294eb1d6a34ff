extension Rewriter {
  /// Mends the two members whose iOS form rests on Objective-C.
  func rewriteClassHooks(in file: SourceFile) {
    for type in file.types {
      for member in type.members {
        // A class cannot be instantiated from its type alone.
        for index in member.range
        where file[member.keyword + 1] == "layerClass" && file.has([".", "self"], at: index + 1) {
          file.replace(index..<index + 3, with: "UIView.layerClass(making: { \(file[index])() })")
        }
        // On iOS, that of a stack view cannot fail.
        guard type.inherited.first == "UIStackView", file.has(["init", "("], at: member.keyword) else { continue }
        for index in member.range where file.has(["super", ".", "init", "(", "coder"], at: index) {
          if let close = file.partner(of: index + 3) { file.tokens[close].text = ")!" }
        }
      }
    }
  }

  /// Only Objective-C lets an extension override, so each such member goes into its class.
  func moveOverrides(outOfExtensionsIn file: SourceFile) {
    for type in file.types where type.keyword == "extension" {
      let homes = files.flatMap { other in
        other.types.filter { $0.keyword == "class" && $0.name == type.name }.map { (other, $0) }
      }
      for member in type.members where file.hasModifier("override", member) && !file.isForObjectiveCOnly(member.keyword)
      {
        guard let (home, declaration) = homes.first else {
          report(
            "Without Objective-C, an extension cannot override a method of \(type.name). Put the override in a subclass, or leave it out with #if canImport(ObjectiveC).",
            at: member.keyword, in: file)
          continue
        }
        let (first, brace) = (file.tokens[member.range.lowerBound], declaration.closingBrace)
        let isPublic =
          type.head.contains { file[$0] == "public" } && !["public", "open"].contains { file.hasModifier($0, member) }
        let text = member.range.map {
          ($0 == member.range.lowerBound ? "" : file.tokens[$0].trivia) + file.tokens[$0].text
        }.joined()
        home.tokens[brace].trivia +=
          "\n" + Self.location(file, line: first.line) + (isPublic ? "public " : "")
          + String(repeating: " ", count: first.column - 1) + text + "\n"
          + Self.location(home, line: home.tokens[brace].line)
        for index in member.range { file.tokens[index].text = file.tokens[index].original.filter(\.isNewline) }
      }
    }
  }
}
