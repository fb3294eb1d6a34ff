import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Draws a journey whose boxes have their places: first the lines, then the boxes, and last the numbers.
@MainActor struct JourneyPainter {
  private typealias Item = JourneyLayout.Item

  private struct Tag {
    let text: String
    let color: Color
    let isFilled: Bool
    let line: [CGPoint]
    /// Which side of the line it prefers: −1 for left.
    let side: CGFloat
  }

  private static let dotted: [CGFloat] = [1, 6]
  private static let badgeFont = Font(.bold, 18)

  private let canvas: Canvas
  private let tree: JourneyTree
  private let marks: JourneyMarks
  private let items: [Item]
  private let links: JourneyLinks
  private var tags: [Tag] = []
  private var placer: LabelPlacer
  private var lines: [[CGPoint]] = []
  /// Tells this journey's moving parts from those of another on the same screen.
  private let name: String

  private var theme: Theme { canvas.theme }

  init(
    _ tree: JourneyTree, _ layout: JourneyLayout, _ marks: JourneyMarks, name: String, on canvas: Canvas,
    in area: CGRect
  ) {
    (self.canvas, self.tree, self.marks, self.name) = (canvas, tree, marks, name)
    items = layout.items.map { item in
      var item = item
      item.frame.origin = canvas.glide("\(name) \(item.box.key.name)", to: item.frame).origin
      return item
    }
    links = JourneyLinks(items: items)
    placer = LabelPlacer(in: area, keepingClear: items.flatMap(\.covered))
    draw(in: area)
  }

  private func item(_ key: JourneyTree.Key?) -> Item? { items.first { $0.box.key == key } }

  private mutating func draw(in area: CGRect) {
    let steps = self.steps
    let climbed = Set(steps.map { [$0.from.box.key, $0.to.box.key] })
    for child in items {
      guard let parent = item(child.parent) else { continue }
      drawEdge(from: parent, to: child, isClimbed: climbed.contains([child.box.key, parent.box.key]))
    }
    drawClimb(steps)
    drawSend()
    for item in items { drawBox(item) }
    for tag in tags { draw(tag) }
    drawLegend(in: area)
  }

  // MARK: Lines

  private func asked(_ box: JourneyTree.Box) -> (numbers: ClosedRange<Int>, isNil: Bool)? {
    guard marks.showsDown else { return nil }
    guard case .object(let id) = box.key else {
      return box.asked.map { ($0, !items.contains { $0.parent == box.key }) }
    }
    return marks.asks[id].map { ($0.number...$0.number, $0.state == .nothing) }
  }

  private mutating func drawEdge(from parent: Item, to child: Item, isClimbed: Bool) {
    guard let (numbers, isNil) = asked(child.box) else {
      if !isClimbed { canvas.stroke(.line(links.line(from: parent, to: child)), theme.line, width: 2) }
      return lines.append(links.line(from: parent, to: child))
    }
    let line = links.line(from: parent, to: child, in: isClimbed || isNil ? .left : .middle)
    arrow(line, theme.amber, width: marks.showsUp ? 2.4 : 3.4, id: "down \(child.box.key.name)")
    let (first, last) = (numbers.lowerBound - 1, numbers.upperBound - 1)
    tags.append(
      Tag(
        text: first == last ? "\(first)" : "\(first)–\(last)", color: theme.amber, isFilled: true, line: line, side: -1)
    )
    guard isNil else { return }
    // Where the arrows share a line with corners, only the last leg is this view's own.
    let back = Array(links.line(from: child, to: parent, in: .right).prefix(2))
    arrow(back, theme.muted, width: 2, dash: [4, 5], id: "nil \(child.box.key.name)")
    tags.append(Tag(text: "nil", color: theme.muted, isFilled: false, line: back, side: 1))
  }

  /// The links of the chain between different boxes. Those that the message took have its number.
  private var steps: [(from: Item, to: Item, number: Int?)] {
    let route = marks.route
    let ids = route.reached.isEmpty ? marks.chain : route.reached + route.unreached
    return zip(ids, ids.dropFirst()).enumerated().compactMap { place, pair in
      guard let from = item(tree.key(of: pair.0)), let to = item(tree.key(of: pair.1)), from.box.key != to.box.key,
        // Before anything has climbed, the tree's own lines stand for the chain between views.
        !route.reached.isEmpty || from.parent != to.box.key
      else { return nil }
      return (from, to, place + 1 < route.reached.count ? place + 1 : nil)
    }
  }

