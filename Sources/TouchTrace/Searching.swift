extension RandomAccessCollection where Index == Int {
  /// The first index at which the test holds, for a test that holds from there to the end.
  package func partitionPoint(where isPast: (Element) -> Bool) -> Int {
    var (low, high) = (startIndex, endIndex)
    while low < high {
      let middle = (low + high) / 2
      if isPast(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
