import Foundation
import TouchCanvas
import TouchGraphics

@testable import TouchWorkbench

@MainActor extension DrawList {
  /// Text that overlaps, leaves its box, or has no glyph. The scene's own text may overlap itself, but nothing else.
  var faults: [String] { faults(by: Driver.typesetter) }

  func faults(by measurer: any TextMeasuring) -> [String] {
    let window = CGRect(origin: .zero, size: CGSize(width: size.width / scale, height: size.height / scale))
    var faults: [String] = []
    var placed: [(text: String, ink: CGRect)] = []
    for region in regions {
      // A menu or dialog is meant to lie over the rest.
      if region.name == "popup" { placed = [] }
      for (run, ink, zoom) in region.visibleText(by: measurer) {
        defer { placed.append((run.text, ink)) }
        guard region.name != "stage" else { continue }
        let isInside = { (outer: CGRect) in ink.corners.allSatisfy { outer.overshoot(of: $0) <= 0.6 } }
        if ink.width > run.box.width * zoom + 1.2 || !isInside(region.frame) || !isInside(window) {
          faults.append("\(run.text) leaves its box")
        }
        faults += placed.filter { $0.ink.intersects(ink.inset(0.5, 0.5)) }.map { "\(run.text) overlaps \($0.text)" }
        faults += run.text.unicodeScalars.filter { !$0.isASCII && !Driver.typesetter.canDraw($0) }.map {
          "no glyph for \($0)"
        }
      }
    }
    return faults
  }

  /// Text of some regions that ends in an ellipsis.
  func cutText(in names: Set<String>? = nil) -> [String] {
    let whole = ["What if…", "假如……", "touches…", "motion…", "presses…"]
    return regions.filter { names?.contains($0.name) ?? true }.flatMap { $0.visibleText(by: Driver.typesetter) }
      .map(\.run.text).filter { $0.hasSuffix("…") && !whole.contains(where: $0.hasSuffix) }.map { "\($0) is cut short" }
  }

  /// Text that a class could not read, the phone's included.
  var smallText: [String] {
    regions.flatMap { $0.visibleText(by: Driver.typesetter) }.filter { $0.run.font.size * $0.scale * scale < 17.99 }
      .map { "\($0.run.text) is too small" }
  }

  /// A region's text, joined.
  func words(in name: String) -> String {
    regions.filter { $0.name == name }.flatMap { $0.visibleText(by: Driver.typesetter) }.map(\.run.text).joined(
      separator: " ")
  }
}
