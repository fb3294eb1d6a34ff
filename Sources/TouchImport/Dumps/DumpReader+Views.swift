import Foundation
import TouchCatalog
import TouchTrace

extension DumpReader {
  func makeView(_ line: DumpLine, at number: Int) -> ImportedView {
    let base = line.fields["baseClass"]
    let nearest =
      ClassDescriptor.nearest(toUIKitName: line.className) ?? base.flatMap(ClassDescriptor.nearest)
      ?? (line.fields["contentOffset"] == nil ? .view : .scrollView)
    // A dump lists the insides of a bar, which a real one would make a second time.
    let objectClass = nearest.isDrawnByUIKit ? .view : nearest
    let view = ImportedView(
      id: ids.make(className: line.className), className: line.className, objectClass: objectClass)
    let written = line.numbers("frame", count: 4) ?? [0, 0, 0, 0]
    let frame: [CGFloat] = written.map { $0.isNaN ? 0 : min(max($0, -Limits.magnitude), Limits.magnitude) }
    if frame != written { notes.append(.badNumber(line: number)) }
    view.frame = CGRect(x: frame[0], y: frame[1], width: frame[2], height: frame[3]).standardized
    if !line.unreadableFields.isEmpty { notes.append(.fieldsNotRead(line.unreadableFields, line: number)) }
    if line.hasMore { notes.append(.restOfLine(number)) }
    view[.address] = line.address.map(JSON.string)
    view[.isHidden] = line.flag("hidden") == true ? .bool(true) : nil
    view[.alpha] = line.numbers("alpha", count: 1).map { .number($0[0].isNaN ? 1 : Double(min(max($0[0], 0), 1))) }
    let clips = line.flag("clipsToBounds") == true
    view[.clipsToBounds] = clips == objectClass.isKind(of: .scrollView) ? nil : .bool(clips)
    view.setInteraction(isOff: line.flag("userInteractionEnabled") == false)
    view[.text] = line.fields["text"].flatMap { $0.isEmpty || line.className.hasSuffix("Cell") ? nil : .string($0) }
    view[.contentOffset] = line.numbers("contentOffset", count: 2).map(JSON.lengths)
    view[.contentSize] = line.numbers("contentSize", count: 2).map { .lengths($0.map { max($0, 0) }) }
    view[.value] =
      objectClass == .slider
      ? line.numbers("value", count: 1).flatMap { (0...1).contains($0[0]) ? .number(Double($0[0])) : nil } : nil
    let isPainted = line.fields["backgroundColor"].map { !$0.hasSuffix(" 0") } ?? false
    if objectClass == .view || line.className.contains("BarButton"), !isPainted {
      view[.backgroundColor] = .string("clear")
    }
    applyTransform(of: line, to: view)

    if line.fields["gestureRecognizers"] != nil { withRecognizers.append(view.id) }
    if line.fields["animations"] != nil { animating.append(view.id) }
    // Not a button: an interactive subview of one is a real bug.
    if objectClass.sendsValueChanged || objectClass == .textField
      || [line.className, base].contains(where: { ClassDescriptor.otherStockControls.contains($0 ?? "") })
    {
      view[.overrides] = .object([("hitTest", .string("self"))])
      stockControls.append(view.id)
    }
    return view
  }

  /// The printed frame is the box around the transformed view, so the true size has to be solved for.
  private func applyTransform(of line: DumpLine, to view: ImportedView) {
    var matrix = line.numbers("transform", count: 6).map { Array($0.prefix(4)) }
    if let rows = line.numbers("transform3D", count: 16) {
      matrix = [rows[0], rows[1], rows[4], rows[5]]
      notes.append(.flattened(view.id))
    }
    guard let matrix, matrix != [1, 0, 0, 1], matrix.allSatisfy(\.isFinite) else { return }
    let (a, b, c, d) = (abs(matrix[0]), abs(matrix[1]), abs(matrix[2]), abs(matrix[3]))
    let box = view.frame
    let determinant = a * d - b * c
    var size = CGSize(
      width: (d * box.width - c * box.height) / determinant, height: (a * box.height - b * box.width) / determinant)
    if a * d + b * c == 0 {
      size = box.size
    } else if abs(determinant) < 0.002 * (a * d + b * c) {
      size = CGSize(width: box.width / (a + c), height: box.width / (a + c))
      notes.append(.assumedSquare(view.id))
    }
    size = CGSize(width: max(size.width, 0), height: max(size.height, 0))
    view.box = box
    view.frame = CGRect(
      x: box.midX - size.width / 2, y: box.midY - size.height / 2, width: size.width, height: size.height)
    view[.transform] = .numbers((matrix + [0, 0]).map { min(max(Double($0), -Limits.magnitude), Limits.magnitude) })
  }
}
