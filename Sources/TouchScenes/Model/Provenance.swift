import TouchTrace

/// What an imported scene remembers of its file, so that answers can say what that file cannot tell.
package struct Provenance: Sendable {
  package enum Format: String, CaseIterable, Sendable { case dump, storyboard, xib }

  package let format: Format
  /// The guesses and omissions of the import.
  package let notes: [Phrase]
  /// Views that have recognizers of unknown kinds.
  package let withRecognizers: [String]
  /// Recognizers whose delegates' answers are unknown.
  package let withDelegates: [String]
  /// Views that were animating.
  package let animating: [String]
  /// Plain views that stand for a list's cells.
  package let cells: [String]
  /// Objects whose ids are the names of their outlets.
  package let outlets: [String]
}
