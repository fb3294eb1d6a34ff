import Foundation
import TouchCatalog
import TouchKit

extension LiveScene {
  /// - Parameter owner: The object whose override or delegate is being asked.
  func judge(_ condition: Condition, in situation: Overrides.Situation, of owner: LiveObject) -> Bool {
    switch condition {
    case .always(let answer): return answer
    case .direction(let direction): return direction.holds(for: situation.travel)
    case .inRect(let rect): return situation.location.map(rect.holds) ?? false
    case .inView(let name):
      guard let view = named(name, by: owner)?.view, view.window != nil, let point = situation.location else {
        return false
      }
      return view.bounds.holds(point.applying(view.toScreen(in: .touch).inverted()))
    case .kindOf(let name):
      let asked = situation.other ?? situation.recognizer
      let candidates: [(any Traceable)?] = [situation.view, asked]
      return candidates.contains { candidate in
        guard let candidate else { return false }
        return candidate.subject.className == name
          || Catalog.descriptor(named: name).map(Catalog.descriptor(of: candidate).isKind) == true
      }
    case .read(let name, let property, let comparison, let expected):
      guard let value = named(name, by: owner).map({ read(property, of: $0) }) else { return false }
      guard comparison != .is else { return value.matches(expected, within: 0.01) }
      guard let number = value.number, let limit = expected.number else { return false }
      return comparison == .atMost ? number <= limit + 1e-9 : number >= limit - 1e-9
    case .not(let inner): return !judge(inner, in: situation, of: owner)
    case .all(let parts): return parts.allSatisfy { judge($0, in: situation, of: owner) }
    case .any(let parts): return parts.contains { judge($0, in: situation, of: owner) }
    }
  }
}
