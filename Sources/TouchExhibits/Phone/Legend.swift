import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Explains those marks on the phone that carry no words of their own.
@MainActor struct Legend {
  enum Mark: CaseIterable {
    case finger, lostFinger, planned, current, hit, swallowed, asked, climb, allowedMovement, timer, hitArea, clear
    case crosshair, constraint, overruledConstraint, brokenConstraint

    var words: Phrase {
      switch self {
      case .finger: Phrase(en: "finger", zh: "手指")
      case .lostFinger: Phrase(en: "failed touch", zh: "落空的触摸")
      case .planned: Phrase(en: "the touch to come", zh: "即将触摸的位置")
      case .current: Phrase(en: "this call", zh: "当前调用")
      case .hit: Phrase(en: "hit view", zh: "命中视图")
      case .swallowed: Phrase(en: "swallowed", zh: "被吞掉")
      case .asked: Phrase(en: "order asked", zh: "询问顺序")
      case .climb: Phrase(en: "passed up", zh: "向上传递")
      case .allowedMovement: Phrase(en: "may move", zh: "允许移动")
      case .timer: Phrase(en: "timer", zh: "计时")
      case .hitArea: Phrase(en: "hit area", zh: "命中区域")
      case .clear: Phrase(en: "unseen view", zh: "看不见的视图")
      case .crosshair: Phrase(en: "last point", zh: "上次位置")
      case .constraint: Phrase(en: "constraint", zh: "约束")
      case .overruledConstraint: Phrase(en: "overruled", zh: "已让步")
      case .brokenConstraint: Phrase(en: "broken", zh: "被打破")
      }
    }
  }

  static let gold = Color(0xE09A00)

  let canvas: Canvas
  private var font: Font { canvas.legible(.small) }
  private var pitch: CGFloat { font.size + 6 }

  /// It never changes, so that the phone keeps its size as marks come and go.
  var height: CGFloat { 2 * pitch }

  func show(_ marks: Set<Mark>, in frame: CGRect) {
    let (font, pitch) = (font, pitch)
    let width = { (mark: Mark) in canvas.width(of: mark.words[canvas.language], font) + pitch + 16 }
    let flow = { (zoom: CGFloat) in
      Mark.allCases.filter(marks.contains).reduce(into: [[Mark]]()) { rows, mark in
        let fits = rows.last.map { ($0 + [mark]).map(width).reduce(0, +) <= frame.width / zoom } ?? false
        if fits { rows[rows.count - 1].append(mark) } else { rows.append([mark]) }
      }
    }
    let zoom = [1, 0.9, 0.8, 0.66].first { CGFloat(flow($0).count) * pitch * $0 <= frame.height } ?? 0.5
    let rows = flow(zoom).map { $0.map { (mark: $0, width: width($0)) } }
    canvas.zoomed(frame, by: zoom) { inside in
      var area = inside
      for row in rows where area.height >= pitch - 0.5 {
        var line = CGRect(center: area.cut(.top, pitch).middle, width: row.map(\.width).reduce(0, +), height: pitch)
        for (mark, width) in row {
          var box = line.cut(.left, width).inset(5, 0)
          drawSample(of: mark, in: box.cut(.left, pitch, gap: 4).inset(3, 3))
          canvas.label(mark.words[canvas.language], in: box, font, canvas.theme.muted, .left)
        }
      }
    }
  }

  private func drawSample(of mark: Mark, in box: CGRect) {
    let (theme, circle, square) = (
      canvas.theme, Shape.circle(box.middle, radius: box.width / 2), Shape.rect(box, radius: 3)
    )
    switch mark {
    case .finger: canvas.stroke(circle, theme.blue, width: 2)
    case .lostFinger: canvas.stroke(circle, theme.red, width: 2)
    case .planned: canvas.stroke(circle, theme.blue, width: 2, dash: [2, 4])
    case .current: canvas.stroke(square, Self.gold, width: 2.5)
    case .hit: canvas.stroke(square, theme.green, width: 2.5)
    case .swallowed: canvas.stroke(square, theme.red, width: 2.5)
    case .asked: canvas.badge("1", in: box.insetBy(dx: -2, dy: -2), Font(.bold, font.size), Theme.light.amber)
    case .climb:
      canvas.arrow(
        along: [CGPoint(x: box.midX, y: box.maxY), CGPoint(x: box.midX, y: box.minY)], theme.blue, width: 1.4)
    case .allowedMovement: canvas.stroke(circle, theme.amber, width: 1.3, dash: [3, 3])
    case .timer: canvas.stroke(.arc(center: box.middle, radius: box.width / 2, share: 0.7), Self.gold, width: 2.5)
    case .hitArea: canvas.stroke(square, theme.purple, width: 2, dash: [0.5, 4])
    case .clear: canvas.stroke(square, theme.muted, width: 1.2, dash: [4, 3])
    case .constraint, .overruledConstraint, .brokenConstraint:
      let color = mark == .constraint ? theme.purple : mark == .brokenConstraint ? theme.red : theme.muted
      let ends = [CGPoint(x: box.minX, y: box.midY), CGPoint(x: box.maxX, y: box.midY)]
      canvas.stroke(.line(ends), color, width: 2, dash: mark == .overruledConstraint ? [3, 2] : [])
      for end in ends { canvas.stroke(.line([end - CGPoint(x: 0, y: 4), end + CGPoint(x: 0, y: 4)]), color, width: 2) }
    case .crosshair: canvas.icon(.plus, at: box.middle, radius: box.width / 2, theme.blue)
    }
  }
}
