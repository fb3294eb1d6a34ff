import Foundation
import TouchGraphics
import TouchTrace

/// A screen, with its safe area and the sizes of its bars, as `bar.sizes` gives them.
package struct Device: Equatable, Sendable {
  package static let all = [
    Device("iPhone SE", 375, 667, top: 20, bottom: 0, tabBar: 49, scale: 2),
    Device("iPhone SE landscape", 667, 375, top: 0, bottom: 0, bar: 32, tabBar: 32, scale: 2),
    Device("iPhone 13", 390, 844, top: 47, bottom: 34, tabBar: 83),
    Device("iPhone 13 landscape", 844, 390, top: 0, sides: 47, bottom: 21, bar: 32, tabBar: 53),
    Device("iPhone 15 Pro Max", 430, 932, top: 59, bottom: 34, barY: 53.67, tabBar: 83),
    Device("iPhone 15 Pro Max landscape", 932, 430, top: 0, sides: 59, bottom: 21, tabBar: 70),
    Device("iPad", 820, 1180, top: 24, bottom: 20, bar: 50, tabBar: 70, scale: 2),
    Device("iPad landscape", 1180, 820, top: 24, bottom: 20, bar: 50, tabBar: 70, scale: 2),
  ]

  /// Nil for a screen that is only a size.
  package private(set) var name: String?
  package let size: CGSize
  package private(set) var safeArea = UIEdgeInsets.zero
  /// Pixels to a point.
  package private(set) var scale: CGFloat = 3
  private(set) var navigationBarY: CGFloat = 0
  private(set) var navigationBarHeight: CGFloat = 44
  /// Less the bottom inset.
  private(set) var tabBarHeight: CGFloat = 49

  package init(size: CGSize) {
    self.size = size
  }

  /// A name, whatever its letter case, spaces and hyphens, or `WxH`.
  package init?(named text: String) {
    let plain = { (name: String) in name.lowercased().filter { !" -_".contains($0) } }
    let sides = text.lowercased().split { "x×".contains($0) }.map {
      Double($0.trimmingCharacters(in: .whitespaces)) ?? 0
    }
    if let known = Self.all.first(where: { $0.name.map(plain) == plain(text) }) {
      self = known
    } else if sides.count == 2, sides.allSatisfy((1...100_000).contains) {
      self.init(size: CGSize(width: sides[0], height: sides[1]))
    } else {
      return nil
    }
  }

  private init(
    _ name: String, _ width: CGFloat, _ height: CGFloat, top: CGFloat, sides: CGFloat = 0, bottom: CGFloat,
    barY: CGFloat? = nil, bar: CGFloat = 44, tabBar: CGFloat, scale: CGFloat = 3
  ) {
    self.name = name
    self.scale = scale
    size = CGSize(width: width, height: height)
    safeArea = UIEdgeInsets(top: top, left: sides, bottom: bottom, right: sides)
    navigationBarY = barY ?? top
    navigationBarHeight = bar
    tabBarHeight = tabBar - bottom
  }

  /// Its name, or else `WxH`.
  package var title: String { name ?? "\(Double(size.width).trimmed())x\(Double(size.height).trimmed())" }
  package var isPad: Bool { name != nil && min(size.width, size.height) >= 700 }
  /// Whether each side is of the regular size class, or else compact. Nil for Interface Builder's square canvas, which is of neither.
  package var sizeClasses: (isWide: Bool, isTall: Bool)? {
    guard size != CGSize(width: 600, height: 600) else { return nil }
    return (size.width >= 700 && size.height >= 414, !isPhoneOnItsSide)
  }

  package var isPhoneOnItsSide: Bool { size.width > size.height && size.height < 500 }

  /// The same screen after a quarter turn.
  package var turned: Device {
    let size = CGSize(width: size.height, height: size.width)
    return Self.all.first { name != nil && $0.size == size } ?? Device(size: size)
  }

  package func with(safeArea: UIEdgeInsets) -> Device {
    var changed = self
    changed.safeArea = safeArea
    if safeArea.top != self.safeArea.top { changed.navigationBarY = safeArea.top }
    return changed
  }
}

extension World {
  /// Changes or turns the screen. Windows that filled it go on filling it.
  package func change(to new: Device) {
    let (old, screen) = (CGRect(origin: .zero, size: device.size), CGRect(origin: .zero, size: new.size))
    let previous = device
    device = new
    defer { if !application.windows.isEmpty, previous != new { announceChange(from: previous) } }
    for window in application.windows where window.frame == old {
      let root = window.rootViewController?.viewIfLoaded.flatMap { $0.frame == old ? $0 : nil }
      window.frame = screen
      root?.frame = screen
    }
    for window in application.windows { window.safeAreaMayHaveChanged() }
  }
}
