import Foundation
import TouchCatalog
import TouchTrace

/// Checks of values that are each sound alone.
extension SceneReader {
  /// Counts a cell's views once for every cell on show.
  func checkViewsOnShow() {
    var copies: [Double] = []
    var total = 0.0
    for (index, object) in scene.objects.enumerated() {
      let inherited = object.parent.map { copies[$0] } ?? 1
      let cells = object.objectClass == .cell ? object.parent.map { cellsOnShow(in: scene.objects[$0]) } ?? 1 : 1
      copies.append(inherited * cells)
      guard object.template != nil, object.objectClass.isKind(of: .view) else { continue }
      total += copies[index] * (1 + (object[.cell] == nil ? cellsOnShow(in: object) : 0))
      guard total <= Double(Limits.views) else {
        _ = report(.tooMany(.views), at: object.json?.offset)
        return
      }
    }
  }

  func checkContainers() {
    var used: Set<String> = []
    for object in scene.objects where object.objectClass.isContainer || object.objectClass == .alert {
      guard let view = object.parent.map({ scene.objects[$0] }) else { continue }
      if let subviews = view.json?["subviews"], subviews.elements?.isEmpty == false {
        report(.containerWithSubviews(view.id), at: subviews.offset)
      }
      let screens = object[.viewControllers]?.names ?? []
      for screen in screens where screen == view.id || !used.insert(screen).inserted {
        report(.screenUsedTwice(screen), at: object.json?["viewControllers"]?.offset)
      }
      if let index = object.json?["selectedIndex"] { _ = integer(index, in: 0...max(screens.count - 1, 0)) }
    }
  }

  private func cellsOnShow(in list: SceneObject) -> Double {
    let height = list[.frame]?.rect?.height ?? scene.screen.height
    return min(list[.rows]?.number ?? 0, height / (list[.rowHeight]?.number ?? 44)) * (list[.columns]?.number ?? 1)
  }

  func checkConsistency(of object: SceneObject) {
    guard let json = object.json else { return }
    if object.objectClass.isKind(of: .list), cellsOnShow(in: object) > Double(Limits.visibleCells) {
      report(.tooMany(.visibleCells), at: json.offset)
    }
    if object[.cells] != nil, let other = json["rows"] ?? json["cell"] {
      report(.cellsAndRows, at: other.offset)
    }
    if object.objectClass == .animation { checkAnimation(object, json) }
  }
}
