import Foundation
import Synchronization
import TouchFiles
import TouchTrace

/// Says on a terminal's standard error that a command is still at work, once it has been silent for a second.
enum ProgressLine {
  private struct State {
    var silentSince = ContinuousClock.now
    var share: Double?
    /// The file that it is at, of several. Other output does not hold the line back then.
    var file: String?
    var isShown = false
  }

  private static let state = Mutex(State())

  /// A thread of its own, since reading a file or replaying a scene has no point at which to report.
  static func start(in language: Language) {
    guard isatty(STDERR_FILENO) == 1 else { return }
    state.withLock { $0.silentSince = .now }
    Thread.detachNewThread {
      while true {
        Thread.sleep(forTimeInterval: 0.2)
        state.withLock { state in
          let seconds = state.silentSince.duration(to: .now) / .seconds(1)
          guard seconds >= 1 || state.file != nil else { return }
          let amount = state.share.map { ($0 * 100).fixed(0) + "%" } ?? seconds.fixed(0) + " s"
          write(
            "\r\(Phrase(en: "Working…", zh: "处理中……")[language]) \(amount) \(state.file?.suffix(56).description.printable ?? "")\u{1B}[K"
          )
          state.isShown = true
        }
      }
    }
  }

  /// Returns true, so that it can stand where work asks whether to go on.
  @discardableResult
  static func show(_ share: Double, of file: String? = nil) -> Bool {
    state.withLock {
      $0.share = share
      $0.file = file
    }
    return true
  }

  /// Takes the line away, for output that is to follow.
  static func clear() {
    state.withLock { state in
      if state.isShown { write("\r\u{1B}[K") }
      state = State()
    }
  }

  private static func write(_ text: String) {
    _ = OpenFile.write(Array(text.utf8), to: STDERR_FILENO)
  }
}
