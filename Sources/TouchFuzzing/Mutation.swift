import TouchCatalog
import TouchScenes

@_silgen_name("LLVMFuzzerMutate")
private func mutateBytes(_ bytes: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int) -> Int

/// Changed bytes seldom leave a scene valid, so half of the changes swap whole values. Those reach the engine.
@_cdecl("LLVMFuzzerCustomMutator")
package func mutate(_ bytes: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int, _ seed: UInt32) -> Int {
  var dice = Dice(state: UInt64(seed))
  let text = String(decoding: UnsafeBufferPointer(start: bytes, count: count), as: UTF8.self)
  guard Bool.random(using: &dice), let changed = swappingAValue(in: SourceText(name: "", text: text), &dice),
    changed.count <= capacity
  else {
    return mutateBytes(bytes, count, capacity)
  }
  bytes.update(from: changed, count: changed.count)
  return changed.count
}

private let extremes = ["0", "1", "-1", "2", "10", "0.5", "0.01", "1e-9", "1e-300", "1000", "1e6", "1e9", "-1e9"]

private func swappingAValue(in source: SourceText, _ dice: inout Dice) -> [UInt8]? {
  guard let json = try? JSON5Parser.parse(source) else { return nil }
  var (values, next) = ([(key: "", value: json)], 0)
  while next < values.count {
    let (key, value) = values[next]
    values +=
      value.entries?.map { ($0.key, $0.value) }
      ?? (key == "expect" ? [] : value.elements ?? []).map { (key + "[]", $0) }
    next += 1
  }
  guard let (key, old) = values.randomElement(using: &dice) else { return nil }
  let peer = values.filter { $0.key == key }.randomElement(using: &dice)?.value ?? old
  let property = Catalog.all.flatMap(\.keys).randomElement(using: &dice)?.property ?? .alpha
  let number = extremes.randomElement(using: &dice) ?? "0"
  let replacement =
    switch old.content {
    case .number: number
    case .bool(let flag): String(!flag)
    case .object where Bool.random(using: &dice):
      "{ \(property.key): \([number, "true", "false", "[\(number), \(number)]", "'root'"].randomElement(using: &dice) ?? ""), "
        + old.text.dropFirst()
    default: key.hasSuffix("[]") && Bool.random(using: &dice) ? old.text + ", " + peer.text : peer.text
    }
  return source.bytes[..<old.offset] + Array(replacement.utf8) + source.bytes[old.range.upperBound...]
}

/// libFuzzer needs the same change from the same seed.
private struct Dice: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state ^ state >> 32
  }
}
