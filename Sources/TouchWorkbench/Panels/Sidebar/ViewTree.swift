import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// A line of the view tree.
struct TreeRow {
  let subject: Subject
  let depth: Int
  var badge: Phrase?
  var isInsideCell = false
}

/// The lines of the side bar's tree, made again only when a view has changed.
struct ViewTree {
  struct Source: Equatable {
    var windows: [ViewSnapshot] = []
    /// The ids whose cells are opened.
    var open: [ObjectID] = []
    var text: [UInt8] = []
  }

  private(set) var rows: [TreeRow] = []
  private var source = Source()

  mutating func update(_ snapshot: WorldSnapshot, of scene: Scene, opening ids: [ObjectID]) {
    let new = Source(windows: snapshot.windows, open: ids, text: scene.source.bytes)
    guard new != source else { return }
    source = new
    rows = makeRows(of: scene)
  }

  func index(of id: ObjectID?) -> Int? { id == nil ? nil : rows.firstIndex { $0.subject.id == id } }

  private func makeRows(of scene: Scene) -> [TreeRow] {
    var rows: [TreeRow] = []
    var pending = source.windows.reversed().map { (view: $0, depth: 0, isInsideCell: false) }
    while let (view, depth, isInsideCell) = pending.popLast() {
      let badge: Phrase? =
        view.isHidden
        ? Phrase(en: "hidden", zh: "隐藏")
        : view.content.control?.isEnabled == false
          ? Phrase(en: "disabled", zh: "禁用")
          : view.isUserInteractionEnabled ? nil : Phrase(en: "off", zh: "无交互")
      // UIKit's own views would push the scene's far to the right, so each has a row only while it is hit or selected.
      let isListed = view.subject.role != .system || source.open.contains(view.id)
      if isListed {
        rows.append(TreeRow(subject: view.subject, depth: depth, badge: badge, isInsideCell: isInsideCell))
      }
      // A cell is opened only when something in it is hit or selected.
      let isInside = isInsideCell || view.content.isCell
      guard
        !view.content.isCell
          || view.subtree.contains(where: { ([$0.id] + $0.recognizers.map(\.id)).contains(where: source.open.contains) }
          )
      else {
        continue
      }
      rows += ([view.controller].compactMap(\.self) + view.recognizers).map {
        TreeRow(subject: $0, depth: depth + (isListed ? 1 : 0), isInsideCell: isInside)
      }
      pending += view.subviews.reversed().map { ($0, depth + (isListed ? 1 : 0), isInside) }
    }
    // What is in no window now can still be edited.
    let shown = Set(rows.map(\.subject.id.path))
    let others =
      scene.objects.dropFirst(3).filter {
        $0.template == nil && $0.objectClass != .constraint && !shown.contains($0.id)
      }
      + scene.objects.prefix(3).reversed()
    return rows
      + others.map { object in
        let kind: Subject.Kind =
          object.objectClass == .animation
          ? .animation : object.objectClass.isKind(of: .recognizer) ? .recognizer : .responder
        let className =
          kind == .animation ? object[.api]?.name ?? AnimationAPI.viewAnimate.rawValue : object.objectClass.name
        return TreeRow(subject: Subject(id: ObjectID(object.id), className: className, kind: kind), depth: 0)
      }
  }
}
