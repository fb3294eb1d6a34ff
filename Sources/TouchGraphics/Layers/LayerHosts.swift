import Foundation
import TouchTrace

/// The view that a layer backs.
@MainActor package protocol LayerOwner: AnyObject {
  /// The layer, or a plain layer inside it, is to be drawn differently.
  func layerDidChange()
  func layerBoundsDidChange(from old: CGRect)
  /// Places what is inside it.
  func layOutLayer()
  func draw(_ layer: CALayer, in ctx: CGContext)
}

/// What a tree of layers needs of the world that it is in: a clock for its animations, and a layout pass.
@MainActor package protocol LayerHost: AnyObject {
  var animationTime: Ticks { get }
  var layoutPass: LayoutPass { get }

  /// Comes before a change that an animation block may want to animate.
  func layerWillChange(_ layer: CALayer, channels: [Channel])
  /// Makes a change to a layer that backs no view, which animates unless its transaction says otherwise.
  func animateImplicitly(_ layer: CALayer, channels: [Channel], _ change: () -> Void)
  func start(_ animation: CAAnimation, on layer: CALayer, key: String?)
  func removeTracks(from layer: CALayer, where isRemoved: (AnimationTrack) -> Bool)
}
