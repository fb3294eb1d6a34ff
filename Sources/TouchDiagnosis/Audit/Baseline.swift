import Foundation
import TouchCatalog
import TouchScenes
import TouchTrace

/// The findings that a project has accepted. None is told by a line or a frame, so that other edits leave it accepted.
package struct Baseline {
  package struct Entry: Hashable {
    /// As seen from the baseline's folder.
    let file: String
    /// Interface Builder's id, a scene's id, or else a class and a title.
    let object: String
    let rule: String
    let device: String?

    /// A file that has moved to another folder is still the same file.
    fileprivate var anywhere: Entry {
      Entry(file: URL(filePath: file).lastPathComponent, object: object, rule: rule, device: device)
    }
  }

  /// The first key of the file, by which it is known.
  package static let mark = "touchlabBaseline"

  private var counts: [Entry: Int] = [:]

  package init(_ source: SourceText) throws(SceneError) {
    let json = try JSON(parsing: source)
    let refuse = { (part: JSON) in
      let expected = Phrase(en: "a baseline, as --write-baseline makes it", zh: " --write-baseline 写出的基线")
      return SceneError(
        source: source,
        problems: [Problem(.wrongType(expected: expected, found: String(part.text.prefix(40))), at: part.offset)])
    }
    guard json[Self.mark]?.number == 1, let accepted = json["accepted"]?.elements else { throw refuse(json) }
    for item in accepted {
      guard let file = item["file"]?.string, let object = item["object"]?.string, let rule = item["rule"]?.string else {
        throw refuse(item)
      }
      counts[Entry(file: file, object: object, rule: rule, device: item["device"]?.string).anywhere, default: 0] += 1
    }
  }

  /// How many of its entries no finding has matched.
  package var unusedCount: Int { counts.values.reduce(0, +) }

  /// Forgets the findings under animations, for a run that does not look for them.
  mutating func dropAnimations() {
    counts = counts.filter { !$0.key.object.contains(" during ") }
  }

  /// Each entry accepts one finding.
  mutating func accepts(_ entry: Entry) -> Bool {
    guard counts[entry.anywhere, default: 0] > 0 else { return false }
    counts[entry.anywhere, default: 0] -= 1
    return true
  }

  /// JSON with one entry to a line, in order, so that it merges well.
  static func text(of entries: [(entry: Entry, name: String)]) -> String {
    let lines = entries.map { entry, name in
      JSON.object([
        ("file", .string(entry.file)), ("object", .string(entry.object)), ("rule", .string(entry.rule)),
        ("device", entry.device.map(JSON.string)),
        ("name", .string(name)),
      ]).strictText
    }
    return "{\"\(mark)\": 1, \"accepted\": [\n" + lines.sorted().map { "  " + $0 }.joined(separator: ",\n") + "\n]}\n"
  }
}
