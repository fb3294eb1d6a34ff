import Foundation
import TouchTrace

/// Writes a file whole or not at all, by writing a new one and renaming it.
package enum SafeFile {
  package struct WriteError: Error {
    let path: String
    let cause: String

    package var sentence: Phrase {
      Phrase(en: "Cannot write \(path): \(cause).", zh: "无法写入 \(path)：\(cause)。")
    }
  }

  package static func write(_ bytes: [UInt8], to path: String) throws(WriteError) {
    var status = stat()
    let exists = stat(path, &status) == 0
    // A device or a pipe cannot be replaced, only written to.
    let isReplaceable = !exists || status.st_mode & S_IFMT == S_IFREG
    let target = isReplaceable ? URL(filePath: path).resolvingSymlinksInPath() : URL(filePath: path)
    let draft = target.deletingLastPathComponent().appending(path: ".touchlab-\(getpid()).tmp").path
    guard !exists || access(path, W_OK) == 0 else { throw WriteError(path: path, cause: SceneFile.systemMessage) }
    let descriptor = open(
      isReplaceable ? draft : path, O_WRONLY | O_CREAT | O_TRUNC, exists ? status.st_mode & 0o777 : 0o666)
    guard descriptor >= 0 else { throw WriteError(path: path, cause: SceneFile.systemMessage) }
    defer { close(descriptor) }
    guard write(bytes, toDescriptor: descriptor),
      !isReplaceable || (fsync(descriptor) == 0 && rename(draft, target.path) == 0)
    else {
      let error = WriteError(path: path, cause: SceneFile.systemMessage)
      unlink(draft)
      throw error
    }
  }

  /// Returns false, with `errno` set, unless all of it was written.
  package static func write(_ bytes: [UInt8], toDescriptor descriptor: Int32) -> Bool {
    var written = 0
    while written < bytes.count {
      let count = bytes[written...].withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return false }
      written += max(count, 0)
    }
    return true
  }
}
