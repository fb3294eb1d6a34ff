import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A beat whose script has been played to its end, from which its slides and its handout are made.
@MainActor package final class PlayedBeat {
  let beat: Beat
  let steps: [Step]
  let player: Player
  /// When the script's last touch has been settled.
  let end: Ticks
  /// The watched calls.
  private(set) var lines: [CallSheet.Line] = []
  private(set) var problem: SceneError?

  /// - Parameter steps: To play in place of the beat's own.
  package init(_ beat: Beat, of scene: Scene, playing steps: [Step]? = nil) {
    self.beat = beat
    self.steps = steps ?? beat.script?.steps ?? []
    player = Player(scene, recording: .traceAndPictures)
    do { try player.play(self.steps, runningOut: false) } catch { problem = error }
    player.settleTouches()
    let settled = player.now
    player.world.runUntilIdle()
    let watch = beat.script?.watch ?? []
    for (index, call) in player.calls.enumerated() where watch.contains(where: { $0.matches(call) }) {
      if lines.last?.call.line == call.line {
        lines[lines.count - 1].count += 1
      } else {
        lines.append(CallSheet.Line(call, at: index))
      }
    }
    end = max(settled, lines.last?.call.time ?? .zero)
  }

  var grade: Grade? { beat.rule?.grade ?? player.scene.evidence }

  /// The calls up to `end`.
  var calls: Range<Int> { 0..<player.calls.partitionPoint { $0.time > end } }

  /// Each gesture that had a finger, as it stood when it was over.
  lazy var touches: [(end: Ticks, fingers: [WorldSnapshot.Finger])] = {
    let starts = player.world.tracer.gestureStarts.filter(calls.contains)
    let lasts = starts.dropFirst().map { $0 - 1 } + [calls.upperBound - 1]
    return zip(starts, lasts).prefix(8).compactMap { start, last in
      let time = last == lasts.last ? end : player.calls[last].time
      guard player.calls[start...last].contains(where: { $0.member == .landed }) else { return nil }
      return (time, player.history?.snapshot(at: time, callCount: last + 1).fingers ?? [])
    }
  }()

  /// Of the scene's first animated view, from the moment that the script has started it.
  lazy var sweep: Sweep? = {
    let scene = player.scene
    guard let view = scene.animations.first.flatMap({ scene.objects[$0][.view]?.name }) else { return nil }
    let copy = Player(scene, recording: .nothing)
    try? copy.play(Script(name: "", steps: steps).prelude, runningOut: false)
    return Sweep(of: ObjectID(view), in: copy)
  }()
}
