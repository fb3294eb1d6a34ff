import TouchKit

/// What stands at the end of a scene's responder chain.
package final class AppDelegate: UIResponder, UIApplicationDelegate {}

extension ClassDescriptor {
  /// Only a parent: no object is of this class alone.
  package static let responder = ClassDescriptor(
    UIResponder.self, parent: nil,
    keys: [
      .key("className", .name).ofScenesOnly.withoutSwift,
      .key("implements", .names, default: "[]", set: { $0.implementedNames = Set($1.names) }).ofScenesOnly.withoutSwift,
      .key("inputView", .object(.view), get: { .string($0.inputView?.id.name) }),
      .reading("isFirstResponder", .bool) { .bool($0.isFirstResponder) },
      .reading("isInputViewShown", .bool) { .bool($0.isFirstResponder && $0.world.application.isInputViewShown) },
      .reading("responderChain", .names) { .strings($0.responderChain.map(\.id.name)) },
    ] + KeyOf.touchOverrides + [
      .key("overrides.motion", .body), .key("overrides.presses", .body), .key("overrides.remoteControl", .body),
      .key("overrides.next", .next), .key("overrides.canBecomeFirstResponder", .answer),
    ])

  package static let windowScene = ClassDescriptor(
    UIWindowScene.self, parent: .responder, make: { World.current.application.windowScene })

  package static let application = ClassDescriptor(
    UIApplication.self, parent: .responder, make: { World.current.application })

  package static let appDelegate = ClassDescriptor(
    AppDelegate.self, parent: .responder,
    make: {
      let delegate = AppDelegate()
      World.current.application.delegate = delegate
      return delegate
    })
}

extension KeyOf {
  /// The overrides that responders and recognizers share.
  static var touchOverrides: [Self] {
    [key("overrides", .group).withoutSwift]
      + ["", "Began", "Moved", "Ended", "Cancelled"].map { key("overrides.touches" + $0, .body) }
  }
}
