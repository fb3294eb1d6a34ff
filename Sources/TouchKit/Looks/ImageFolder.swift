import Foundation
import Synchronization

/// Finds an app's PNG files by the names that its code uses.
enum ImageFolder {
  private typealias Found = (url: URL, scale: CGFloat)

  /// A folder with more entries is searched only that far.
  private static let mostEntries = 50_000
  /// By folder and name.
  private static let listings = Mutex<[URL: [String: Found]]>([:])
  private static let files = Mutex<[URL: ImageFile]>([:])

  static func image(named name: String, near source: String) -> (file: ImageFile, scale: CGFloat)? {
    let own = URL(filePath: source).deletingLastPathComponent()
    let depth = own.pathComponents.reversed().firstIndex(of: "iOS").map { own.pathComponents.count - $0.base } ?? 0
    let folder = (0..<depth).reduce(own) { folder, _ in folder.deletingLastPathComponent() }.resolvingSymlinksInPath()
    let found = listings.withLock { listings in
      listings[folder] = listings[folder] ?? list(folder)
      return listings[folder]?[name.hasSuffix(".png") ? String(name.dropLast(4)) : name]
    }
    guard let (url, scale) = found else { return nil }
    return files.withLock { files in
      files[url] = files[url] ?? (try? Data(contentsOf: url)).flatMap { ImageFile(Array($0)) }
      return files[url].map { ($0, scale) }
    }
  }

  /// Of several sizes of one image, the largest.
  private static func list(_ folder: URL) -> [String: Found] {
    var found: [String: Found] = [:]
    guard
      let entries = FileManager.default.enumerator(
        at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
    else { return found }
    for case let url as URL in entries.prefix(mostEntries) where url.pathExtension.lowercased() == "png" {
      let (stem, holder) = (url.deletingPathExtension().lastPathComponent, url.deletingLastPathComponent())
      let scale: CGFloat = stem.hasSuffix("@3x") ? 3 : stem.hasSuffix("@2x") ? 2 : 1
      let name =
        holder.pathExtension == "imageset"
        ? holder.deletingPathExtension().lastPathComponent : String(stem.dropLast(scale > 1 ? 3 : 0))
      if scale > found[name]?.scale ?? 0 { found[name] = (url, scale) }
    }
    return found
  }
}
