import Foundation

/// Writes to a file that is open already, such as standard output.
package enum OpenFile {
  /// Returns false, with `errno` set, unless all of it was written.
  package static func write(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var written = 0
    while written < bytes.count {
      let count = bytes[written...].withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return false }
      written += max(count, 0)
    }
    return true
  }
}
