import TouchDiagnosis

/// Why a view does or does not get a tap.
public struct Explanation: Sendable, CustomStringConvertible {
  /// One thing that stands in the tap's way, or that delays it.
  public struct Cause: Sendable {
    /// The id of the view or recognizer at fault.
    public let object: String
    /// The rule that applies, such as `hit.parent`.
    public let rule: String
    /// How sure that rule is: `measured`, `documented`, `reported` or `assumed`.
    public let grade: String
    /// The cause in a sentence or two.
    public let reason: String
    /// A line of Swift that removes it, if one was found.
    public let fix: String?
    /// That fix and the others that work, the best first.
    public let fixes: [String]
    /// Whether that fix was applied to a copy, and removed the cause there.
    public let isFixTried: Bool

    fileprivate init(_ finding: Finding) {
      (object, rule, grade) = (finding.object.name, finding.rule.rawValue, finding.rule.grade.rawValue)
      fixes = finding.fixes.map(\.swift)
      (reason, fix, isFixTried) = (finding.sentence.en, finding.fix?.swift, finding.fix?.isTried ?? false)
    }
  }

  /// What keeps the tap from the view, in the order in which the tap meets it.
  public let causes: [Cause]
  /// What makes a tap that does arrive late, fragile or useless.
  public let warnings: [Cause]
  /// The whole answer, as `touchlab why` words it.
  public let description: String

  @MainActor init(_ why: Why) {
    (causes, warnings) = (why.blockers.map(Cause.init), why.warnings.map(Cause.init))
    description = why.lines(in: .en).joined(separator: "\n")
  }

  /// Whether nothing stands in the way.
  public var getsTap: Bool { causes.isEmpty }
  /// The same, for a question about another gesture.
  public var works: Bool { causes.isEmpty }
}
