import Foundation
import TouchKit

extension ClassDescriptor {
  package static let pageControl = ClassDescriptor(
    UIPageControl.self, parent: .control, size: CGSize(width: 200, height: 28),
    example: [("numberOfPages", .number(4))],
    make: { UIPageControl() },
    keys: [
      .integer("numberOfPages", \.numberOfPages, in: 0...1000).attribute("numberOfPages"),
      .integer("currentPage", \.currentPage, in: 0...999).attribute("currentPage"),
    ],
    look: { control in
      Look { [count = control.numberOfPages.clamped(0, 1000), current = control.currentPage] pen in
        let pitch = min(18, pen.bounds.width / CGFloat(max(count, 1)))
        for page in 0..<count {
          let center = CGPoint(
            x: pen.bounds.midX + (CGFloat(page) - CGFloat(count - 1) / 2) * pitch, y: pen.bounds.midY)
          pen.fill(
            .circle(center, radius: min(4, pitch / 3)), pen.surface.readableText.opacity(page == current ? 1 : 0.3))
        }
      }
    })
}
