import Testing
import XCTest

/// The line of a test at which a failure is reported.
struct Caller {
  private let fileID: String
  private let file: StaticString
  private let line: UInt

  init(_ fileID: String, _ file: StaticString, _ line: UInt) {
    (self.fileID, self.file, self.line) = (fileID, file, line)
  }

  /// Each framework is deaf to the other's failures.
  func fail(_ message: String) {
    guard Test.current != nil else { return XCTFail(message, file: file, line: line) }
    let place = SourceLocation(fileID: fileID, filePath: "\(file)", line: Int(line), column: 1)
    Issue.record(Comment(rawValue: message), sourceLocation: place)
  }
}
