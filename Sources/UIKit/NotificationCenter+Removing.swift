import Foundation
import TouchKit

// These shadow Foundation's methods, which know nothing of observers that were given a selector.
extension NotificationCenter {
  /// Stops telling an observer of anything.
  public func removeObserver(_ observer: Any) {
    SelectorObservers.remove(observer, name: nil, object: nil, from: self)
  }

  /// Stops telling it of some notifications. Nil matches any.
  public func removeObserver(_ observer: Any, name aName: Notification.Name?, object anObject: Any?) {
    SelectorObservers.remove(observer, name: aName, object: anObject, from: self)
  }
}
