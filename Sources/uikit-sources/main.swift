import Foundation
import TouchRewriting

// Run by the UIKitSources plugin, as: uikit-sources ORIGINAL COPY [ORIGINAL COPY]…

func fail(_ sentence: String) -> Never {
  FileHandle.standardError.write(Data((sentence + "\n").utf8))
  exit(1)
}

let arguments = Array(CommandLine.arguments.dropFirst())
let pairs = stride(from: 1, to: arguments.count, by: 2).map { (original: arguments[$0 - 1], copy: arguments[$0]) }
guard arguments.count.isMultiple(of: 2) else { fail("Usage: uikit-sources ORIGINAL COPY [ORIGINAL COPY]…") }

let rewriter = Rewriter(
  pairs.map { path, _ in
    guard let text = try? String(contentsOfFile: path, encoding: .utf8) else {
      fail(
        "\(path):1:1: error: This file cannot be read as UTF-8, which Swift source must be. Save it again in that encoding."
      )
    }
    return (path, String(text.trimmingPrefix("\u{FEFF}")))
  })
for message in rewriter.messages { FileHandle.standardError.write(Data((message.text + "\n").utf8)) }
if rewriter.messages.contains(where: \.isError) { exit(1) }
for (pair, text) in zip(pairs, rewriter.copies) {
  do {
    try text.write(toFile: pair.copy, atomically: true, encoding: .utf8)
  } catch {
    fail("error: \(pair.copy) cannot be written: \(error.localizedDescription)")
  }
}
