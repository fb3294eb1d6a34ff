import Foundation
import TouchGraphics
import TouchTrace

/// A part of the window that answers the pointer.
struct Hotspot {
  enum Kind {
    case button(Command)
    case field(FieldID, text: String, textOrigin: CGFloat)
    case list(ListID, overflow: CGFloat)
    case scrollBar(ListID, overflow: CGFloat, track: CGRect)
    case scrubber(Scrubber)
    case stage(StageGeometry)
    /// Keeps clicks from what lies under a menu or dialog.
    case shield(Command?)
  }

  let frame: CGRect
  let kind: Kind
  /// What it says, by which tests find it.
  let label: String

  var takesFocus: Bool {
    switch kind {
    case .button, .field: true
    default: false
    }
  }
}

/// Collects the drawing and the hotspots of one frame.
@MainActor final class Canvas {
  let theme: Theme
  let language: Language
  let measurer: any TextMeasuring
  let interaction: Interaction
  private(set) var regions: [DrawList.Region] = []
  private(set) var hotspots: [Hotspot] = []
  /// Where each list was drawn as scrolled to.
  var scrollOffsets: [ListID: CGFloat] = [:]
  /// Smaller text is drawn at this size.
  var leastFontSize: CGFloat = 0
  @exclusivity(unchecked) private var operations: [DrawOperation] = []
  private var hotspotClip: CGRect?

  init(theme: Theme, language: Language, measurer: any TextMeasuring, interaction: Interaction) {
    self.theme = theme
    self.language = language
    self.measurer = measurer
    self.interaction = interaction
  }

  func say(_ en: String, _ zh: String) -> String { language == .zh ? zh : en }

  func region(_ name: String, _ frame: CGRect, draw: () -> Void) {
    operations = []
    draw()
    regions.append(DrawList.Region(name: name, frame: frame, operations: operations))
  }

  /// A region with a rounded background, whose drawing is given the area inside the padding.
  func panel(_ name: String, _ frame: CGRect, draw: (CGRect) -> Void) {
    region(name, frame) {
      fill(.rect(frame, radius: 12), theme.panel)
      draw(frame.inset(14, 10))
    }
  }

  func add(_ operation: DrawOperation) { operations.append(operation) }

  func fill(_ shape: Shape, _ color: Color) {
    if color.alpha > 0 { operations.append(.fill(shape, color)) }
  }

  func stroke(_ shape: Shape, _ color: Color, width: CGFloat = 1, dash: [CGFloat] = []) {
    operations.append(.stroke(shape, color, width: width, dash: dash))
  }

  func group(_ transform: CGAffineTransform = .identity, clip: Shape? = nil, alpha: CGFloat = 1, draw: () -> Void) {
    operations.append(.push(transform, clip: clip, alpha: alpha))
    draw()
    operations.append(.pop)
  }

  /// Clips both the drawing and the hotspots.
  func clipped(to frame: CGRect, draw: () -> Void) {
    let outer = hotspotClip
    hotspotClip = outer?.intersection(frame) ?? frame
    group(clip: .rect(frame), draw: draw)
    hotspotClip = outer
  }

  func hotspot(_ frame: CGRect, _ kind: Hotspot.Kind, label: String = "") {
    let visible = hotspotClip?.intersection(frame) ?? frame
    guard !visible.isEmpty else { return }
    if interaction.focus == hotspots.count { stroke(.rect(frame.inset(1, 1), radius: 7), theme.text, width: 2) }
    hotspots.append(Hotspot(frame: visible, kind: kind, label: label))
  }

  func isHovered(_ frame: CGRect) -> Bool { interaction.hovered?.intersects(frame.inset(1, 1)) ?? false }
}
