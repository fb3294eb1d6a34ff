import Foundation

package struct Font: Hashable, Sendable {
  package enum Face: CaseIterable, Sendable { case regular, medium, bold, mono }

  package var face: Face
  package var size: CGFloat

  package init(_ face: Face, _ size: CGFloat) {
    self.face = face
    self.size = size
  }

  package var lineHeight: CGFloat { (size * 1.4).rounded() }

  package static let body = Font(.regular, 14)
  package static let label = Font(.medium, 13)
  package static let small = Font(.regular, 12)
  package static let tag = Font(.bold, 11.5)
  package static let heading = Font(.bold, 14)
  package static let code = Font(.mono, 12.5)
  package static let smallCode = Font(.mono, 11.5)
}
