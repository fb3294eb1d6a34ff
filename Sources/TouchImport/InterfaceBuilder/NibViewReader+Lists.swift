import Foundation
import TouchCatalog
import TouchKit

extension NibViewReader {
  /// Makes a list's prototypes and static cells its `cells`, at the places that they have on the canvas.
  func readCells(of element: Element, into list: ImportedView) {
    let elements =
      element.items(in: "prototypes") + element.items(in: "cells")
      + element.items(in: "sections").flatMap { $0.items(in: "cells") }
    let isTable = list.objectClass == .tableView
    var bottom = element.child(key: "tableHeaderView").flatMap(madeView)?.frame.maxY ?? 0
    for source in elements {
      let cell = makeView(source, isInList: true)
      if source.child(key: "frame") == nil {
        let height = [source, element].lazy.compactMap { $0.number("rowHeight") }.first { $0 > 0 } ?? 44
        cell.frame.size = CGSize(width: list.frame.width, height: height)
        cell.hasGuessedFrame = true
      }
      // Stored places go stale, and a list never lets two cells overlap.
      if isTable ? cell.frame.minY < bottom : list.cells.contains(where: { $0.frame.intersects(cell.frame) }) {
        cell.frame.origin.y = bottom
      }
      bottom = max(bottom, cell.frame.maxY)
      list.cells.append(cell)
      if cell.subviews.last?.id == cell.id + "/content" { cell.contentView = cell.subviews.removeLast() }
    }
    guard isTable else { return }
    for view in list.subviews { view[.autoresizingMask] = .strings(["flexibleWidth"]) }
    if let footer = element.child(key: "tableFooterView").flatMap(madeView) {
      footer.frame.origin.y = max(footer.frame.minY, bottom)
    }
  }

  /// A content view follows its cell, and leaves the room that it left on the canvas for an accessory.
  func fit(_ content: ImportedView, of element: Element, in parent: ImportedView) {
    if element.child(key: "frame") == nil || !parent.frame.isEmpty && content.frame.isEmpty {
      content.frame = CGRect(origin: .zero, size: parent.frame.size)
      content.hasGuessedFrame = true
    }
    content[.autoresizingMask] = .strings(["flexibleWidth", "flexibleHeight"])
    guard element.tag == "tableViewCellContentView", parent.objectClass != .fixedCell else { return }
    let side: CGFloat = parent.frame.width >= 414 ? 20 : 16
    content[.layoutMargins] = .lengths([11, side, 11, side])
  }
}
