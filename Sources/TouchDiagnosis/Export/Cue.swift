import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A step of a script as a phone can follow it: what a person is to do, or what the code does by itself and when.
@MainActor struct Cue {
  let step: Step
  /// How many times a finger has landed or lifted before it, as the windows see that, and how long after the last.
  let touchCount: Int
  let delay: Double
  /// Nil for a step that needs nobody.
  private(set) var instruction: String?
  /// Where a finger is to land.
  private(set) var point: CGPoint?

  /// From a run of the script, since a step may name a view that has moved.
  static func all(of script: Script, in scene: Scene) throws(SceneError) -> [Cue] {
    let player = Player(scene)
    var (cues, count, last) = ([Cue](), 0, Ticks.zero)
    var swallowed = Set<ObjectID>()
    for step in script.steps {
      var cue = Cue(step: step, touchCount: count, delay: (player.now - last).seconds)
      cue.describe(in: player)
      let start = player.calls.count
      try player.play([step], runningOut: false)
      let calls = player.calls[start...]
      for call in calls where call.member == .landed || call.member == .lifted {
        if call.member == .landed {
          let isSent = calls.contains { $0.turn == call.turn && $0.member == .sendEvent }
          if isSent { swallowed.remove(call.object) } else { swallowed.insert(call.object) }
        }
        if !swallowed.contains(call.object) { (count, last) = (count + 1, call.time) }
      }
      cues.append(cue)
    }
    return cues
  }

  private mutating func describe(in player: Player) {
    let number = { (value: Double) in value.trimmed(2) }
    let way = { (by: CGPoint) in
      [(by.x, "right", "left"), (by.y, "down", "up")].filter { $0.0 != 0 }.map {
        "\(number(abs($0))) pt \($0 > 0 ? $1 : $2)"
      }.joined(separator: " and ")
    }
    var landing: CGPoint?
    let place = { (place: Place) in
      landing = try? player.point(of: place)
      let at = landing.map { "(\(number($0.x)), \(number($0.y)))" } ?? ""
      return if case .view(let id) = place { "\(id) at \(at)" } else { at }
    }
    instruction =
      switch step.action {
      case .tap(let target, let hold, let count, _, _):
        (hold > 0.2 ? "Hold \(place(target)) for \(number(hold)) s" : "Tap \(place(target))")
          + (count > 1 ? ", \(count) times" : "")
      case .drag(let target, let by, let hold, let duration, let rest):
        "Drag from \(place(target)), " + (hold > 0 ? "after \(number(hold)) s, " : "")
          + "\(way(by)) in \(number(duration)) s"
          + (rest > 0 ? ", and rest \(number(rest)) s before you lift" : "")
      case .pinch(let target, let from, let to, _):
        "Pinch about \(place(target)), from \(number(from)) to \(number(to)) pt apart"
      case .rotate(let target, let degrees, _, _): "Turn two fingers about \(place(target)) by \(number(degrees))°"
      case .fingers(let steps):
        steps.map { step in
          switch step.action {
          case .down(let target): "Put finger \(step.finger) on \(place(target))"
          case .move(let by, _): "Move finger \(step.finger) \(way(by))"
          case .up: "Lift finger \(step.finger)"
          }
        }.joined(separator: "; ")
      case .wait(let seconds): "Wait \(number(seconds)) s"
      case .interrupt: "Interrupt the app, as by opening Control Center"
      case .shake: "Shake the phone"
      case .remoteControl(let command): "Send \(command) from a headset or the lock screen"
      case .press(let type): "Press \(type) on a keyboard"
      case .device(let device): "Turn or change the phone to \(device.title)"
      default: nil
      }
    point = landing
  }
}
