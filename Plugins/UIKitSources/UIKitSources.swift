import Foundation
import PackagePlugin

/// Compiles rewritten copies of the Swift files in a target's `iOS` folder, which may be a link to an app's own.
@main struct UIKitSources: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    guard let target = target as? SwiftSourceModuleTarget else { return [] }
    let folder = target.directoryURL.appending(path: "iOS")
    let names = Self.swiftFiles(in: folder, above: [])
    guard !names.isEmpty else {
      Diagnostics.error(
        "UIKitSources found no Swift file in \(folder.path). Put your files there, or make it a link to their folder.")
      return []
    }
    guard !target.sourceFiles.contains(where: { $0.url.path.hasPrefix(folder.path + "/") }) else {
      Diagnostics.error(
        "Add exclude: [\"iOS\"] to the target \(target.name), so that only the rewritten copies are compiled.")
      return []
    }
    let originals = names.map { folder.appending(path: $0) }
    // Under its own name, a copy would clash with the original in #fileID.
    let copies = names.map {
      context.pluginWorkDirectoryURL.appending(path: $0.dropLast(6).replacing("/", with: "-") + "+Linux.swift")
    }
    return [
      .buildCommand(
        displayName: "Rewriting the iOS files of \(target.name)",
        executable: try context.tool(named: "uikit-sources").url,
        arguments: zip(originals, copies).flatMap { [$0.path, $1.path] }, inputFiles: originals, outputFiles: copies)
    ]
  }

  /// Their paths within the folder. It follows links, but not in a circle.
  private static func swiftFiles(in folder: URL, above: [String]) -> [String] {
    let real = folder.resolvingSymlinksInPath().path
    guard !above.contains(real), let names = try? FileManager.default.contentsOfDirectory(atPath: real) else {
      return []
    }
    return names.sorted().filter { !$0.hasPrefix(".") }.flatMap { name in
      name.hasSuffix(".swift")
        ? [name] : swiftFiles(in: folder.appending(path: name), above: above + [real]).map { name + "/" + $0 }
    }
  }
}
