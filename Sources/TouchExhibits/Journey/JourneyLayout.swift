import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Gives every box of a journey its place: a row for each level, and subtrees as close as their outlines allow.
@MainActor struct JourneyLayout {
  /// Text that belongs to a box. Its frame is measured from that box's origin.
  struct Attachment {
    let text: String
    let color: Color
    let frame: CGRect
    let alignment: TextAlignment
    let isPill: Bool
  }

  struct Item {
    let box: JourneyTree.Box
    var frame: CGRect
    var row: Int
    var parent: JourneyTree.Key?
    var attachments: [Attachment] = []
    /// The middle of the view that it stands beside, or its own, by which the rows are stretched.
    var anchor: CGFloat = 0
  }

  /// The items of a subtree about x = 0, and how far each of its rows reaches to either side.
  private struct Block {
    var items: [Item] = []
    var outline: [ClosedRange<CGFloat>] = []

    mutating func move(by offset: CGFloat) {
      for index in items.indices {
        items[index].frame.origin.x += offset
        items[index].anchor += offset
      }
      outline = outline.map { $0.lowerBound + offset...$0.upperBound + offset }
    }
  }

  static let titleFont = Font(.bold, 18)
  static let remarkFont = Font(.medium, 18)
  static let boxHeight: CGFloat = 34
  static let leastRowGap: CGFloat = 25
  private static let widestRowGap: CGFloat = 84
  private static let linePitch: CGFloat = 21
  private static let gap: CGFloat = 16
  /// Room for an arrow and its number between two boxes of one row.
  private static let arrowLength: CGFloat = 58

  private(set) var items: [Item] = []
  /// The least that it needs.
  private(set) var size = CGSize.zero
  /// Only for measuring while it is made. A kept layout must not keep a frame's actions, which hold its owner.
  private unowned let canvas: Canvas
  private let putsRemarksBelow: Bool
  private let isNarrow: Bool
  /// How far each row reaches above and below the middle of its boxes.
  private var reach: [(above: CGFloat, below: CGFloat)] = []

  /// - Parameter putsRemarksBelow: Under a box that has no children, which saves width and costs height.
  /// - Parameter isNarrow: Wraps the words beside a box sooner.
  init(_ tree: JourneyTree, putsRemarksBelow: Bool, isNarrow: Bool, on canvas: Canvas) {
    (self.canvas, self.putsRemarksBelow, self.isNarrow) = (canvas, putsRemarksBelow, isNarrow)
    let firstRow = tree.outer.isEmpty ? 0 : 1
    let views = sideBySide(tree.windows.map { block(for: $0, row: firstRow, parent: nil) })
    items = views.items + outerRow(tree.outer, over: views)
    reach = Array(repeating: (Self.boxHeight / 2, Self.boxHeight / 2), count: (items.map(\.row).max() ?? 0) + 1)
    for item in items {
      for attachment in item.attachments {
        let (above, below) = (Self.boxHeight / 2 - attachment.frame.minY, attachment.frame.maxY - Self.boxHeight / 2)
        // Text under a box may hang into the gap, since no arrow leaves a box that has no children.
        let overhang = attachment.frame.minY >= Self.boxHeight && item.row + 1 < reach.count ? Self.leastRowGap : 0
        reach[item.row] = (max(reach[item.row].above, above), max(reach[item.row].below, below - overhang))
      }
    }
    size = CGSize(
      width: bounds.width, height: reach.reduce(-Self.leastRowGap) { $0 + $1.above + $1.below + Self.leastRowGap })
  }

  private var bounds: CGRect { items.reduce(CGRect.null) { $1.covered.reduce($0) { $0.union($1) } } }

  /// Spreads it over an area that is at least as large as it needs.
  mutating func fill(_ area: CGRect) {
    guard !items.isEmpty else { return }
    let anchors = items.filter { $0.parent != nil }.map(\.anchor)
    let span = (anchors.max() ?? 0) - (anchors.min() ?? 0)
    let stretch = span < 1 ? 0 : ((area.width - size.width) * 0.7 / span).clamped(0, 0.9)
    let spare = reach.count > 1 ? (area.height - size.height) / CGFloat(reach.count - 1) : 0
    let extra = spare.clamped(0, Self.widestRowGap - Self.leastRowGap)
    var top = area.midY - (size.height + extra * CGFloat(reach.count - 1)) / 2
    let middles = reach.map { row in
      defer { top += row.above + row.below + Self.leastRowGap + extra }
      return top + row.above
    }
    let plain = items
    for factor in [stretch, 0] {
      items = plain
      for index in items.indices {
        items[index].frame.origin.x += items[index].anchor * factor
        items[index].frame.origin.y = (middles[items[index].row] - Self.boxHeight / 2).rounded()
      }
      if bounds.width <= area.width { break }
    }
    let offset = area.midX - bounds.midX
    for index in items.indices { items[index].frame.origin.x = (items[index].frame.minX + offset).rounded() }
  }

  private func item(for box: JourneyTree.Box, row: Int) -> Item {
    let suffix = box.hiddenCount > 0 ? canvas.width(of: " +\(box.hiddenCount)", Self.remarkFont) : 0
    let least: CGFloat = if case .fold = box.key { 64 } else { 88 }
    let width = max(canvas.width(of: box.title.printable, Self.titleFont) + suffix + 24, least)
    return Item(box: box, frame: CGRect(x: -width / 2, y: 0, width: width, height: Self.boxHeight), row: row)
  }

