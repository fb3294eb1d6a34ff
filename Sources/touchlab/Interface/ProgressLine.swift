import Foundation
import TouchFiles
import TouchTrace

/// A percentage on a terminal's standard error, for work that has taken over a second.
final class ProgressLine {
  private let start = ContinuousClock.now
  private let isTerminal = isatty(STDERR_FILENO) == 1
  private var shown: String?

  /// Returns true, so that it can stand where work asks whether to go on.
  @discardableResult
  func show(_ share: Double) -> Bool {
    let text = (share * 100).fixed(0) + "%"
    if isTerminal, text != shown, start.duration(to: .now) > .seconds(1) {
      shown = text
      _ = SafeFile.write(Array("\r\(text)".utf8), toDescriptor: STDERR_FILENO)
    }
    return true
  }

  func clear() {
    if shown != nil { _ = SafeFile.write(Array("\r    \r".utf8), toDescriptor: STDERR_FILENO) }
  }
}
