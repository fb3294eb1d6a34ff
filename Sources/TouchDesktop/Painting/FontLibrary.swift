import CCairo
import CSDL
import Foundation
import TouchGraphics

/// Finds the Latin and Chinese fonts with fontconfig, and opens them with SDL2_ttf.
@MainActor final class FontLibrary {
  private struct File: Hashable {
    let path: String
    let index: Int
  }

  private struct Sized: Hashable {
    let file: File
    let halfPixels: Int
  }

  private static let mostOpenFonts = 96

  static let chineseFamily = "WenQuanYi Micro Hei"
  static let shared = FontLibrary()

  private var faces: [Font.Face: File?] = [:]
  private lazy var chineseFile = Self.match("\(Self.chineseFamily):lang=zh-cn")
  private var open: [Sized: OpaquePointer?] = [:]

  private init() {
    TTF_Init()
  }

  var hasFonts: Bool { file(for: .regular) != nil }

  /// Splits text into runs that one font can draw. The fonts stay valid until the next call.
  func runs(of text: String, face: Font.Face, halfPixels: Int) -> [(text: String, font: OpaquePointer)] {
    if open.count > Self.mostOpenFonts {
      for font in open.values { TTF_CloseFont(font) }
      open = [:]
    }
    guard let primary = file(for: face).flatMap({ font($0, halfPixels) }) else { return [] }
    guard face == .mono || !text.utf8.allSatisfy({ $0 < 0x80 }) else { return [(text, primary)] }
    var runs: [(text: String, font: OpaquePointer)] = []
    for scalar in text.unicodeScalars {
      let font =
        TTF_GlyphIsProvided32(primary, scalar.value) != 0
        ? primary : chineseFile.flatMap { self.font($0, halfPixels) } ?? primary
      // Code must read as it is typed, so signs that a font might join, such as != or ===, are set apart.
      let wouldJoin =
        face == .mono
        && [runs.last?.text.last, Character(scalar)].allSatisfy { $0?.isPunctuation == true || $0?.isSymbol == true }
      if runs.last?.font == font, !wouldJoin {
        runs[runs.count - 1].text.unicodeScalars.append(scalar)
      } else {
        runs.append((String(scalar), font))
      }
    }
    return runs
  }

  /// Whether the two fonts have all of the text, and its characters can simply be set one after another.
  func canSet(_ text: String, face: Font.Face) -> Bool {
    text.unicodeScalars.allSatisfy { scalar in
      guard !scalar.isASCII else { return true }
      let properties = scalar.properties
      // From Hebrew to the end of the Indic scripts, and Arabic's ready-made forms, letters join or change places.
      let needsShaping =
        properties.isEmojiPresentation || properties.isGraphemeExtend || properties.isJoinControl
        || [0x590...0x1CFF, 0xFB1D...0xFDFF, 0xFE70...0xFEFE].contains { $0.contains(scalar.value) }
      return !needsShaping
        && [file(for: face), chineseFile].contains {
          $0.flatMap { font($0, 28) }.map { TTF_GlyphIsProvided32($0, scalar.value) != 0 } ?? false
        }
    }
  }

  private func file(for face: Font.Face) -> File? {
    if let known = faces[face] { return known }
    let pattern = face.family + (face == .bold ? ":semibold" : face == .medium ? ":medium" : ":regular")
    let found = Self.match(pattern.replacing("-", with: "\\-"))
    faces[face] = .some(found)
    return found
  }

  private func font(_ file: File, _ halfPixels: Int) -> OpaquePointer? {
    let key = Sized(file: file, halfPixels: halfPixels)
    if let known = open[key] { return known }
    // Sizes are whole points, so half a pixel to the point is what allows 12.5 px.
    let font = TTF_OpenFontIndexDPI(file.path, Int32(halfPixels), file.index, 36, 36)
    if let font { TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL) }
    open[key] = .some(font)
    return font
  }

  private static func match(_ description: String) -> File? {
    guard let pattern = FcNameParse(description) else { return nil }
    defer { FcPatternDestroy(pattern) }
    FcConfigSubstitute(nil, pattern, FcMatchPattern)
    FcDefaultSubstitute(pattern)
    var result = FcResultNoMatch
    guard let match = FcFontMatch(nil, pattern, &result) else { return nil }
    defer { FcPatternDestroy(match) }
    var path: UnsafeMutablePointer<FcChar8>?
    var index: Int32 = 0
    FcPatternGetString(match, FC_FILE, 0, &path)
    FcPatternGetInteger(match, FC_INDEX, 0, &index)
    return path.map { File(path: String(cString: $0), index: Int(index)) }
  }
}

extension Font.Face {
  /// The family that is wanted, and what will do in its place.
  var family: String { self == .mono ? "JetBrains Mono,monospace" : "Inter,sans-serif" }
}
