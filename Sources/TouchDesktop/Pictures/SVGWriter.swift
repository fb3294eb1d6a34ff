import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Writes a draw list as SVG. Cairo's own SVG turns text into outlines, which nobody could then edit or search.
@MainActor struct SVGWriter {
  private var lines: [String] = []
  private var clipCount = 0
  private let measurer: any TextMeasuring

  init(_ list: DrawList, measurer: any TextMeasuring) {
    self.measurer = measurer
    let (width, height) = (number(list.size.width), number(list.size.height))
    lines = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#,
      #"<svg xmlns="http://www.w3.org/2000/svg" width="\#(width)" height="\#(height)" viewBox="0 0 \#(width) \#(height)" "#
        + #"stroke-linecap="round" stroke-linejoin="round" xml:space="preserve">"#,
    ]
    add(.fill(.rect(CGRect(origin: .zero, size: list.size)), list.background))
    for region in list.regions where !region.operations.isEmpty {
      add(.push(CGAffineTransform(scaleX: list.scale, y: list.scale), clip: .rect(region.frame), alpha: 1))
      for operation in region.operations + [.pop] { add(operation) }
    }
  }

  var text: String { (lines + ["</svg>", ""]).joined(separator: "\n") }

  private mutating func add(_ operation: DrawOperation) {
    switch operation {
    case .fill(let shape, let color): lines.append("<\(element(shape)) \(paint("fill", color))/>")
    case .stroke(let shape, let color, let width, let dash):
      let pattern = dash.isEmpty ? "" : #" stroke-dasharray="\#(dash.map(number).joined(separator: " "))""#
      lines.append(
        #"<\#(element(shape)) fill="none" \#(paint("stroke", color)) stroke-width="\#(number(width))"\#(pattern)/>"#)
    case .line(let shape, let color, let style):
      let pattern = style.dash.isEmpty ? "none" : style.dash.map(number).joined(separator: " ")
      lines.append(
        #"<\#(element(shape)) fill="none" \#(paint("stroke", color)) stroke-width="\#(number(style.width))" "#
          + #"stroke-linecap="\#(style.cap)" stroke-linejoin="\#(style.join)" stroke-dasharray="\#(pattern)" stroke-dashoffset="\#(number(style.phase))"/>"#
      )
    case .gradient(let gradient): add(gradient)
    case .image(let file, let rect, let tint): add(file, in: rect, tint: tint)
    case .mosaic(let mosaic): add(mosaic)
    case .text(let run): add(run)
    case .push(let transform, let clip, let alpha):
      let matrix = [transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty].map {
        Double($0).trimmed(5)
      }
      var attributes = transform == .identity ? "" : #" transform="matrix(\#(matrix.joined(separator: " ")))""#
      if let clip {
        clipCount += 1
        lines.append(#"<clipPath id="clip\#(clipCount)"><\#(element(clip))/></clipPath>"#)
        attributes += #" clip-path="url(#clip\#(clipCount))""#
      }
      lines.append("<g\(attributes)\(alpha < 1 ? #" opacity="\#(number(alpha))""# : "")>")
    case .pop: lines.append("</g>")
    }
  }

  /// It is given its measured length, so that it keeps to its place where the reader has other fonts.
  private mutating func add(_ run: TextRun) {
    let (font, width) = (run.font, measurer.width(of: run.text, in: run.font))
    let x = run.box.minX + (run.box.width - width) * run.alignment.rawValue
    let families =
      "'\(font.face.family)', '\(FontLibrary.chineseFamily)', \(font.face == .mono ? "monospace" : "sans-serif")"
    let weight = font.face == .bold ? 600 : font.face == .medium ? 500 : 400
    lines.append(
      #"<text x="\#(number(x))" y="\#(number(run.box.midY + font.size * Painter.halfCapHeight))" font-family="\#(families)" "#
        + #"font-size="\#(number(font.size))" font-weight="\#(weight)" textLength="\#(number(width))" "#
        + #"lengthAdjust="spacingAndGlyphs" \#(paint("fill", run.color))>\#(run.text.asXMLText)</text>"#)
  }

  private mutating func add(_ gradient: Gradient) {
    clipCount += 1
    let (start, end) = (gradient.start, gradient.end)
    let kind = gradient.radii == nil ? "linearGradient" : "radialGradient"
    let place =
      gradient.radii.map {
        #"fx="\#(number(start.x))" fy="\#(number(start.y))" fr="\#(number($0[0]))" cx="\#(number(end.x))" cy="\#(number(end.y))" r="\#(number($0[1]))""#
      }
      ?? #"x1="\#(number(start.x))" y1="\#(number(start.y))" x2="\#(number(end.x))" y2="\#(number(end.y))""#
    let stops = gradient.stops.map {
      #"<stop offset="\#(number($0.place))" \#(paint("stop", $0.color).replacing("stop=", with: "stop-color="))/>"#
    }
    lines.append(
      #"<\#(kind) id="clip\#(clipCount)" gradientUnits="userSpaceOnUse" \#(place)>\#(stops.joined())</\#(kind)>"#)
    lines.append(#"<\#(element(.rect(gradient.area))) fill="url(#clip\#(clipCount))"/>"#)
  }

  private mutating func add(_ file: ImageFile, in rect: CGRect, tint: Color?) {
    let image =
      #"<image x="\#(number(rect.minX))" y="\#(number(rect.minY))" width="\#(number(rect.width))" height="\#(number(rect.height))" "#
      + #"preserveAspectRatio="none" href="data:image/png;base64,\#(Data(file.bytes).base64EncodedString())"/>"#
    guard let tint else { return lines.append(image) }
    clipCount += 1
    lines.append(#"<mask id="clip\#(clipCount)" style="mask-type:alpha">\#(image)</mask>"#)
    lines.append(#"<\#(element(.rect(rect))) \#(paint("fill", tint)) mask="url(#clip\#(clipCount))"/>"#)
  }

  /// Each run of like cells is one rectangle, in its tint.
  private mutating func add(_ mosaic: Mosaic) {
    var start = 0
    for end in mosaic.cells.indices.map({ $0 + 1 })
    where end % mosaic.columns == 0 || mosaic.cells[end] != mosaic.cells[start] {
      defer { start = end }
      guard mosaic.cells[start] >= 0 else { continue }
      let cells = CGRect(x: start % mosaic.columns, y: start / mosaic.columns, width: end - start, height: 1)
      let frame = cells.scaled(by: mosaic.cellSize).offsetBy(dx: mosaic.origin.x, dy: mosaic.origin.y)
      add(.fill(.rect(frame), mosaic.inks[Int(mosaic.cells[start])].tint))
    }
  }

  private func element(_ shape: Shape) -> String {
    let pair = { (point: CGPoint) in "\(number(point.x)),\(number(point.y))" }
    switch shape {
    case .rect(let rect, let radius):
      return #"rect x="\#(number(rect.minX))" y="\#(number(rect.minY))" width="\#(number(rect.width))" "#
        + #"height="\#(number(rect.height))" rx="\#(number(min(radius, rect.width / 2, rect.height / 2)))""#
    case .circle(let center, let radius):
      return #"circle cx="\#(number(center.x))" cy="\#(number(center.y))" r="\#(number(radius))""#
    case .path(let outline, let isEvenOdd):
      let figures = outline.figures.map { "M" + $0.points.map(pair).joined(separator: " ") + ($0.isClosed ? "Z" : "") }
      return #"path d="\#(figures.joined())""# + (isEvenOdd ? #" fill-rule="evenodd" clip-rule="evenodd""# : "")
    case .line(let points): return #"polyline points="\#(points.map(pair).joined(separator: " "))""#
    case .polygon(let points): return #"polygon points="\#(points.map(pair).joined(separator: " "))""#
    case .arc(let center, let radius, let share):
      // An arc whose ends meet is not drawn at all.
      let angle = (min(share, 0.999) - 0.25) * 2 * .pi
      let (start, end) = (center - CGPoint(x: 0, y: radius), center + CGPoint(x: cos(angle), y: sin(angle)) * radius)
      return
        #"path d="M\#(pair(start)) A\#(number(radius)),\#(number(radius)) 0 \#(share > 0.5 ? 1 : 0) 1 \#(pair(end))""#
    }
  }

  private func paint(_ name: String, _ color: Color) -> String {
    let parts = [color.red, color.green, color.blue].map { String(Int(($0.clamped(0, 1) * 255).rounded())) }
    return #"\#(name)="rgb(\#(parts.joined(separator: ",")))""#
      + (color.alpha < 1 ? #" \#(name)-opacity="\#(color.alpha.trimmed(3))""# : "")
  }

  private func number(_ value: CGFloat) -> String { value.isFinite ? Double(value).trimmed(2) : "0" }
}
