import Foundation
import TouchCatalog
import TouchFiles
import TouchKit
import TouchPlayback
import TouchScenes

/// One untraced hit test for each point: the fastest of at least 3 passes and 0.2 s of this thread's CPU time.
@MainActor struct HitTiming {
  private(set) var nanosecondsPerHit = Double.infinity
  private let hits: [String?]

  init(_ scene: Scene, points: [CGPoint]) {
    let player = Player(scene, recording: .nothing)
    let world = player.world
    var views = [UIView?](repeating: nil, count: points.count)
    var (passes, total) = (0, 0.0)
    while passes < 3 || total < 0.2e9 {
      let start = Self.threadNanoseconds
      for index in points.indices { views[index] = world.hitTest(at: points[index])?.view }
      let elapsed = Self.threadNanoseconds - start
      (passes, total) = (passes + 1, total + elapsed)
      nanosecondsPerHit = min(nanosecondsPerHit, elapsed / Double(points.count))
    }
    hits = withExtendedLifetime(player) { views.map { $0?.id.name } }
  }

  init(sceneFile: String, pointsFile: String) throws {
    let points = try SceneFile.source(pointsFile).text.split(whereSeparator: \.isNewline).map { line in
      let parts = line.split(whereSeparator: \.isWhitespace).map { Double($0) }
      guard parts.count == 2, let x = parts[0], let y = parts[1] else {
        throw Failure(description: "\(pointsFile): \"\(String(line).printable)\" is not two numbers.")
      }
      return CGPoint(x: x, y: y)
    }
    guard !points.isEmpty else { throw Failure(description: "\(pointsFile) has no points.") }
    self.init(try SceneFile.load(sceneFile), points: points)
  }

  var json: JSON { .object([("nsPerHit", .number(nanosecondsPerHit)), ("hits", .array(hits.map(JSON.string)))]) }

  private static var threadNanoseconds: Double {
    var now = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now)
    return Double(now.tv_sec) * 1e9 + Double(now.tv_nsec)
  }
}
