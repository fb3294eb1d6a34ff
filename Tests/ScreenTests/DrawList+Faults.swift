import Foundation
import TouchCanvas
import TouchGraphics

@testable import TouchWorkbench

@MainActor extension DrawList {
  /// Text that overlaps, leaves its box, or has no glyph.
  var faults: [String] {
    let window = CGRect(
      origin: .zero,
      size: CGSize(width: size.width / scale, height: size.height / scale))
    var faults: [String] = []
    var placed: [(text: String, ink: CGRect)] = []
    for region in regions {
      // A menu or dialog is meant to lie over the rest.
      if region.name == "popup" { placed = [] }
      for (run, ink) in visibleText(of: region) {
        let isInside = { (outer: CGRect) in ink.corners.allSatisfy { outer.overshoot(of: $0) <= 0.6 } }
        if !isInside(run.box) || !isInside(region.frame) || !isInside(window) {
          faults.append("\(run.text) leaves its box")
        }
        faults += placed.filter { $0.ink.intersects(ink.inset(0.5, 0.5)) }.map { "\(run.text) overlaps \($0.text)" }
        faults += run.text.unicodeScalars.filter { !$0.isASCII && !Driver.typesetter.canDraw($0) }.map {
          "no glyph for \($0)"
        }
        placed.append((run.text, ink))
      }
    }
    return faults
  }

  /// The workbench's own text. What is drawn under a transform is the scene's.
  private func visibleText(of region: DrawList.Region) -> [(TextRun, CGRect)] {
    var clips: [CGRect?] = [CGRect(x: -1e6, y: -1e6, width: 2e6, height: 2e6)]
    return region.operations.compactMap { operation in
      let clip = clips[clips.count - 1]
      switch operation {
      case .push(let transform, .rect(let rect, _), _) where transform.isIdentity:
        clips.append(clip?.intersection(rect))
      case .push: clips.append(nil)
      case .pop: clips.removeLast()
      case .text(let run):
        let width = Driver.typesetter.width(of: run.text, in: run.font)
        let ink = CGRect(
          x: run.box.minX + (run.box.width - width) * run.alignment.rawValue, y: run.box.midY - run.font.size / 2,
          width: width, height: run.font.size)
        return clip.flatMap { $0.intersects(ink) ? (run, $0.intersection(ink)) : nil }
      default: break
      }
      return nil
    }
  }
}
