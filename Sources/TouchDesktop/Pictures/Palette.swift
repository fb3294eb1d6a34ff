/// The at most 255 colours of one frame of a GIF. The commonest are kept exactly, so that flat areas never flicker.
struct Palette {
  /// The index that lets the frame before show through.
  static let transparent: UInt8 = 255

  private(set) var colors: [UInt32] = []
  private var indices: [UInt32: UInt8] = [:]

  init(counts: [UInt32: Int]) {
    let byUse = counts.sorted { ($0.value, $0.key) > ($1.value, $1.key) }.map(\.key)
    colors = Array(byUse.prefix(64))
    // The rest of the places go to colours that are unlike those already in, which is what edges need.
    for leastDistance in [1200, 300, 60, 0] {
      for color in byUse.dropFirst(64) where colors.count < Int(Self.transparent) {
        if nearest(to: color).distance > leastDistance { colors.append(color) }
      }
    }
    for color in byUse { indices[color] = UInt8(nearest(to: color).index) }
  }

  subscript(color: UInt32) -> UInt8 { indices[color] ?? 0 }

  private func nearest(to color: UInt32) -> (index: Int, distance: Int) {
    var best = (index: 0, distance: Int.max)
    for (index, other) in colors.enumerated() {
      let red = Int(color >> 16 & 0xFF) - Int(other >> 16 & 0xFF)
      let green = Int(color >> 8 & 0xFF) - Int(other >> 8 & 0xFF)
      let blue = Int(color & 0xFF) - Int(other & 0xFF)
      let distance = red * red + green * green + blue * blue
      if distance < best.distance { best = (index, distance) }
    }
    return best
  }
}
