import TouchKit
import TouchTrace

extension ClassDescriptor {
  private static let fingers = 1...Limits.fingers

  /// Also stands for a recognizer of the user's own, which only Swift code can make.
  package static let recognizer = ClassDescriptor(
    UIGestureRecognizer.self, parent: nil,
    keys: [
      .key("className", .name).ofScenesOnly.withoutSwift.attribute("customClass"),
      .flag("isEnabled", \.isEnabled, default: true).attribute("enabled"),
      .flag("cancelsTouchesInView", \.cancelsTouchesInView, default: true),
      .flag("delaysTouchesBegan", \.delaysTouchesBegan),
      .flag("delaysTouchesEnded", \.delaysTouchesEnded, default: true),
      .key("requireToFail", .references(.recognizer), default: "[]").forFile {
        .strings($0.requiredToFail.map(\.id.name))
      }
      .swift { recognizer, value in value.names.map { "\(recognizer).require(toFail: \(SwiftSpelling.name($0)))" } },
      .key("do", .stepsByState).ofScenesOnly.withoutSwift,
      .reading("state", .name) { .string($0.state.name) },
      .key("delegate", .group).swift { recognizer, _ in ["\(recognizer).delegate = self"] },
      .key("delegate.shouldReceiveTouch", .touchFilter), .key("delegate.shouldBegin", .answer),
      .key("delegate.shouldRecognizeSimultaneously", .rivals),
      .key("delegate.shouldRequireFailureOf", .rivals),
      .key("delegate.shouldBeRequiredToFailBy", .rivals),
    ] + KeyOf.touchOverrides)

  package static let tap = ClassDescriptor(
    UITapGestureRecognizer.self, parent: .recognizer, make: { UITapGestureRecognizer() },
    keys: [
      .integer("numberOfTapsRequired", \.numberOfTapsRequired, in: 1...1000, default: 1),
      .integer("numberOfTouchesRequired", \.numberOfTouchesRequired, in: fingers, default: 1),
    ])

  package static let longPress = ClassDescriptor(
    UILongPressGestureRecognizer.self, parent: .recognizer, make: { UILongPressGestureRecognizer() },
    keys: [
      .integer("numberOfTapsRequired", \.numberOfTapsRequired, in: 0...1000),
      .integer("numberOfTouchesRequired", \.numberOfTouchesRequired, in: fingers, default: 1),
      .number("minimumPressDuration", \.minimumPressDuration, .duration, default: 0.5),
      .number("allowableMovement", \.allowableMovement, .length, default: 10),
    ])

  package static let pan = ClassDescriptor(
    UIPanGestureRecognizer.self, parent: .recognizer, make: { UIPanGestureRecognizer() },
    keys: [
      .integer("minimumNumberOfTouches", \.minimumNumberOfTouches, in: fingers, default: 1),
      .integer("maximumNumberOfTouches", \.maximumNumberOfTouches, in: 1...Int(Limits.magnitude), default: 10),
      .moves, .reading("translation", .point) { $0.translation(in: nil).json },
      .reading("velocity", .point) { $0.velocity(in: nil).json },
    ])

  package static let edgePan = ClassDescriptor(
    UIScreenEdgePanGestureRecognizer.self, parent: .pan, example: [("edges", .string("left"))],
    make: { UIScreenEdgePanGestureRecognizer() },
    keys: [
      .options(
        "edges", \.edges, [("left", .left), ("right", .right), ("top", .top), ("bottom", .bottom), ("all", .all)],
        default: "[]")
    ])

  package static let swipe = ClassDescriptor(
    UISwipeGestureRecognizer.self, parent: .recognizer, make: { UISwipeGestureRecognizer() },
    keys: [
      .integer("numberOfTouchesRequired", \.numberOfTouchesRequired, in: fingers, default: 1),
      .options(
        "direction", \.direction, [("right", .right), ("left", .left), ("up", .up), ("down", .down)],
        default: #""right""#),
    ])

  package static let pinch = ClassDescriptor(
    UIPinchGestureRecognizer.self, parent: .recognizer, make: { UIPinchGestureRecognizer() },
    keys: [
      .moves, .reading("scale", .number()) { .number(Double($0.scale)) },
      .reading("velocity", .number()) { .number(Double($0.velocity)) },
    ])

  package static let rotation = ClassDescriptor(
    UIRotationGestureRecognizer.self, parent: .recognizer, make: { UIRotationGestureRecognizer() },
    keys: [
      .moves, .reading("rotation", .number()) { .number(Double($0.rotation.degrees)) },
      .reading("velocity", .number()) { .number(Double($0.velocity.degrees)) },
    ])
}

extension KeyOf {
  fileprivate static var moves: Self { key("moves", .reference(.view)).ofScenesOnly.withoutSwift }
}
