import Foundation
import TouchTrace

/// A strip in which the pointer picks a time.
struct Scrubber {
  /// Rising in both parts. Between two stops, time is linear.
  let stops: [(x: CGFloat, time: Ticks)]

  func time(atX x: CGFloat) -> Ticks {
    guard let after = stops.firstIndex(where: { $0.x >= x }), after > 0 else {
      return (x < stops.first?.x ?? 0 || stops.first?.x == x ? stops.first : stops.last)?.time ?? .zero
    }
    let (start, end) = (stops[after - 1], stops[after])
    return start.time
      + Ticks(milliseconds: Int(((end.time - start.time).seconds * 1000 * (x - start.x) / (end.x - start.x)).rounded()))
  }

  func x(at time: Ticks) -> CGFloat {
    guard let after = stops.firstIndex(where: { $0.time >= time }) else { return stops.last?.x ?? 0 }
    guard after > 0 else { return stops[0].x }
    let (start, end) = (stops[after - 1], stops[after])
    return start.x + (end.x - start.x) * (time - start.time).seconds / (end.time - start.time).seconds
  }
}
