import Foundation
import Testing
import TouchKit

/// Gives each test a world of its own: a clock at zero, an application, and a trace.
public struct WorldTrait: TestTrait, SuiteTrait, TestScoping {
  fileprivate let screen: CGSize?

  /// On a suite, it applies to each test in it.
  public var isRecursive: Bool { true }

  /// Runs the test in a new world.
  public func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    try await withWorld(screen: screen) { try await function() }
  }
}

extension Trait where Self == WorldTrait {
  /// A world of its own, with a screen of 390 by 844 points.
  public static var world: Self { WorldTrait(screen: nil) }

  /// A world of its own, with a screen of this size.
  public static func world(screen: CGSize) -> Self { WorldTrait(screen: screen) }
}

/// Runs the body in a world of its own, as the `.world` trait does. This is the form for XCTest.
@MainActor public func withWorld<Result>(screen: CGSize? = nil, _ body: () throws -> Result) rethrows -> Result {
  let world = World(screen: screen ?? World.defaultScreen)
  defer { world.end() }
  return try world.enter(body)
}

/// The same for a body that suspends.
@MainActor public func withWorld<Result>(screen: CGSize? = nil, _ body: @MainActor () async throws -> Result)
  async rethrows -> Result
{
  let world = World(screen: screen ?? World.defaultScreen)
  defer { world.end() }
  return try await world.enterSuspending(body)
}
