import CCairo
import TouchGraphics

/// A line of text laid out by Pango, for what SDL2_ttf cannot do alone: emoji, joined scripts and right-to-left order.
@MainActor final class ShapedLine {
  private static let context = {
    let context = pango_font_map_create_context(pango_cairo_font_map_get_default())
    pango_context_set_language(context, pango_language_from_string("zh-cn"))
    return context
  }()

  private nonisolated(unsafe) let layout: OpaquePointer?

  init(_ text: String, face: Font.Face, pixelSize: Double) {
    layout = pango_layout_new(Self.context)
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
  var width: Int {
    var width: Int32 = 0
    pango_layout_get_pixel_size(layout, &width, nil)
    return Int(width)
  }

  /// Whether some font has every character.
  var isComplete: Bool { pango_layout_get_unknown_glyphs_count(layout) == 0 }

  /// With the left end of its baseline at the origin.
  func draw(on context: OpaquePointer) {
    cairo_move_to(context, 0, 0)
    pango_cairo_show_layout_line(context, pango_layout_get_line_readonly(layout, 0))
  }
}
