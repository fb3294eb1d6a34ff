import TouchCanvas

/// The kinds of file that a still picture can be.
package enum PictureFormat: String, CaseIterable, Sendable {
  case png, svg, pdf

  @MainActor package func bytes(of list: DrawList, with typesetter: Typesetter) -> [UInt8] {
    switch self {
    case .svg: return Array(SVGWriter(list, measurer: typesetter).text.utf8)
    case .pdf:
      let writer = PDFWriter(typesetter: typesetter)
      writer.add(list)
      return writer.finish()
    case .png:
      let bitmap = Bitmap(size: list.size)
      bitmap.paint(list, with: typesetter)
      return bitmap.png
    }
  }
}
