import Foundation
import TouchTrace

extension Dice {
  /// `TOUCHLAB_CASES` and `TOUCHLAB_SEED` widen or move the run.
  package static func seeds(usually count: Int) -> Range<Int> {
    let environment = ProcessInfo.processInfo.environment
    let first = environment["TOUCHLAB_SEED"].flatMap(Int.init) ?? 0
    return first..<first + (environment["TOUCHLAB_CASES"].flatMap(Int.init) ?? count)
  }
}
