import Foundation
import TouchTrace

/// A call that `perform(_:with:afterDelay:)` has put off.
struct DelayedCall {
  let target: AnyObject
  let selector: Selector
  let argument: AnyObject?
  let timer: VirtualTimer
}

extension NSObjectProtocol {
  /// Whether the selector is a method of its class.
  @preconcurrency @MainActor public func responds(to aSelector: Selector?) -> Bool {
    aSelector?.isMethod(of: self) ?? false
  }

  /// Calls a method. Unlike on iOS, it returns nothing.
  @preconcurrency @MainActor public func perform(_ aSelector: Selector, with object: Any? = nil) {
    World.current.perform(aSelector, on: self, sender: object.map { $0 as AnyObject })
  }
}

extension NSObject {
  /// Calls a method later, by the phone's clock.
  @preconcurrency @MainActor public func perform(
    _ aSelector: Selector, with anArgument: Any?, afterDelay delay: TimeInterval, inModes modes: [RunLoop.Mode] = []
  ) {
    let timer = VirtualTimer.scheduledTimer(withTimeInterval: delay, repeats: false) { _ in
      self.perform(aSelector, with: anArgument)
    }
    let call = DelayedCall(
      target: self, selector: aSelector, argument: anArgument.map { $0 as AnyObject }, timer: timer)
    World.current.delayedCalls = World.current.delayedCalls.filter(\.timer.isValid) + [call]
  }

  /// Calls a method now, or once the present event is over.
  @preconcurrency @MainActor public func performSelector(
    onMainThread aSelector: Selector, with arg: Any?, waitUntilDone wait: Bool
  ) {
    if wait { perform(aSelector, with: arg) } else { perform(aSelector, with: arg, afterDelay: 0) }
  }

  /// Cancels every call that has been put off for a target.
  @preconcurrency @MainActor public static func cancelPreviousPerformRequests(withTarget aTarget: Any) {
    for call in World.current.delayedCalls where call.target === aTarget as AnyObject { call.timer.invalidate() }
  }

  /// Cancels those of one method with an equal argument.
  @preconcurrency @MainActor public static func cancelPreviousPerformRequests(
    withTarget aTarget: Any, selector: Selector, object: Any?
  ) {
    let argument = object.map { $0 as AnyObject }
    for call in World.current.delayedCalls where call.target === aTarget as AnyObject && call.selector == selector {
      if call.argument === argument || (call.argument as? NSObject)?.isEqual(argument) == true {
        call.timer.invalidate()
      }
    }
  }
}

/// The observers that were given a selector. Each hears only what is posted in its own world.
@MainActor package enum SelectorObservers {
  private struct Entry {
    weak var observer: AnyObject?
    let center: NotificationCenter
    let name: Notification.Name?
    weak var object: AnyObject?
    let token: any NSObjectProtocol
  }

  private static var entries: [Entry] = []
  private nonisolated static let mainQueueKey = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  /// In a test, the main actor runs on the main queue but not on the main thread.
  private nonisolated static var isOnMainActor: Bool {
    Thread.isMainThread || DispatchQueue.getSpecific(key: mainQueueKey) == true
  }

  fileprivate static func add(
    _ observer: AnyObject, _ selector: Selector, name: Notification.Name?, object: AnyObject?,
    to center: NotificationCenter
  ) {
    remove { $0.observer == nil }
    let deliver: @MainActor (Notification) -> Void = { [weak observer, weak world = World.current] notification in
      if let observer, world === World.current {
        world?.perform(selector, on: observer, sender: notification as AnyObject)
      }
    }
    let token = center.addObserver(forName: name, object: object, queue: nil) { notification in
      nonisolated(unsafe) let notification = notification
      if isOnMainActor { MainActor.assumeIsolated { deliver(notification) } }
    }
    entries.append(Entry(observer: observer, center: center, name: name, object: object, token: token))
  }

  /// Takes an observer of either kind away.
  package nonisolated static func remove(
    _ observer: Any, name: Notification.Name?, object: Any?, from center: NotificationCenter
  ) {
    center.removeObserver(observer, name: name, object: object)
    guard isOnMainActor else { return }
    // It may be in its deinit, when no new reference to it can be made.
    let (id, objectID) = (ObjectIdentifier(observer as AnyObject), object.map { ObjectIdentifier($0 as AnyObject) })
    MainActor.assumeIsolated {
      remove { entry in
        entry.center === center && entry.observer.map(ObjectIdentifier.init) ?? id == id
          && name ?? entry.name == entry.name
          && (objectID == nil || objectID == entry.object.map(ObjectIdentifier.init))
      }
    }
  }

  private static func remove(where isRemoved: (Entry) -> Bool) {
    let gone = entries.filter(isRemoved)
    entries.removeAll(where: isRemoved)
    for entry in gone { entry.center.removeObserver(entry.token) }
  }
}

extension NotificationCenter {
  /// Has a method called for each such notification. The observer is held weakly.
  @preconcurrency @MainActor public func addObserver(
    _ observer: Any, selector aSelector: Selector, name aName: Notification.Name?, object anObject: Any?
  ) {
    SelectorObservers.add(
      observer as AnyObject, aSelector, name: aName, object: anObject.map { $0 as AnyObject }, to: self)
  }
}
