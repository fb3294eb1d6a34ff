import Foundation
import TouchCanvas
import TouchClassroom
import TouchDiagnosis
import TouchExhibits
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Takes pictures of one exhibit of a finished run, with no display.
@MainActor package struct ExhibitCamera {
  private static let mostStops = 60
  /// In hundredths of a second: long enough to read a line.
  private static let pause = 130

  private let kind: Beat.Exhibit
  private let player: Player
  private let exhibits: Exhibits
  private let size: CGSize
  private let theme: Theme
  private let language: Language
  private let typesetter: Typesetter
  private let widgets: Widgets

  package init(
    _ kind: Beat.Exhibit, of player: Player, sweep: Sweep? = nil, unfolds: Bool = false, size: CGSize,
    theme: Theme.Name, language: Language,
    typesetter: Typesetter
  ) {
    (self.kind, self.player, self.size, self.theme, self.language) = (kind, player, size, .named(theme), language)
    self.typesetter = typesetter
    exhibits = Exhibits(Session(player.scene))
    exhibits.session.unfoldsSystemViews = unfolds
    exhibits.sweep = sweep.map { ($0, nil) }
    widgets = Widgets(measurer: typesetter)
    typesetter.scale = ExhibitPage.scale(for: size)
  }

  /// - Parameter count: How many calls have been made. Once all have, all have returned too.
  package func picture(afterCalls count: Int) -> DrawList {
    go(toCall: count - 1)
    return frame(isOneOfMany: false)
  }

  /// Stops at each call that changes the exhibit, and glides from one to the next.
  package func gif(throughCalls count: Int, progress: (Double) -> Void) -> [UInt8] {
    let stops = Stops(in: player.calls, 0..<max(count - 1, 0), for: kind, most: Self.mostStops).calls + [count - 1]
    let (bitmap, writer) = (Bitmap(size: size), GIFWriter(width: Int(size.width), height: Int(size.height)))
    let interval = Ticks(seconds: 1 / Double(Camera.framesPerSecond))
    var now = Ticks.zero
    for (place, stop) in stops.enumerated() {
      go(toCall: stop)
      repeat {
        now += interval
        widgets.glides.now = now
        bitmap.paint(frame(isOneOfMany: true), with: typesetter)
        let rest = place + 1 == stops.count ? 3 * Self.pause : Self.pause
        // The first frame is what a viewer that does not play GIFs shows, so it must be whole.
        if place > 0 || !widgets.glides.isMoving {
          writer.add(bitmap, centiseconds: widgets.glides.isMoving ? 100 / Camera.framesPerSecond : rest)
        }
      } while widgets.glides.isMoving
      progress(Double(place + 1) / Double(stops.count))
    }
    return writer.finish()
  }

  private func go(toCall index: Int) {
    exhibits.session.show(player, at: kind == .sweep ? exhibits.sweep?.sweep.span.lowerBound ?? .zero : player.now)
    if index + 1 < player.calls.count { exhibits.session.seek(toCall: index) }
  }

  private func frame(isOneOfMany: Bool) -> DrawList {
    let scale = ExhibitPage.scale(for: size)
    let window = CGRect(x: 0, y: 0, width: size.width / scale, height: size.height / scale)
    let canvas = Canvas(theme: theme, language: language, widgets: widgets, window: window)
    ExhibitPage(kind, of: exhibits).show(on: canvas, isOneOfMany: isOneOfMany)
    return canvas.finish(size: size, scale: scale)
  }
}