  private mutating func drawClimb(_ steps: [(from: Item, to: Item, number: Int?)]) {
    let route = marks.route
    var needsBar = route.end != nil
    for (from, to, number) in steps {
      let sharesEdge = from.parent == to.box.key && asked(from.box) != nil
      let line = links.line(from: from, to: to, in: sharesEdge ? .right : .middle)
      guard let number else {
        canvas.arrow(
          along: line, route.reached.isEmpty ? theme.line : theme.muted, width: 2,
          dash: route.reached.isEmpty ? [] : Self.dotted)
        lines.append(line)
        if needsBar { drawBar(across: line, route.end?.color == theme.red ? theme.red : route.color) }
        needsBar = false
        continue
      }
      arrow(line, route.color, width: 3.6, id: "up \(route.title) \(from.box.key.name)")
      tags.append(Tag(text: "\(number)", color: route.color, isFilled: true, line: line, side: 1))
    }
  }

  private mutating func drawBar(across line: [CGPoint], _ color: Color) {
    let (point, direction) = Array(line.prefix(2)).along(0.25)
    let reach = CGPoint(x: -direction.y, y: direction.x) * (abs(direction.x) > 0.9 ? 13 : 11)
    canvas.stroke(.line([point - reach, point + reach]), color, width: 6)
    placer.keepClear(CGRect(around: [point - reach, point + reach]).insetBy(dx: -3, dy: -3))
  }

  private mutating func drawSend() {
    guard let send = marks.send, let from = item(tree.key(of: send.from)), let to = item(tree.key(of: send.to)),
      from.box.key != to.box.key
    else { return }
    let line = links.line(from: from, to: to, in: .right)
    arrow(line, theme.green, width: 3, id: "send \(send.name)")
    tags.insert(Tag(text: send.name, color: theme.green, isFilled: false, line: line, side: 1), at: 0)
  }

  private mutating func arrow(_ line: [CGPoint], _ color: Color, width: CGFloat, dash: [CGFloat] = [], id: String) {
    canvas.arrow(along: line, color, width: width, dash: dash, share: canvas.entrance("\(name) \(id)"))
    lines.append(line)
  }

  // MARK: Boxes and words

  private func outline(of box: JourneyTree.Box) -> Color? {
    guard case .object(let id) = box.key else { return nil }
    if id == marks.route.reached.last, marks.route.end?.color == theme.red { return theme.red }
    if id == marks.hitView || id == marks.send?.to { return theme.green }
    if marks.route.reached.contains(id) { return marks.route.color }
    return marks.showsDown && !marks.showsUp && marks.asks[id]?.state ?? .nothing != .nothing ? theme.amber : nil
  }

  private func drawBox(_ item: Item) {
    let (box, frame) = (item.box, item.frame)
    let shape = Shape.rect(frame, radius: 9)
    let isFold = if case .fold = box.key { true } else { false }
    if box.key == marks.current.map(tree.key) {
      canvas.fill(.rect(frame.insetBy(dx: -5, dy: -5), radius: 13), (outline(of: box) ?? theme.amber).opacity(0.25))
    }
    let fill = box.fill ?? (isFold ? theme.panel : theme.raised.opacity(0.5).over(theme.panel))
    canvas.fill(shape, fill)
    let strong = outline(of: box)
    canvas.stroke(shape, strong ?? theme.line, width: strong == nil ? 1.5 : 3.2, dash: isFold ? [5, 4] : [])
    let isPassedBy = box.fill == nil && strong == nil
    let ink = isPassedBy ? theme.muted : box.fill?.readableText ?? theme.text
    var title = frame.inset(10, 0)
    if box.hiddenCount > 0 {
      let suffix = "+\(box.hiddenCount)"
      canvas.label(
        suffix, in: title.cut(.right, canvas.width(of: suffix, JourneyLayout.remarkFont), gap: 4),
        JourneyLayout.remarkFont, ink)
    }
    canvas.label(box.title, in: title, JourneyLayout.titleFont, ink)
    for (attachment, place) in zip(item.attachments, item.covered.dropFirst()) {
      if attachment.isPill {
        canvas.stroke(
          .line([CGPoint(x: place.maxX, y: place.midY), CGPoint(x: frame.minX - 2, y: frame.midY)]), attachment.color,
          width: 2)
        canvas.fill(.capsule(place), theme.tint(attachment.color))
      }
      canvas.label(attachment.text, in: place, JourneyLayout.remarkFont, attachment.color, attachment.alignment)
    }
  }

