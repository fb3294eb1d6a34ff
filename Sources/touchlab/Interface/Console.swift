import Foundation
import TouchFiles
import TouchTrace

/// Standard output for results, standard error for messages.
enum Console {
  /// What a shell reports for a program that was killed by a closed pipe.
  private static let closedPipeStatus = 128 + SIGPIPE

  /// Each line is written as text, whatever it holds. Ends the program if the output cannot be written.
  static func print(_ lines: [String]) {
    ProgressLine.clear()
    guard !OpenFile.write(Array(lines.map { $0.printable + "\n" }.joined().utf8), to: STDOUT_FILENO) else {
      return
    }
    if errno == EPIPE { exit(closedPipeStatus) }
    tell("touchlab: standard output: \(String(cString: strerror(errno)))")
    exit(ExitStatus.badInput.rawValue)
  }

  static func tell(_ message: String) {
    ProgressLine.clear()
    _ = OpenFile.write(Array((message + "\n").utf8), to: STDERR_FILENO)
  }

  static func tell(_ sentence: Phrase, in language: Language) {
    tell("touchlab: " + sentence[language].printable)
  }
}
