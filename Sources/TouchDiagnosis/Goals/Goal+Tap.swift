import TouchKit
import TouchScenes
import TouchTrace

extension Goal {
  /// How long the finger of a tap stays down.
  static let tapHold = Ticks(seconds: 0.05)

  /// That a view gets a tap, in the sense in which its author would mean it.
  @MainActor package static func tap(on view: UIView, in scene: Scene) -> Goal {
    let all = { (members: [Member]) in members.map { Awaited(object: view.id, member: $0) } }
    let cell = view as? ListCell
    if let list = cell?.indexPath != nil ? view.superview : view.listItems?.cells.isEmpty == false ? view : nil {
      return Goal(
        view: view.id, route: .selection(list: list.id, isAllowed: list.selectsCells),
        alternatives: [[Awaited(object: list.id, member: .didSelect, input: cell?.indexPath?.payload)]])
    }
    let taps = view.recognizers.compactMap { $0 as? UITapGestureRecognizer }.filter { $0.numberOfTouchesRequired == 1 }
    let fewest = taps.map(\.numberOfTapsRequired).min() ?? 1
    let own = taps.filter { $0.numberOfTapsRequired == fewest }.map(\.id)
    if let control = view as? UIControl {
      // A recognizer on a control must not cost the control its own action.
      let hasAction = !control.allControlEvents.isDisjoint(with: [
        .touchUpInside, .primaryActionTriggered, .valueChanged,
      ])
      // A slider has nothing to say to a tap off its thumb, and that is not a fault.
      return Goal(
        view: view.id, route: .control,
        alternatives: [all(view is UISlider ? [.beginTracking, .touchesEnded] : [.touchUpInside])],
        recognizers: hasAction ? [] : own)
    }
    if let first = own.first {
      return Goal(view: view.id, route: .recognizer(first), recognizers: own, tapCount: fewest)
    }
    // An imported cell is a plain view, which no list can select.
    if scene.imported?.cells.contains(view.id.name) == true, let list = view.superview, !list.selectsCells {
      return Goal(view: view.id, route: .selection(list: list.id, isAllowed: false))
    }
    return Goal(view: view.id, route: .touchMethods, alternatives: [all([.touchesBegan, .touchesEnded])])
  }
}

extension UIView {
  var selectsCells: Bool {
    (self as? UITableView)?.allowsSelection ?? (self as? UICollectionView)?.allowsSelection ?? true
  }
}
