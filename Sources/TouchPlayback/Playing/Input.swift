import Foundation
import TouchCatalog
import TouchKit
import TouchTrace

/// One thing that is done to a world. A scene and its timed inputs decide everything that happens.
package enum Input: Sendable {
  case fingers([FingerChange])
  case interrupt
  case shake
  case remoteControl(String)
  case press(String)
  case animationSpeed(Double)
  /// A step that changes the scene.
  indirect case effect(Step)

  package var isEffect: Bool { if case .effect = self { true } else { false } }
}

package struct TimedInput: Sendable {
  package var time: Ticks
  package var input: Input

  package init(_ input: Input, at time: Ticks) {
    self.input = input
    self.time = time
  }
}

extension [TimedInput] {
  /// The steps of a script that sends exactly these inputs, and ends at a given time.
  package func steps(until end: Ticks? = nil) -> [JSON] {
    var steps: [JSON] = []
    var now = Ticks.zero
    var locations: [Int: CGPoint] = [:]
    func wait(until time: Ticks) {
      if time > now { steps.append(.object([("wait", .number((time - now).seconds))])) }
      now = Swift.max(now, time)
    }
    for timed in self {
      wait(until: timed.time)
      switch timed.input {
      case .fingers(let changes):
        let objects = changes.map { $0.step(from: &locations) }
        steps.append(objects.count == 1 ? objects[0] : .object([("together", .array(objects))]))
      case .interrupt: steps.append(.object([("interrupt", .bool(true))]))
      case .shake: steps.append(.object([("shake", .bool(true))]))
      case .remoteControl(let command): steps.append(.object([("remoteControl", .string(command))]))
      case .press(let type): steps.append(.object([("press", .string(type))]))
      case .animationSpeed(let speed): steps.append(.object([("animationSpeed", .number(speed))]))
      case .effect(let step):
        if case .set(let object, let setting) = step.action {
          steps.append(.object([("set", .string("\(object).\(setting.property.name)")), ("to", setting.json)]))
        } else if let json = step.json {
          steps.append(json)
        } else if case .device(let device) = step.action {
          steps.append(.object([("device", .string(device.title))]))
        } else if case .call(let object, let method, let argument) = step.action {
          steps.append(.object([("call", .string("\(object).\(method.rawValue)")), ("with", argument)]))
        }
      }
    }
    if let end { wait(until: end) }
    return steps
  }
}

extension FingerChange {
  fileprivate func step(from locations: inout [Int: CGPoint]) -> JSON {
    let number: JSON? = finger == 1 ? nil : .number(finger)
    switch kind {
    case .down(let point):
      locations[finger] = point
      return .object([("down", point.json), ("finger", number)])
    case .move(let point):
      let offset = point - (locations.updateValue(point, forKey: finger) ?? point)
      return .object([("move", offset.json), ("finger", number)])
    case .up: return .object([("up", .number(finger))])
    }
  }
}