  private mutating func draw(_ tag: Tag) {
    let font = tag.isFilled ? Self.badgeFont : Font(.mono, 18)
    let size = CGSize(width: max(canvas.width(of: tag.text.printable, font) + (tag.isFilled ? 11 : 6), 24), height: 24)
    // A number belongs by the end of its own leg, where lines that share a start have parted.
    let lowest =
      tag.line.count == 4 && tag.isFilled
      ? Array((tag.line[0].y < tag.line[3].y ? tag.line : tag.line.reversed()).suffix(2)) : tag.line
    let candidates = [tag.side, -tag.side].flatMap { side in
      [0.5, 0.65, 0.35, 0.8, 0.2].map { share in
        let (point, direction) = lowest.along(share)
        var normal = CGPoint(x: -direction.y, y: direction.x)
        if abs(normal.x) < 0.05 ? normal.y > 0 : normal.x * side < 0 { normal = normal * -1 }
        let distance = abs(normal.x) * size.width / 2 + abs(normal.y) * size.height / 2 + 6
        return CGRect(center: point + normal * distance, width: size.width, height: size.height)
      }
    }
    let onTheLine = CGRect(center: lowest.along(0.5).point, width: size.width, height: size.height)
    guard let frame = placer.place(among: candidates) ?? placer.place(near: onTheLine, reach: tag.text == "nil" ? 0 : 2)
    else { return }
    guard !tag.isFilled else { return canvas.badge(tag.text, in: frame, font, tag.color) }
    canvas.fill(.rect(frame.inset(0, 2), radius: 5), theme.panel.opacity(0.85))
    canvas.label(tag.text, in: frame, font, tag.color)
  }

  private mutating func drawLegend(in area: CGRect) {
    let (route, say) = (marks.route, canvas.say)
    let rows: [(text: String, color: Color, dash: [CGFloat])] =
      (marks.showsDown && marks.showsUp ? [("hitTest", theme.amber, [])] : [])
      + (route.reached.count > 1 ? [(route.title, route.color, [])] : [])
      + (route.unreached.isEmpty ? [] : [(say("never reached", "没有传到"), theme.muted, Self.dotted)])
    guard let widest = rows.map({ canvas.width(of: $0.text.printable, JourneyLayout.remarkFont) }).max() else { return }
    for line in lines {
      for leg in zip(line, line.dropFirst()) {
        placer.keepClear(CGRect(around: [leg.0, leg.1]).insetBy(dx: -6, dy: -6))
      }
    }
    let size = CGSize(width: widest + 56, height: CGFloat(rows.count) * 25 + 4)
    let corners = [2, 3, 0, 1].map { CGRect(center: area.corners[$0], width: size.width, height: size.height) }
    guard var frame = placer.place(among: corners) else { return }
    for row in rows {
      var line = frame.cut(.top, 25)
      let sample = line.cut(.left, 44, gap: 8)
      canvas.arrow(
        along: [CGPoint(x: sample.minX + 6, y: sample.midY), CGPoint(x: sample.maxX, y: sample.midY)], row.color,
        width: row.dash.isEmpty ? 3 : 2, dash: row.dash)
      canvas.label(row.text, in: line, Font(.regular, 18), theme.muted, .left)
    }
  }
}

extension JourneyTree.Key {
  fileprivate var name: String {
    switch self {
    case .object(let id): id.path
    case .fold(let first): "+\(first)"
    }
  }
}
