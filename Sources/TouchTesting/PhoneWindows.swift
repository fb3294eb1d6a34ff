import TouchKit
import TouchTrace

/// A phone's share of a world. Where there are several phones, only the one in use has its windows up.
@MainActor final class PhoneWindows {
  private let world: World
  private var windows: [UIWindow] = []
  private weak var keyWindow: UIWindow?
  /// The stretches of the world's trace that are this phone's. The last may be open.
  private var stretches: [(start: Int, end: Int?)] = []

  init(in world: World) {
    self.world = world
    if world.phoneInUse == nil { (world.phoneInUse, stretches) = (self, [(0, nil)]) }
    bringUp()
  }

  var calls: [Call] { stretches.flatMap { world.tracer.calls[$0.start..<($0.end ?? world.tracer.calls.count)] } }

  func bringUp() {
    guard let other = world.phoneInUse as? PhoneWindows, other !== self else { return }
    other.putAway()
    world.phoneInUse = self
    world.application.windows = windows + world.application.windows
    world.application.keyWindow = keyWindow
    stretches.append((world.tracer.calls.count, nil))
  }

  /// Claims the windows that are up now. Any that is made later may be meant for the next phone.
  func noteWindows() {
    windows = world.application.windows.filter { $0.subject.role != .inputWindow }
  }

  private func putAway() {
    if !world.dispatcher.isIdle { world.dispatcher.interrupt() }
    world.application.firstResponder?.resignFirstResponder()
    keyWindow = world.application.keyWindow
    world.application.windows.removeAll(where: windows.contains)
    stretches[stretches.count - 1].end = world.tracer.calls.count
  }
}
