import Foundation
import TouchGraphics
import TouchTrace

/// Collects the drawing and the hotspots of one frame.
@MainActor package final class Canvas {
  package let theme: Theme
  package let language: Language
  package let widgets: Widgets
  /// In its own units.
  package let window: CGRect
  package private(set) var regions: [DrawList.Region] = []
  package private(set) var hotspots: [Hotspot] = []

  /// Smaller text is drawn at this size.
  package var leastFontSize: CGFloat = 0
  /// What is drawn now is this many times larger in the window.
  package private(set) var zoom: CGFloat = 1
  private var operations: [DrawOperation] = []
  private var hotspotClip: CGRect?

  package init(theme: Theme, language: Language, widgets: Widgets, window: CGRect) {
    self.theme = theme
    self.language = language
    self.widgets = widgets
    self.window = window
    widgets.glides.startFrame()
  }

  package var measurer: any TextMeasuring { widgets.measurer }

  package func say(_ en: String, _ zh: String) -> String { language == .zh ? zh : en }

  package func region(_ name: String, _ frame: CGRect, draw: () -> Void) {
    operations = []
    draw()
    regions.append(DrawList.Region(name: name, frame: frame, operations: operations))
  }

  /// A region with a rounded background, whose drawing is given the area inside the padding.
  package func panel(_ name: String, _ frame: CGRect, draw: (CGRect) -> Void) {
    region(name, frame) {
      fill(.rect(frame, radius: 12), theme.panel)
      draw(frame.inset(14, 10))
    }
  }

  package func add(_ operation: DrawOperation) { operations.append(operation) }

  package func fill(_ shape: Shape, _ color: Color) {
    if color.alpha > 0 { operations.append(.fill(shape, color)) }
  }

  package func stroke(_ shape: Shape, _ color: Color, width: CGFloat = 1, dash: [CGFloat] = []) {
    operations.append(.stroke(shape, color, width: width, dash: dash))
  }

  package func group(
    _ transform: CGAffineTransform = .identity, clip: Shape? = nil, alpha: CGFloat = 1, draw: () -> Void
  ) {
    operations.append(.push(transform, clip: clip, alpha: alpha))
    draw()
    operations.append(.pop)
  }

  /// Draws larger or smaller, in units in which the area is the one that `draw` is given. No text is then held to
  /// `leastFontSize`, so the caller chooses a factor that keeps it legible.
  package func zoomed(_ area: CGRect, by factor: CGFloat, draw: (CGRect) -> Void) {
    let outer = (zoom, leastFontSize)
    (zoom, leastFontSize) = (zoom * factor, 0)
    group(CGAffineTransform(scaleX: factor, y: factor)) { draw(area.scaled(by: 1 / factor)) }
    (zoom, leastFontSize) = outer
  }

  /// Clips both the drawing and the hotspots.
  package func clipped(to frame: CGRect, draw: () -> Void) {
    let outer = hotspotClip
    hotspotClip = outer?.intersection(frame.scaled(by: zoom)) ?? frame.scaled(by: zoom)
    group(clip: .rect(frame), draw: draw)
    hotspotClip = outer
  }

  package func hotspot(_ frame: CGRect, _ kind: Hotspot.Kind, label: String = "") {
    let visible = hotspotClip?.intersection(frame.scaled(by: zoom)) ?? frame.scaled(by: zoom)
    var kind = kind
    if case .track(let follow) = kind, zoom != 1 { kind = .track { [zoom] in follow($0 * (1 / zoom)) } }
    guard !visible.isEmpty else { return }
    if widgets.focus == hotspots.count { stroke(.rect(frame.inset(1, 1), radius: 7), theme.text, width: 2) }
    hotspots.append(Hotspot(frame: visible, kind: kind, label: label))
  }

  package func isHovered(_ frame: CGRect) -> Bool {
    widgets.hovered?.intersects(frame.inset(1, 1).scaled(by: zoom)) ?? false
  }

  /// Ends the frame: its hotspots take the input from now on.
  package func finish(size: CGSize, scale: CGFloat) -> DrawList {
    drawPopup()
    widgets.hotspots = hotspots
    return DrawList(size: size, scale: scale, background: theme.background, regions: regions)
  }
}
