import TouchKit
import TouchPlayback
import TouchTrace

extension Player {
  /// The views that a person may mean by an id, an address, a class name or a title, whichever of those fits first.
  package func views(matching text: String) -> [UIView] {
    if let view = live.object(text)?.view ?? live.object(text)?.recognizer?.view { return [view] }
    let views = world.allViews
    let digits = { (address: String) in address.lowercased().trimmingPrefix("0x").drop { $0 == "0" } }
    let addresses = Dictionary(
      scene.objects.compactMap { object in object[.address]?.name.map { (ObjectID(object.id), $0) } }
    ) {
      first, _ in first
    }
    let hasTitle = { (view: UIView) in
      [view.caption?.en, view.caption?.zh].contains { $0?.lowercased() == text.lowercased() }
    }
    let tests: [(UIView) -> Bool] = [
      {
        addresses[$0.id].map { $0 == text || (text.lowercased().hasPrefix("0x") && digits($0) == digits(text)) }
          ?? false
      },
      { $0.subject.className == text || $0.subject.className.hasSuffix("." + text) },
      { self.live.object($0.id)?.objectClass.name == text },
      { $0.id.shortName == text }, hasTitle,
    ]
    guard let level = tests.firstIndex(where: { views.contains(where: $0) }) else { return [] }
    var seen = Set<ObjectID>()
    // A control's title is often in a label of its own.
    let owner = { (view: UIView) in
      level == tests.count - 1 && view is UILabel ? view.lineage.prefix(4).first { $0 is UIControl } ?? view : view
    }
    return views.filter(tests[level]).map(owner).filter { seen.insert($0.id).inserted }
  }

  /// Everything that `views(matching:)` could have matched, for a suggestion.
  package var viewNames: [String] {
    world.allViews.flatMap { [$0.id.name, $0.subject.className] + [$0.caption?.en].compactMap(\.self) }
  }
}

extension UIView {
  /// Enough to tell it from its namesakes.
  package var summary: String {
    let place = placeOnScreen
    let title = caption?.en ?? subtree.prefix(8).lazy.compactMap(\.caption?.en).first
    return
      "\(id)  \(subject.className)\(title.map { " \"\($0.prefix(40))\"" } ?? "") @ \(Double(place.x).trimmed(0)),\(Double(place.y).trimmed(0))"
  }
}
