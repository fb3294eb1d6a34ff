/// The sizes above which input is refused. Each is far above real use.
package enum Limits {
  package static let fileBytes = 64 << 20
  package static let views = 200_000
  package static let values = 8_000_000
  package static let animations = 10_000
  package static let recognizers = 1000
  package static let levels = 1000
  package static let fingers = 10
  package static let rows = 1_000_000
  package static let visibleCells = 10_000
  package static let events = 1_000_000
  package static let seconds = 86_400.0
  /// No coordinate or other number is larger.
  package static let magnitude = 1e9
}
