import CTouchAssets
import Foundation
import TouchScenes

/// A scene from `assets/`, compiled into the program.
package struct BuiltInScene: Sendable {
  /// The one that the window opens on comes first.
  package static let all = (0..<touch_asset_count()).map { BuiltInScene(touch_asset($0)) }

  /// Those that are not lessons.
  package static let samples = all.filter { !$0.isLesson }

  /// Within `assets/`.
  package let path: String
  package let source: SourceText

  private init(_ asset: TouchAsset) {
    path = String(cString: asset.path)
    let text = String(decoding: UnsafeBufferPointer(start: asset.bytes, count: Int(asset.size)), as: UTF8.self)
    // A lesson's number only puts its file in order.
    let stem = URL(filePath: path).deletingPathExtension().lastPathComponent.drop { $0.isNumber || $0 == "-" }
    source = SourceText(name: String(stem), text: text)
  }

  package var name: String { source.name }
  var isLesson: Bool { path.hasPrefix("lessons/") }
}
