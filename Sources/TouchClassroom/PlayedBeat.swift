import TouchDiagnosis
import TouchPlayback
import TouchScenes
import TouchTrace

/// A beat whose script has been played to its end, from which its slides and its handout are made.
@MainActor package final class PlayedBeat {
  /// A watched call, or a run of the same one.
  struct Line {
    let call: Call
    let index: Int
    var count = 1

    var text: String {
      let line = call.member == .read ? "\(call.arguments.joined()) = \(call.result ?? "")" : call.line
      return line + (count > 1 ? " ×\(count)" : "")
    }
  }

  /// What one press of Page Down shows.
  enum Slide: Equatable {
    case question, gesture
    /// Counted from 0.
    case line(Int)
    case box(Int)
    case answer
  }

  /// More presses than this for one gesture would lose the class, so the rest come with the answer.
  private static let mostSteps = 12

  let beat: Beat
  let player: Player
  /// When the script's last touch has been settled.
  let end: Ticks
  private(set) var lines: [Line] = []
  private(set) var problem: SceneError?

  package init(_ beat: Beat, of scene: Scene) {
    self.beat = beat
    player = Player(scene, recording: .traceAndPictures)
    do { try player.play(beat.script?.steps ?? [], runningOut: false) } catch { problem = error }
    player.settleTouches()
    let settled = player.now
    player.world.runUntilIdle()
    let watch = beat.script?.watch ?? []
    for (index, call) in player.calls.enumerated() where watch.contains(where: { $0.matches(call) }) {
      if lines.last?.call.line == call.line {
        lines[lines.count - 1].count += 1
      } else {
        lines.append(Line(call: call, index: index))
      }
    }
    end = max(settled, lines.last?.call.time ?? .zero)
  }

  var grade: Grade? { beat.rule?.grade ?? player.scene.evidence }

  var slides: [Slide] {
    let played = beat.script == nil ? [] : [Slide.gesture] + lines.indices.prefix(Self.mostSteps).map(Slide.line)
    return [.question] + beat.diagram.indices.map(Slide.box) + played + (beat.answer == nil ? [] : [.answer])
  }

  /// Of the scene's first animated view, from the moment that the script has started it.
  lazy var sweep: Sweep? = {
    let scene = player.scene
    guard beat.exhibit == .sweep, let view = scene.animations.first.flatMap({ scene.objects[$0][.view]?.name }) else {
      return nil
    }
    let copy = Player(scene, recording: .nothing)
    try? copy.play(beat.script?.prelude ?? [], runningOut: false)
    return Sweep(of: ObjectID(view), in: copy)
  }()

  /// When a finger was on the glass.
  lazy var contacts: [ClosedRange<Ticks>] = {
    let isDown = { (time: Ticks) in
      self.player.history?.snapshot(at: time, callCount: .max).fingers.contains(where: \.isDown) == true
    }
    let times = player.inputs.map(\.time)
    return zip(times, times.dropFirst()).filter { start, end in start < end && isDown(start) }.map { $0...$1 }
  }()
}
