import TouchCatalog
import TouchTrace

/// Edits to a scene's title and its lesson. Beats are counted from 0.
extension Scene {
  /// Sets a text for people, of a beat or with none of the scene. An empty one takes the key away.
  /// Of a text that is in both languages, only the one is changed.
  package func setting(text: String, key: String, ofBeat beat: Int?, in language: Language) throws(SceneError) -> Scene
  {
    guard let holder = beat.map(beatText) ?? json else { return self }
    let isInBoth = holder[key]?.entries?.count == 2
    return try applying(
      source.edit(
        holder, path: isInBoth ? [key, language.rawValue] : [key], value: text.isEmpty ? nil : JSON.string(text).text))
  }

  package func setting(_ key: String, ofBeat beat: Int, to value: JSON?) throws(SceneError) -> Scene {
    try applying(beatText(beat).flatMap { source.edit($0, path: [key], value: value?.text) })
  }

  package func addingBeat(_ beat: JSON) throws(SceneError) -> Scene {
    try applying(source.edit(json, path: ["lesson"], inserting: beat.formatted(width: 112)))
  }

  /// Its script goes too, unless something else names it.
  package func removingBeat(_ number: Int) throws(SceneError) -> Scene {
    guard let beat = beatText(number) else { return self }
    let name = lesson[number].script?.name
    let isShared = lesson.count { $0.script?.name == name } > 1 || exercise?.name == name
    let script = isShared || name == nil ? nil : json["scripts"]?.elements?.first { $0["name"]?.string == name }
    return try Scene(source: [beat, script].compactMap { $0.map { source.removal(of: $0.range) } }.applied(to: source))
  }

  package func swappingBeat(_ number: Int, withNeighbour step: Int) throws(SceneError) -> Scene {
    try applying(source.swap(number, withNeighbour: step, in: json["lesson"]?.elements ?? []))
  }

  /// A name that no script has: `stem 1`, then `stem 2`.
  package func freshScriptName(stem: String) -> String {
    (1...).lazy.map { "\(stem) \($0)" }.first { name in !scripts.contains { $0.name == name } } ?? stem
  }

  private func beatText(_ number: Int) -> JSON? { json["lesson"]?.elements?.dropFirst(number).first }
}
