import Foundation
import TouchTrace

/// What every control has.
package struct ControlState: Equatable, Sendable {
  package let isEnabled: Bool
  package let isHighlighted: Bool

  @MainActor init(_ control: UIControl) {
    isEnabled = control.isEnabled
    isHighlighted = control.isHighlighted
  }
}

/// What a view shows besides its background.
package enum ViewContent: Equatable, Sendable {
  case plain, label, image, stack
  case control(ControlState)
  case scroll(contentSize: CGSize)
  case cell(item: Int, isHighlighted: Bool, isSelected: Bool, isRow: Bool)
}

/// A view and its subtree as they were at one moment. Snapshots share the subtrees that did not change.
package final class ViewSnapshot: Sendable, Equatable {
  package let subject: Subject
  package let model: LayerGeometry
  package let tracks: [AnimationTrack]
  package let zPosition: CGFloat
  package let cornerRadius: CGFloat
  package let isHidden: Bool
  package let clipsToBounds: Bool
  package let isUserInteractionEnabled: Bool
  package let backgroundColor: Color?
  package let wantsAutomaticColor: Bool
  package let caption: Phrase?
  package let content: ViewContent
  /// Nil for a view that is no control, and none of UIKit's own that draws.
  package let look: Look?
  package let decoration: LayerDecoration?
  package let hitArea: HitArea?
  /// Whether its `hitTest` override goes by the presentation layer.
  package let followsPresentation: Bool
  package let overridesHitTest: Bool
  package let controller: Subject?
  package let recognizers: [Subject]
  package let disabledRecognizers: [ObjectID]
  package let subviews: [ViewSnapshot]
  package let plainLayers: [LayerSnapshot]

  @MainActor fileprivate init(_ view: UIView) {
    subject = view.subject
    model = view.layer.geometry
    tracks = view.layer.tracks
    zPosition = view.layer.zPosition
    cornerRadius = view.layer.cornerRadius
    isHidden = view.isHidden
    clipsToBounds = view.clipsToBounds
    isUserInteractionEnabled = view.isUserInteractionEnabled
    backgroundColor = view.layer.backgroundColor?.color
    wantsAutomaticColor = view.wantsAutomaticColor
    caption = view.caption
    content = view.content
    look = view.ownLook ?? (view as? UIControl).flatMap { view.world.lookOfControl?($0) }
    decoration = view.decoration
    hitArea = view.overrides?.hitArea
    followsPresentation = view.overrides?.followsPresentation ?? false
    overridesHitTest = view.overrides?.hitTest != nil
    controller = view.controller?.subject
    recognizers = view.recognizers.map(\.subject)
    disabledRecognizers = view.recognizers.filter { !$0.isEnabled }.map(\.id)
    subviews = view.subviews.map(\.snapshot)
    plainLayers = view.layer.plainSublayers
  }

  package var id: ObjectID { subject.id }

  /// This view and all inside it, parents first.
  package var subtree: [ViewSnapshot] {
    var views: [ViewSnapshot] = []
    var pending = [self]
    while let view = pending.popLast() {
      views.append(view)
      pending += view.subviews.reversed()
    }
    return views
  }

  package static func == (left: ViewSnapshot, right: ViewSnapshot) -> Bool { left === right }
}

extension ViewContent {
  package var control: ControlState? { if case .control(let state) = self { state } else { nil } }
  package var isCell: Bool { if case .cell = self { true } else { false } }
  package var isScrollView: Bool { if case .scroll = self { true } else { false } }
}

extension UIView {
  package var snapshot: ViewSnapshot {
    if let cachedSnapshot { return cachedSnapshot }
    let made = ViewSnapshot(self)
    cachedSnapshot = made
    world.snapshotWeight += 5 + (made.decoration?.marks.count ?? 0) + subviews.count / 12
    return made
  }
}
