import Foundation
import TouchGraphics
import TouchTrace

/// Small pictures drawn as lines, so that they need no particular font.
package enum Icon {
  case tick, cross, down, up, left, right, first, last, play, pause, plus, clock

  /// On a grid from −1 to 1.
  fileprivate var strokes: [[(CGFloat, CGFloat)]] {
    switch self {
    case .tick: [[(-0.9, 0.1), (-0.3, 0.7), (0.9, -0.7)]]
    case .cross: [[(-0.7, -0.7), (0.7, 0.7)], [(-0.7, 0.7), (0.7, -0.7)]]
    case .down: [[(-0.8, -0.4), (0, 0.4), (0.8, -0.4)]]
    case .up: [[(-0.8, 0.4), (0, -0.4), (0.8, 0.4)]]
    case .left: [[(0.4, -0.9), (-0.5, 0), (0.4, 0.9)]]
    case .right: [[(-0.4, -0.9), (0.5, 0), (-0.4, 0.9)]]
    case .first: [[(0.8, -0.9), (-0.1, 0), (0.8, 0.9)], [(-0.8, -0.9), (-0.8, 0.9)]]
    case .last: [[(-0.8, -0.9), (0.1, 0), (-0.8, 0.9)], [(0.8, -0.9), (0.8, 0.9)]]
    case .play: [[(-0.6, -0.9), (0.9, 0), (-0.6, 0.9), (-0.6, -0.9)]]
    case .pause: [[(-0.5, -0.9), (-0.5, 0.9)], [(0.5, -0.9), (0.5, 0.9)]]
    case .plus: [[(-0.9, 0), (0.9, 0)], [(0, -0.9), (0, 0.9)]]
    case .clock: [[(0, -0.55), (0, 0), (0.45, 0.25)]]
    }
  }
}

extension Canvas {
  package func icon(_ icon: Icon, at center: CGPoint, radius: CGFloat = 5, _ color: Color) {
    if icon == .clock { stroke(.circle(center, radius: radius), color, width: 1.3) }
    for line in icon.strokes {
      let points = line.map { center + CGPoint(x: $0.0, y: $0.1) * radius }
      if icon == .play { fill(.polygon(points), color) }
      stroke(.line(points), color, width: icon == .clock ? 1.3 : 1.7)
    }
  }
}
