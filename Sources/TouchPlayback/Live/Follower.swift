import Foundation
import TouchKit

/// A recognizer's `moves`. It keeps its own count, so that the recognizer's readings stay whole.
@MainActor struct Follower {
  private var translation = CGPoint.zero
  private var scale: CGFloat = 1
  private var rotation: CGFloat = 0

  mutating func move(_ view: UIView, with recognizer: UIGestureRecognizer) {
    if recognizer.state == .began { self = Follower() }
    var (shift, change) = (CGPoint.zero, CGAffineTransform.identity)
    switch recognizer {
    case let pan as UIPanGestureRecognizer:
      shift = pan.translation(in: view.superview) - translation
      translation = translation + shift
    case let pinch as UIPinchGestureRecognizer:
      change = CGAffineTransform(scaleX: pinch.scale / scale, y: pinch.scale / scale)
      scale = pinch.scale
    case let turn as UIRotationGestureRecognizer:
      change = CGAffineTransform(rotationAngle: turn.rotation - rotation)
      rotation = turn.rotation
    default: break
    }
    var transform = view.transform.concatenating(change)
    (transform.tx, transform.ty) = (view.transform.tx, view.transform.ty)
    (view.center, view.transform) = (view.center + shift, transform)
  }
}
