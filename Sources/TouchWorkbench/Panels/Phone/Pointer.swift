import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics

/// The pointer on the phone where it draws a new view, or points at a student's answer.
final class Pointer: PointerTarget {
  let takesContacts = false
  /// On the phone's screen.
  private(set) var drag: (start: CGPoint, end: CGPoint)?
  private let model: WorkbenchModel

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func press(_ button: WindowEvent.MouseButton, at windowPoint: CGPoint, _: Modifiers) {
    guard button == .left, let point = model.fingers.stage?.screenPoint(windowPoint) else { return }
    drag = (point, point)
  }

  func drag(to windowPoint: CGPoint, _: Modifiers) {
    if let point = model.fingers.stage?.screenPoint(windowPoint) { drag?.end = point }
  }

  func release() {
    guard let (start, end) = drag else { return }
    drag = nil
    if case .draw(let objectClass) = model.mode { return model.editor.draw(objectClass, from: start, to: end) }
    // A person points at what they can see. The views that cannot be seen have buttons.
    let seen = Placement(model.session.snapshot, at: model.session.time).views.last { placed in
      let isClear = placed.view.backgroundColor?.alpha == 0 && placed.view.content.control == nil
      return placed.isDrawn(over: start) && !placed.isHidden && placed.drawn.opacity >= 0.01 && !isClear
    }
    if model.mode == .predict, let choice = seen.flatMap({ model.study.prediction?.choice(of: $0.view.id) }) {
      model.study.answer(choice)
    }
  }

  func turnWheel(by _: CGFloat, at _: CGPoint) {}
  func change(_: [WindowEvent.Contact]) {}
}
