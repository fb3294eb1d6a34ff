import Foundation
import TouchTrace

/// A layer that backs no view, and those inside it, as they were at one moment.
package struct LayerSnapshot: Sendable {
  package let model: LayerGeometry
  package let tracks: [AnimationTrack]
  package let paint: LayerPaint
  package let decoration: LayerDecoration?
  package let masksToBounds: Bool
  package let zPosition: CGFloat
  package let sublayers: [LayerSnapshot]
  /// How many views' layers are behind it among its siblings.
  package let viewsBehind: Int
}

extension CALayer {
  /// Those of its sublayers that back no view and are not hidden, back to front.
  package final var plainSublayers: [LayerSnapshot] {
    guard plainChildCount > 0 else { return [] }
    var views = 0
    return children.compactMap { layer in
      if layer.owner != nil { views += 1 }
      guard layer.owner == nil, !layer.isHidden else { return nil }
      return LayerSnapshot(
        model: layer.geometry, tracks: layer.tracks, paint: layer.paint, decoration: layer.decoration,
        masksToBounds: layer.masksToBounds, zPosition: layer.zPosition, sublayers: layer.plainSublayers,
        viewsBehind: views)
    }
  }
}
