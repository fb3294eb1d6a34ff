import Foundation
import TouchKit
import TouchTrace

/// Where the phone's screen lies in the window.
package struct StageGeometry: Equatable {
  package let frame: CGRect
  package let scale: CGFloat

  package init(screen: CGSize, fitting area: CGRect) {
    scale = max(min(area.width / screen.width, area.height / screen.height), 0.0001)
    let size = CGSize(width: screen.width * scale, height: screen.height * scale)
    frame = CGRect(
      origin: CGPoint(x: (area.midX - size.width / 2).rounded(), y: (area.midY - size.height / 2).rounded()), size: size
    )
  }

  package var toWindow: CGAffineTransform {
    CGAffineTransform(a: scale, b: 0, c: 0, d: scale, tx: frame.minX, ty: frame.minY)
  }
  package var cornerRadius: CGFloat { min(min(frame.width, frame.height) * 0.075, 30) }

  package func screenPoint(_ windowPoint: CGPoint) -> CGPoint {
    ((windowPoint - frame.origin) * (1 / scale)).onInputGrid
  }
}

/// A view with its place on the screen at one instant.
package struct PlacedView {
  package let view: ViewSnapshot
  package let drawn: LayerGeometry
  let paint: LayerPaint
  package let parentToScreen: CGAffineTransform
  package let modelToScreen: CGAffineTransform
  /// UIKit's own views are not counted, so a screen's root view is at 1.
  package let depth: Int
  /// Its superview's place among the views.
  let parent: Int?

  /// Whether it or an ancestor is hidden.
  package let isHidden: Bool
  package let isInteractive: Bool
  /// Whether it is a cell, or inside one.
  package let isInCell: Bool

  package var toScreen: CGAffineTransform { drawn.toSuperlayer.concatenating(parentToScreen) }
  package var outline: [CGPoint] { drawn.bounds.corners.map { $0.applying(toScreen) } }
  package var modelOutline: [CGPoint] { view.model.bounds.corners.map { $0.applying(modelToScreen) } }

  package func isDrawn(over point: CGPoint) -> Bool {
    toScreen.inverse.map { drawn.bounds.holds(point.applying($0)) } ?? false
  }
  func hasModel(over point: CGPoint) -> Bool {
    modelToScreen.inverse.map { view.model.bounds.holds(point.applying($0)) } ?? false
  }
}

/// Every view of a snapshot, placed.
package struct Placement {
  /// Back to front, by the order of the tree.
  package private(set) var views: [PlacedView] = []
  private var indices: [ObjectIdentifier: Int] = [:]

  package init(_ snapshot: WorldSnapshot, at time: Ticks) {
    let animationTime = snapshot.animationClock.time(at: time)
    var pending: [(view: ViewSnapshot, parent: Int?)] = snapshot.windows.reversed().map { ($0, nil) }
    while let (view, parentIndex) = pending.popLast() {
      let parent = parentIndex.map { views[$0] }
      indices[ObjectIdentifier(view)] = views.count
      pending += view.subviews.reversed().map { ($0, views.count) }
      views.append(
        PlacedView(
          view: view, drawn: view.tracks.apply(to: view.model, at: animationTime),
          paint: view.tracks.apply(
            to: LayerPaint(color: view.backgroundColor, cornerRadius: view.cornerRadius), at: animationTime),
          parentToScreen: parent?.toScreen ?? .identity,
          modelToScreen: view.model.toSuperlayer.concatenating(parent?.modelToScreen ?? .identity),
          depth: parent.map { $0.depth + ($0.view.isOfUIKit ? 0 : 1) } ?? 0, parent: parentIndex,
          isHidden: view.isHidden || parent?.isHidden == true,
          isInteractive: view.isUserInteractionEnabled && view.model.opacity >= 0.01 && parent?.isInteractive != false,
          isInCell: view.content.isCell || parent?.isInCell == true))
    }
  }

  package var animating: [PlacedView] { views.filter { !$0.view.tracks.isEmpty && !$0.isHidden } }

  package subscript(id: ObjectID) -> PlacedView? { views.first { $0.view.id == id } }
  package subscript(view: ViewSnapshot) -> PlacedView? { indices[ObjectIdentifier(view)].map { views[$0] } }

  /// The views that are laid out over a point, front to back, whether or not a touch could hit them.
  package func views(under point: CGPoint) -> [ObjectID] {
    views.reversed().filter { $0.isDrawn(over: point) }.map(\.view.id)
  }
}

extension ViewSnapshot {
  /// Whether it is only there to hold a screen, a bar's item or a sheet.
  package var isOfUIKit: Bool { subject.role.isOfUIKit }
}
