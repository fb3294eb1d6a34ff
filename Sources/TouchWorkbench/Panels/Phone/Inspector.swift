import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics

/// The pointer on the phone in Inspect mode, where it selects, moves and resizes views.
final class Inspector: PointerTarget {
  let takesContacts = false
  private(set) var reframing: Reframing?
  /// The view was selected already, so a click with no drag goes on to the one behind.
  private var goesDeeper = false
  private let model: WorkbenchModel

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  private var placement: Placement { Placement(model.session.snapshot, at: model.session.time) }

  func press(_ button: WindowEvent.MouseButton, at windowPoint: CGPoint, _: Modifiers) {
    guard button == .left, let stage = model.fingers.stage else { return }
    let (point, placement, selection) = (stage.screenPoint(windowPoint), placement, model.selection)
    let corner = selection.flatMap { placement[$0] }?.outline.firstIndex { $0.distance(to: point) * stage.scale <= 9 }
    let under = placement.views(under: point)
    let isSameSpot = model.fingers.lastPoint?.distance(to: point) ?? .infinity < 4
    // A selection that fills the screen is under every click, and would otherwise keep all of them.
    let keepsSelection =
      corner != nil
      || (under.contains { $0 == selection } && (isSameSpot || (selection != .root && selection != .window)))
    if !keepsSelection { model.select(under.first) }
    model.fingers.lastPoint = point
    reframing = Reframing(at: point, corner: corner)
    goesDeeper = keepsSelection && isSameSpot
  }

  func drag(to windowPoint: CGPoint, _: Modifiers) {
    if let stage = model.fingers.stage { reframing?.end = stage.screenPoint(windowPoint) }
  }

  func release() {
    guard let drag = reframing else { return }
    reframing = nil
    guard !drag.isClick else {
      let under = placement.views(under: drag.start)
      let behind = goesDeeper ? under.drop { $0 != model.selection }.dropFirst().first : nil
      return model.select(behind ?? under.first)
    }
    guard let view = model.selection.flatMap({ placement[$0] }) else { return }
    let change = drag.change(of: view)
    model.editor.reframeSelection(origin: change.origin, corner: change.corner)
  }

  func turnWheel(by _: CGFloat, at _: CGPoint) {}
  func change(_: [WindowEvent.Contact]) {}
}
