import CCairo
import TouchGraphics

/// A line of text laid out by Pango, for what SDL2_ttf cannot do alone: emoji, joined scripts and right-to-left order.
@MainActor final class ShapedLine {
  private static let screenContext = makeContext(isExact: false)
  private static let exactContext = makeContext(isExact: true)

  private static func makeContext(isExact: Bool) -> OpaquePointer? {
    let context = pango_font_map_create_context(pango_cairo_font_map_get_default())
    pango_context_set_language(context, pango_language_from_string("zh-cn"))
    guard isExact else { return context }
    let options = cairo_font_options_create()
    defer { cairo_font_options_destroy(options) }
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    pango_cairo_context_set_font_options(context, options)
    pango_context_set_round_glyph_positions(context, 0)
    return context
  }

  private nonisolated(unsafe) let layout: OpaquePointer?

  /// - Parameter isExact: Does not move letters to whole pixels, which a PDF has none of.
  init(_ text: String, face: Font.Face, pixelSize: Double, isExact: Bool = false) {
    layout = pango_layout_new(isExact ? Self.exactContext : Self.screenContext)
    let style = face == .bold ? "Semi-Bold" : face == .medium ? "Medium" : ""
    let font = pango_font_description_from_string("\(face.family),\(FontLibrary.chineseFamily), \(style)")
    defer { pango_font_description_free(font) }
    pango_font_description_set_absolute_size(font, pixelSize * Double(PANGO_SCALE))
    pango_layout_set_font_description(layout, font)
    pango_layout_set_single_paragraph_mode(layout, 1)
    pango_layout_set_text(layout, text, -1)
    guard face == .mono else { return }
    // Code must read as it is typed, with no signs joined.
    let attributes = pango_attr_list_new()
    defer { pango_attr_list_unref(attributes) }
    pango_attr_list_insert(attributes, pango_attr_font_features_new("calt=0"))
    pango_layout_set_attributes(layout, attributes)
  }

  deinit {
    g_object_unref(UnsafeMutableRawPointer(layout))
  }

  /// In pixels.
  var width: CGFloat {
    var width: Int32 = 0
    pango_layout_get_size(layout, &width, nil)
    return CGFloat(width) / CGFloat(PANGO_SCALE)
  }

  /// Whether some font has every character.
  var isComplete: Bool { pango_layout_get_unknown_glyphs_count(layout) == 0 }

  /// With the left end of its baseline at the origin.
  func draw(on context: OpaquePointer) {
    cairo_move_to(context, 0, 0)
    pango_cairo_show_layout_line(context, pango_layout_get_line_readonly(layout, 0))
  }
}
