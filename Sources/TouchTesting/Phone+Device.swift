import Foundation
import TouchKit
import TouchPlayback
import TouchTrace

extension Phone {
  /// A model of phone. With one, a phone has a safe area and UIKit's own views, and presents sheets as iOS does.
  public struct Device: Sendable, Equatable, CustomStringConvertible {
    let model: TouchKit.Device

    /// 375 by 667 points.
    public static let iPhoneSE = Device(model: TouchKit.Device.all[0])
    /// 390 by 844 points.
    public static let iPhone13 = Device(model: TouchKit.Device.all[2])
    /// 430 by 932 points.
    public static let iPhone15ProMax = Device(model: TouchKit.Device.all[4])
    /// 820 by 1180 points.
    public static let iPad = Device(model: TouchKit.Device.all[6])
    /// Those four, each both ways up.
    public static let all = TouchKit.Device.all.map(Device.init(model:))

    /// The same on its side.
    public var landscape: Device { model.size.width > model.size.height ? self : Device(model: model.turned) }
    /// Its name.
    public var description: String { model.title }
  }

  /// Changes or turns the screen, and lays out again.
  public func change(to device: Device, fileID: String = #fileID, file: StaticString = #filePath, line: UInt = #line) {
    play(.device(device.model), times: [], Caller(fileID, file, line))
  }

  /// Lets the transitions that are under way end, unless the test has said not to.
  func waitForTransitions() {
    let world = player.world
    let limit = player.now + Ticks(seconds: 60)
    while waitsForTransitions, !world.application.transitions.isEmpty, let next = world.clock.nextDeadline,
      next <= limit
    {
      use(nil) { world.advance(to: next) }
    }
  }
}

extension Phone.Device {
  /// A screen of any size.
  public init(size: CGSize, safeArea: UIEdgeInsets = .zero) {
    self.init(model: TouchKit.Device(size: size).with(safeArea: safeArea))
  }
}
