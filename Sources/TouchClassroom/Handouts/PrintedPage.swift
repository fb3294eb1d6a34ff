import Foundation
import TouchCanvas

/// A page of a PDF, which is drawn when its turn comes.
@MainActor package struct PrintedPage {
  /// In the canvas's units.
  package let size: CGSize
  /// Points to a unit.
  package let scale: CGFloat
  /// Its line in the document's outline, if it starts something.
  package var bookmark: String?
  /// Whether it is meant for a printer, and so has no background.
  package var isOnPaper = false
  package let draw: (Canvas) -> Void
}