  /// Broken only between words, so that an id stays whole.
  private func lines(of remarks: [Remark], width: CGFloat) -> [(text: String, color: Color, width: CGFloat)] {
    remarks.flatMap { remark in
      let longest =
        LineBreaking.units(of: remark.text.printable).map { canvas.width(of: $0, Self.remarkFont) }.max() ?? 0
      return canvas.wrapped(remark.text, Self.remarkFont, width: max(width, longest)).map {
        ($0, remark.color, canvas.width(of: $0, Self.remarkFont) + 2)
      }
    }
  }

  private func attachRemarks(to item: inout Item, on edge: CGRectEdge) {
    let lines = lines(of: item.box.remarks, width: isNarrow ? 100 : edge == .bottom ? 136 : 210)
    var y = edge == .bottom ? Self.boxHeight + 4 : (Self.boxHeight - CGFloat(lines.count) * Self.linePitch) / 2
    for line in lines {
      let x =
        edge == .bottom ? (item.frame.width - line.width) / 2 : edge == .left ? -line.width - 10 : item.frame.width + 10
      item.attachments.append(
        Attachment(
          text: line.text, color: line.color, frame: CGRect(x: x, y: y, width: line.width, height: Self.linePitch),
          alignment: edge == .bottom ? .center : edge == .left ? .right : .left, isPill: false))
      y += Self.linePitch
    }
  }

  private func attach(_ pills: [Remark], to item: inout Item) {
    for (place, pill) in pills.enumerated() {
      let width = canvas.width(of: pill.text.printable, Self.remarkFont) + 22
      let y = Self.boxHeight / 2 + (CGFloat(place) - CGFloat(pills.count) / 2) * 25 + 1
      item.attachments.append(
        Attachment(
          text: pill.text, color: pill.color, frame: CGRect(x: -width - 14, y: y, width: width, height: 23),
          alignment: .center, isPill: true))
    }
  }

  private func block(for node: JourneyTree.Node, row: Int, parent: JourneyTree.Key?) -> Block {
    var own = item(for: node.box, row: row)
    own.parent = parent
    attach(node.recognizers, to: &own)
    let isBelow = putsRemarksBelow && node.children.isEmpty && !node.box.remarks.isEmpty
    let isCrowded = node.controller != nil && !node.recognizers.isEmpty
    attachRemarks(to: &own, on: isBelow ? .bottom : node.controller == nil ? .right : .left)
    if isCrowded, !isBelow {
      // The recognizers have the left side and the controller the right, so the words go beyond the recognizers.
      let edge = own.attachments.filter(\.isPill).map(\.frame.minX).min() ?? 0
      own.attachments = own.attachments.map {
        Attachment(
          text: $0.text, color: $0.color, frame: $0.frame.offsetBy(dx: $0.isPill ? 0 : edge, dy: 0),
          alignment: $0.alignment, isPill: $0.isPill)
      }
    }
    var beside = [own]
    if let box = node.controller {
      var controller = item(for: box, row: row)
      controller.frame.origin.x = own.frame.maxX + Self.arrowLength
      attachRemarks(to: &controller, on: .right)
      beside.append(controller)
    }
    let extent = beside.flatMap(\.covered).reduce(CGRect.null) { $0.union($1) }
    var below = sideBySide(node.children.map { block(for: $0, row: row + 1, parent: node.box.key) })
    let climber = node.children.first(where: \.isOnClimb)?.box.key
    let middles = below.items.filter { $0.parent == node.box.key && $0.box.key == climber ?? $0.box.key }.map(
      \.frame.midX)
    below.move(by: -((middles.first ?? 0) + (middles.last ?? 0)) / 2)
    let under = own.covered.filter { $0.minY >= Self.boxHeight }.reduce(CGRect.null) { $0.union($1) }
    return Block(
      items: beside + below.items,
      outline: [extent.minX...extent.maxX] + (isBelow ? [under.minX...under.maxX] : below.outline))
  }

  private func sideBySide(_ blocks: [Block]) -> Block {
    blocks.reduce(into: Block()) { all, next in
      var next = next
      next.move(by: zip(all.outline, next.outline).map { $0.upperBound - $1.lowerBound + Self.gap }.max() ?? 0)
      all.items += next.items
      all.outline =
        zip(all.outline, next.outline).map { $0.lowerBound...$1.upperBound }
        + all.outline.dropFirst(next.outline.count) + next.outline.dropFirst(all.outline.count)
    }
  }

  /// The rest of the chain, from above the window to the right, or further left if that keeps the picture narrow.
  private func outerRow(_ boxes: [JourneyTree.Box], over views: Block) -> [Item] {
    var x: CGFloat = 0
    var row = boxes.enumerated().map { place, box in
      var item = item(for: box, row: 0)
      item.frame.origin.x = x
      x = item.frame.maxX + Self.arrowLength
      attachRemarks(to: &item, on: .bottom)
      if place == 0, !item.attachments.isEmpty {
        // The window's arrow comes in from below.
        item.attachments = []
        attachRemarks(to: &item, on: .left)
      }
      return item
    }
    guard let first = row.first,
      let window = views.items.first(where: { $0.box.key == .object(.window) }) ?? views.items.first
    else { return row }
    let (left, right) = (views.outline.map(\.lowerBound).min() ?? 0, views.outline.map(\.upperBound).max() ?? 0)
    let above = window.frame.midX - first.frame.width / 2
    let offset = min(above, max(right - (x - Self.arrowLength), left, above - 130))
    for index in row.indices {
      row[index].frame.origin.x += offset
      row[index].anchor = window.anchor
    }
    return row
  }
}

extension JourneyLayout.Item {
  /// The box and its attachments.
  var covered: [CGRect] { [frame] + attachments.map { $0.frame.offsetBy(dx: frame.minX, dy: frame.minY) } }
}
