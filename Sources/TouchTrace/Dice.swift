/// A seeded source of choices (SplitMix64), which gives the same ones on every machine.
package final class Dice {
  private var state: UInt64

  package init(seed: Int) {
    state = UInt64(truncatingIfNeeded: seed) &* 0x2545_F491_4F6C_DD1D
  }

  package func number(_ range: ClosedRange<Int>) -> Int {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return range.lowerBound + Int((mixed ^ mixed >> 31) % UInt64(range.count))
  }

  package func oneIn(_ count: Int) -> Bool { number(1...count) == 1 }
  package func pick<Element>(_ elements: [Element]) -> Element { elements[number(0...elements.count - 1)] }
  package func rarely<Value>(_ count: Int, _ value: @autoclosure () -> Value) -> Value? { oneIn(count) ? value() : nil }

  package func shuffled<Element>(_ elements: [Element]) -> [Element] {
    var rest = elements
    return elements.map { _ in rest.remove(at: number(0...rest.count - 1)) }
  }
}
