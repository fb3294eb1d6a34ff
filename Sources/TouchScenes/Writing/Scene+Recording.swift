import TouchCatalog

/// Scripts that record what was done in the window.
extension Scene {
  private static let recordingName = "session"

  /// Whether a script has a recording's name, and only sends input.
  package static func isRecording(_ script: JSON) -> Bool {
    let checks = ["tap", "reaches", "hit", "read", "sweep"]
    return script["name"]?.string?.hasPrefix(recordingName) == true && script["expect"] == nil
      && script["steps"]?.elements?.contains { step in checks.contains { step[$0] != nil } } == false
  }

  /// The name under which a recording loses nothing: that of its own earlier part, or else an unused one.
  package func name(forRecording steps: [JSON]) -> String {
    let earlier = json["scripts"]?.elements?.last { script in
      // Each recording ends with a wait until the moment at which it was saved.
      let old = script["steps"]?.elements ?? []
      let sent = old.last?["wait"] == nil ? old[...] : old.dropLast()
      return Self.isRecording(script) && !sent.isEmpty && steps.starts(with: sent) { $0.matches($1) }
    }
    return earlier?["name"]?.string ?? unusedRecordingName
  }

  package static func recording(_ steps: [JSON], named name: String) -> JSON {
    .object([("name", .string(name)), ("steps", .array(steps))])
  }

  /// With the recording as the script `session`. A script that had that name gets another.
  package func withSession(_ steps: [JSON]) throws(SceneError) -> Scene {
    let name = Self.recordingName
    let mentions =
      (json["scripts"]?.elements ?? []).map { $0["name"] } + (json["lesson"]?.elements ?? []).map { $0["script"] }
      + [json["exercise"]]
    var text = source
    for mention in mentions.compactMap(\.self).filter({ $0.string == name }).sorted(by: { $0.offset > $1.offset }) {
      text = TextEdit(range: mention.range, replacement: JSON.string(unusedRecordingName).text).applied(to: text)
    }
    return try Scene(source: text, origin: origin).withScript(Self.recording(steps, named: name))
  }

  private var unusedRecordingName: String {
    let taken = Set(scripts.map(\.name))
    return (1...).lazy.map { $0 == 1 ? Self.recordingName : "\(Self.recordingName) \($0)" }
      .first { !taken.contains($0) } ?? Self.recordingName
  }
}
