import CGif
import Foundation

/// Writes a looping GIF with giflib. Each frame holds only the pixels that changed.
@MainActor package final class GIFWriter {
  private var bytes: [UInt8] = []
  private var file: UnsafeMutablePointer<GifFileType>?
  /// Nil before the first frame, which has nothing behind it to show through.
  private var previous: [UInt32]?
  private let width: Int
  private let height: Int

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height

    file = EGifOpen(
      Unmanaged.passUnretained(self).toOpaque(),
      { file, data, count in
        guard let owner = file?.pointee.UserData else { return 0 }
        let (writer, chunk) = (
          Unmanaged<GIFWriter>.fromOpaque(owner).takeUnretainedValue(),
          Array(UnsafeBufferPointer(start: data, count: Int(count)))
        )
        MainActor.assumeIsolated { writer.bytes += chunk }
        return count
      }, nil)
    EGifSetGifVersion(file, true)
    EGifPutScreenDesc(file, Int32(width), Int32(height), 8, 0, nil)
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE)
    EGifPutExtensionBlock(file, 11, "NETSCAPE2.0")
    EGifPutExtensionBlock(file, 3, [UInt8]([1, 0, 0]))
    EGifPutExtensionTrailer(file)
  }

  package func add(_ bitmap: Bitmap, centiseconds: Int) {
    let pixels = bitmap.pixels
    let isFirst = previous == nil
    let previous = previous ?? pixels.map { ~$0 }
    let rows = previous.withUnsafeBufferPointer { old in
      (0..<height).filter { memcmp(old.baseAddress! + $0 * width, pixels.baseAddress! + $0 * width, width * 4) != 0 }
    }
    var counts: [UInt32: Int] = [:]
    for row in rows {
      for index in row * width..<(row + 1) * width where pixels[index] != previous[index] {
        counts[pixels[index], default: 0] += 1
      }
    }
    let palette = Palette(counts: counts)
    var table = palette.colors.map {
      GifColorType(Red: UInt8($0 >> 16 & 0xFF), Green: UInt8($0 >> 8 & 0xFF), Blue: UInt8($0 & 0xFF))
    }
    table += Array(repeating: GifColorType(), count: 256 - table.count)
    let map = GifMakeMapObject(256, table)
    defer { GifFreeMapObject(map) }

    var control = GraphicsControlBlock(
      DisposalMode: DISPOSE_DO_NOT, UserInputFlag: false, DelayTime: Int32(centiseconds),
      TransparentColor: isFirst ? NO_TRANSPARENT_COLOR : Int32(Palette.transparent))
    var block = [UInt8](repeating: 0, count: 4)
    EGifGCBToExtension(&control, &block)
    EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, 4, block)
    let band = (rows.first ?? 0)...(rows.last ?? 0)
    EGifPutImageDesc(file, 0, Int32(band.lowerBound), Int32(width), Int32(band.count), false, map)
    let changedRows = Set(rows)
    for row in band {
      var line = [UInt8](repeating: Palette.transparent, count: width)
      for column in 0..<(changedRows.contains(row) ? width : 0)
      where pixels[row * width + column] != previous[row * width + column] {
        line[column] = palette[pixels[row * width + column]]
      }
      EGifPutLine(file, &line, Int32(width))
    }
    self.previous = Array(pixels)
  }

  package func finish() -> [UInt8] {
    EGifCloseFile(file, nil)
    file = nil
    return bytes
  }
}
