import Foundation
import TouchExhibits
import TouchPlayback
import TouchTrace
import TouchWorkbench

/// Takes pictures of the workbench showing a finished run, with no display.
@MainActor package struct Camera {
  package static let framesPerSecond = 25

  private let screens: Screens
  private let player: Player
  private let typesetter = Typesetter()
  private let bitmap: Bitmap

  package init(_ player: Player, settings: Settings, language: Language, showsControls: Bool) {
    self.player = player
    screens = Screens(
      Document(player.scene), preferences: Preferences(settings, language: language), measurer: typesetter)
    screens.preferences.showsControls = showsControls
    typesetter.scale = screens.scale
    bitmap = Bitmap(size: settings.windowSize)
  }

  package func picture(at time: Ticks, as format: PictureFormat) -> [UInt8] {
    screens.session.show(player, at: time)
    typesetter.isForPDF = format == .pdf
    return format.bytes(of: screens.frame(), with: typesetter)
  }

  /// The last frame stays for a while, so that its verdict can be read before the loop starts again.
  package func gif(over span: ClosedRange<Ticks>, progress: (Double) -> Void) -> [UInt8] {
    let writer = GIFWriter(width: bitmap.width, height: bitmap.height)
    let last = Int(((span.upperBound - span.lowerBound).seconds * Double(Self.framesPerSecond)).rounded(.up))
    for frame in 0...last {
      expose(at: min(span.lowerBound + Ticks(seconds: Double(frame) / Double(Self.framesPerSecond)), span.upperBound))
      writer.add(bitmap, centiseconds: frame == last ? 150 : 100 / Self.framesPerSecond)
      progress(Double(frame) / Double(last + 1))
    }
    return writer.finish()
  }

  private func expose(at time: Ticks) {
    screens.session.show(player, at: time)
    bitmap.paint(screens.frame(), with: typesetter)
  }
}
