import Foundation
import TouchTrace

/// Puts a PNG on the clipboard. SDL 2's holds only text, so this goes through the desktop's usual program.
enum PictureClipboard {
  /// Returns what went wrong, if anything did.
  static func copy(_ png: [UInt8], isWayland: Bool) -> Phrase? {
    let command =
      isWayland
      ? ["wl-copy", "--type", "image/png"] : ["xclip", "-selection", "clipboard", "-target", "image/png", "-in"]
    let package = isWayland ? "wl-clipboard" : "xclip"
    let file = FileManager.default.temporaryDirectory.appending(path: "touchlab-\(UUID().uuidString).png")
    defer { try? FileManager.default.removeItem(at: file) }
    // Both programs read the picture and then leave a copy of themselves to serve it.
    let arguments = ["sh", "-c", "exec \"$@\" <\"$0\" >/dev/null 2>&1", file.path] + command
    var (process, status): (pid_t, Int32) = (0, -1)
    let words = arguments.map { strdup($0) }
    defer { for word in words { free(word) } }
    if (try? Data(png).write(to: file)) != nil, posix_spawnp(&process, "sh", nil, nil, words + [nil], environ) == 0 {
      waitpid(process, &status, 0)
    }
    return status == 0
      ? nil
      : Phrase(
        en: "The picture was not copied: that needs \(command[0]). Install \(package), or save the picture as a file.",
        zh: "图片没有复制成功：这需要 \(command[0])。请安装 \(package)，或把图片存为文件。")
  }
}
