extension ArraySlice<UInt8> {
  /// Where some text first stands. The standard library's search takes seconds over a large file.
  package func place(of text: StaticString) -> Int? {
    let sought = UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount)
    var start = startIndex
    while let found = self[start...].firstIndex(of: sought[0]) {
      if self[found...].starts(with: sought) { return found }
      start = found + 1
    }
    return nil
  }
}
