import Foundation

/// Makes copies of an app's files that compile on Linux, where Swift has no Objective-C. Every line keeps its number.
package final class Rewriter {
  /// Something that cannot be rewritten, as a compiler would say it.
  package struct Message: Equatable {
    package let isError: Bool
    package let text: String
  }

  package private(set) var messages: [Message] = []
  let files: [SourceFile]
  /// Every method of the files, by its name.
  private(set) var methods:
    [String: [(file: SourceFile, type: SourceFile.TypeDeclaration, member: SourceFile.Member)]] = [:]

  /// All files of a target go together, since one may name a method of another.
  package init(_ sources: [(path: String, text: String)]) {
    files = sources.map(SourceFile.init)
    for file in files {
      for type in file.types {
        for member in type.members where file[member.keyword] == "func" {
          methods[file[member.keyword + 1], default: []].append((file, type, member))
        }
      }
    }
    let optionalMethods = Set(files.flatMap(rewriteProtocols))
    let ownNames = Set(files.flatMap { file in file.types.filter { $0.keyword != "extension" }.map(\.name) })
    for file in files {
      for index in file.tokens.indices where file.tokens[index].kind == .word && !file.tokens[index].text.isEmpty {
        rewriteObjectiveC(at: index, in: file)
        rewriteOptionalCall(at: index, in: file, among: optionalMethods)
        if !ownNames.contains(file[index]) { rewriteClock(at: index, in: file) }
      }
      rewriteClassHooks(in: file)
    }
    for file in files { moveOverrides(outOfExtensionsIn: file) }
  }

  /// In the order of the sources.
  package var copies: [String] {
    files.map { file in
      "import UIKit\n" + Self.location(file, line: 1) + file.tokens.map { $0.trivia + $0.text }.joined()
        + "\n#sourceLocation()\n" + file.appendix
    }
  }

  static func location(_ file: SourceFile, line: Int) -> String {
    "#sourceLocation(file: \"\(file.path.replacing("\\", with: "\\\\").replacing("\"", with: "\\\""))\", line: \(line))\n"
  }

  func report(_ sentence: String, at index: Int, in file: SourceFile, isError: Bool = true) {
    guard !file.isForObjectiveCOnly(index) else { return }
    let token = file.tokens[index]
    messages.append(
      Message(
        isError: isError,
        text: "\(file.path):\(token.line):\(token.column): \(isError ? "error" : "warning"): \(sentence)"))
  }

  private func rewriteObjectiveC(at index: Int, in file: SourceFile) {
    let close = file[index + 1] == "(" && file.tokens[index + 1].trivia.isEmpty ? file.partner(of: index + 1) : nil
    switch file[index] {
    case "@objc", "@objcMembers", "@nonobjc", "@IBAction", "@IBOutlet", "@IBInspectable", "@IBDesignable",
      "@IBSegueAction", "@NSCopying", "@UIApplicationMain":
      file.replace(index..<(close ?? index) + 1)
    case "@NSManaged":
      report(
        "@NSManaged needs the Objective-C runtime. Give the property a value in place of it, under #if canImport(ObjectiveC) … #else.",
        at: index, in: file)

    case "os" where ["iOS", "Linux"].contains(file[index + 2]) && close == index + 3 && file[index - 1] != ".":
      file.replace(index..<index + 4, with: String(file[index + 2] == "iOS"))
    case "#colorLiteral": file.tokens[index].text = "UIColor"
    case "#imageLiteral" where close != nil && file[index + 2] == "resourceName":
      file.replace(index..<index + 3, with: "UIImage(imageLiteralResourceName")
    case "#keyPath":
      guard let close, close > index + 2 else { return }
      let parts = (index + 2..<close).map { file[$0] }.filter { $0 != "." }
      file.replace(
        index..<close + 1, with: "\"" + parts.drop { $0.first?.isUppercase == true }.joined(separator: ".") + "\"")
    case "#selector", "Selector", "NSSelectorFromString":
      if let close = file[index + 1] == "(" ? file.partner(of: index + 1) : nil {
        rewriteSelector(index..<close + 1, in: file)
      }
    default: break
    }
  }

  /// Puts timers, delays and the date on the phone's clock.
  private func rewriteClock(at index: Int, in file: SourceFile) {
    let isMember = file[index - 1] == "."
    switch file[index] {
    case "Timer" where isMember && file[index - 2] == "Foundation":
      file.replace(index - 2..<index + 1, with: "VirtualTimer")
    case "Timer" where !isMember: file.tokens[index].text = "VirtualTimer"
    case "DispatchTime" where !isMember: file.tokens[index].text = "VirtualDeadline"
    case "asyncAfter" where file.has(["(", "deadline"], at: index + 1): file.tokens[index + 2].text = "virtualDeadline"
    case "async" where file.has(["DispatchQueue", ".", "main", "."], at: index - 4):
      file.tokens[index].text = "virtualAsync"
    case "Date" where !isMember && (file.has(["(", ")"], at: index + 1) || file.has([".", "now"], at: index + 1)):
      file.replace(index..<index + 3, with: "Date.virtualNow")
    case "timeIntervalSinceNow" where isMember: file.tokens[index].text = "virtualTimeIntervalSinceNow"
    case "sleep" where file.has(["Task", "."], at: index - 2), "makeTimerSource", "wallDeadline":
      report(
        "This goes by the wall clock, so phone.advance does not end the wait. Use Timer or asyncAfter(deadline:).",
        at: index, in: file, isError: false)
    default: break
    }
  }
}
