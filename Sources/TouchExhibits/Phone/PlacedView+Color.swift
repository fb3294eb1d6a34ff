import TouchKit
import TouchTrace

extension PlacedView {
  private static let pastels = [0xD6E6FF, 0xD3F0DC, 0xFFE3C2, 0xE6DCFB, 0xFFD9DF, 0xCDEFF2, 0xF6EFBE].map { Color($0) }

  /// Its background on the phone.
  /// - Parameter backdrop: What lies behind it, from which a colour that is picked for it must differ.
  func fill(over backdrop: Color) -> Color {
    let automatic = view.wantsAutomaticColor ? automaticColor(over: backdrop) : .clear
    guard let color = paint.color else { return automatic }
    // While it fades in from having no colour, the one that was picked for it shows through.
    return color != view.backgroundColor && automatic.alpha == 1 ? color.over(automatic) : color
  }

  private func automaticColor(over backdrop: Color) -> Color {
    if view.id == .window || view.id == .root || (depth == 1 && view.controller != nil && view.content == .plain) {
      return Color.paper
    }
    let pastel = Self.pastel(for: view.id, depth: depth, over: backdrop)
    return switch view.content {
    case .label, .stack: .clear
    case .control: view.look?.background ?? .clear
    case .scroll, .cell(_, _, _, true): .white
    case .plain where depth == 0: pastel.opacity(0.85)
    case .plain, .image, .cell: pastel
    }
  }

  /// By the id and not the order, so that a view keeps its colour when others come and go.
  private static func pastel(for id: ObjectID, depth: Int, over backdrop: Color) -> Color {
    let seed = id.name.utf8.reduce(depth * 3) { ($0 &* 31 &+ Int($1)) % 1009 }
    guard let taken = pastels.firstIndex(of: backdrop) else { return pastels[seed % pastels.count] }
    let choice = seed % (pastels.count - 1)
    return pastels[choice < taken ? choice : choice + 1]
  }
}
