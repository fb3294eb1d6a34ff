import Foundation

/// Hands Swift that imports our `UIKit` to the compiler, and returns its errors.
package func typeErrors(in source: String) async throws -> String {
  let scratch = try Scratch()
  let build = URL(filePath: Project.program).deletingLastPathComponent().path
  let compiler = try await Shell(
    [
      "swiftc", "-typecheck", "-swift-version", "6", "-suppress-warnings", "-parse-as-library", "-I",
      build + "/Modules", "-I",
      Project.root + "/Sources/CUIKitSubmodules/include", try scratch.write(source, to: "fragments.swift"),
    ], in: scratch
  ).finished()
  return compiler.status == 0 ? "" : "Status \(compiler.status): \(compiler.errors)"
}
