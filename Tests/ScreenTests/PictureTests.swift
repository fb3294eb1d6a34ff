import CGif
import Foundation
import TestSupport
import Testing
import TouchDesktop
import TouchGraphics
import TouchScenes

@testable import TouchCanvas
@testable import TouchWorkbench

@MainActor struct PictureTests {
  /// The columns and rows that a line of black text marks on white.
  private func ink(of text: String) -> (columns: [Int], rows: Set<Int>) {
    let frame = CGRect(x: 0, y: 0, width: 300, height: 200)
    let run = TextRun(text: text, box: frame.inset(10, 80), font: Font(.regular, 20), color: .black, alignment: .left)
    let bitmap = Bitmap(size: frame.size)
    bitmap.paint(
      DrawList(
        size: frame.size, background: .white, regions: [.init(name: "", frame: frame, operations: [.text(run)])]),
      with: Typesetter())
    let marked = bitmap.pixels.indices.filter { bitmap.pixels[$0] & 0xFF < 0xC0 }
    return (Set(marked.map { $0 % 300 }).sorted(), Set(marked.map { $0 / 300 }))
  }

  @Test func anEmojiIsAsHighAsTheText() {
    #expect((15...28).contains(ink(of: "👍").rows.count))
  }

  /// Three letters that join make one stroke. An alef joins nothing after it, so as the first it stands apart, at the right.
  @Test func arabicIsJoinedAndRunsFromRightToLeft() throws {
    let gaps = { (columns: [Int]) in zip(columns, columns.dropFirst()).filter { $1 - $0 > 1 }.map(\.0) }
    #expect(gaps(ink(of: "سسس").columns) == [])
    let columns = ink(of: "اسسس").columns
    #expect(try #require(gaps(columns).first) > columns[columns.count / 2])
  }

  @Test func theFirstFrameOfAGIFHasNoHoles() async throws {
    let scratch = try Scratch()
    try scratch.write("{}", to: "a.json5")
    #expect(try await touchlab("render", "a.json5", "--theme", "light", "-o", "a.gif", in: scratch).status == 0)
    let file = try #require(DGifOpenFileName(scratch.path + "/a.gif", nil))
    defer { DGifCloseFile(file, nil) }
    try #require(DGifSlurp(file) == GIF_OK)
    let image = file.pointee.SavedImages[0]
    let indices = UnsafeBufferPointer(
      start: image.RasterBits, count: Int(image.ImageDesc.Width * image.ImageDesc.Height))
    #expect(indices.count == 960 * 640 && !indices.contains(255))
  }

  @Test func aViewScaledBeyondAllMeasureStillFillsThePhone() throws {
    let view = "frame: [0, 0, 100, 100], transform: { scale: 1e9 }, cornerRadius: 9"
    let driver = Driver(
      Document(
        try Scene(
          text:
            "{ root: { subviews: [{ \(view), subviews: [{ \(view), subviews: [{ \(view), text: 'Go', backgroundColor: '#123456' }] }] }] } }"
        )))
    let bitmap = Bitmap(size: driver.picture.size)
    bitmap.paint(driver.picture, with: Driver.typesetter)
    let pixel = try driver.pixel(200, 600)
    #expect(bitmap.pixels[Int(pixel.y) * bitmap.width + Int(pixel.x)] & 0xFFFFFF == 0x123456)
  }
}
