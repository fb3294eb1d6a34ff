import TouchCatalog
import TouchScenes
import TouchTrace

/// A change to a scene, as `--set` would make it.
package struct Assignment: Sendable, Equatable {
  package let object: String
  package let property: Property
  /// JSON5.
  package let value: String

  init(_ object: ObjectID, _ property: Property, _ value: JSON) {
    self.object = object.path
    self.property = property
    self.value = value.text
  }

  package var text: String { "\(object).\(property.name)=\(value)" }
}

/// A remedy for a cause.
package struct Fix: Sendable, Equatable {
  package let assignments: [Assignment]
  /// `call` steps as JSON5, for what `--set` cannot do.
  package let calls: [String]
  /// One line.
  package let swift: String
  /// What gets a tap today and would not after this.
  package internal(set) var takesTapFrom: [ObjectID] = []

  /// The controls and recognizers whose own plain gesture works today and would not after this.
  package internal(set) var breaks: [ObjectID] = []
  /// Whether it only hides the cause.
  var hides = false
  /// Whether a replay has shown that it works. Only a fix to Swift code is ever offered without.
  package internal(set) var isTried = true
  /// Whether it changes a scene file, so that `--set` can show it.
  var isOfFile = true

  /// As words for a shell.
  package var flags: String { assignments.map { "--set " + $0.text.shellWord }.joined(separator: " ") }

  package func applied(to scene: Scene) throws(SceneError) -> Scene {
    var edited = try scene.setting(all: assignments.map(\.text))
    for call in calls { edited = try edited.adding(JSON(typed: call), toList: ["setup"], of: nil) }
    return edited
  }

  /// The same as steps for a scene's `setup`.
  package var steps: [JSON] {
    assignments.map {
      .object([("set", .string("\($0.object).\($0.property.name)")), ("to", try? JSON(typed: $0.value))])
    }
      + calls.compactMap { try? JSON(typed: $0) }
  }
}

extension Fix {
  /// A fix and the scene that it makes, or nil if the scene does not take it.
  static func make(_ remedy: Remedy, in scene: Scene) -> (fix: Fix, edited: Scene)? {
    let (assignments, calls) = (remedy.assignments, remedy.calls.map(\.text))
    // Taking away what is not there changes nothing, and is not worth reading the scene again.
    let isIdle =
      calls.isEmpty && scene.can.rewriteMethods
      && assignments.allSatisfy {
        $0.value == "null" && $0.property != .delegate && scene.written($0.property, of: $0.object) == nil
      }
    guard !isIdle, let edited = try? Fix(assignments: assignments, calls: calls, swift: "").applied(to: scene) else {
      return nil
    }
    let line = remedy.swift ?? oneLine(statements(for: assignments, in: edited))
    return (
      Fix(assignments: assignments, calls: calls, swift: line, hides: remedy.hides, isOfFile: scene.can.editObjects),
      edited
    )
  }

  init?(untried remedy: Remedy, in scene: Scene) {
    let bare = Fix(assignments: remedy.assignments, calls: remedy.calls.map(\.text), swift: "")
    guard let edited = scene.assuming(bare.steps) else { return nil }
    self.init(
      assignments: bare.assignments, calls: bare.calls,
      swift: remedy.swift ?? Self.oneLine(Self.statements(for: bare.assignments, in: edited)),
      isTried: false)
  }

  /// The Swift for changes that a scene has had.
  static func statements(for assignments: [Assignment], in edited: Scene) -> [String] {
    assignments.flatMap { assignment -> [String] in
      let code = SwiftCode(for: assignment.object, in: edited)
      if edited.referent(of: assignment.object)?.objectClass == .animation {
        if !edited.can.listEverything { return [assignment.changeToAnimationInCode] }
        return assignment == assignments.first { $0.object == assignment.object } ? code.lines : []
      }
      let name = SwiftSpelling.name(assignment.object)
      guard let setting = edited.initial(assignment.property, of: assignment.object) else {
        if assignment.property == .delegate { return ["\(name).delegate = nil"] }
        return [
          "// Remove \(name)'s \(assignment.property.group == .delegate ? "delegate method" : "override of") \(assignment.property.key)."
        ]
      }
      let scrollView = name.hasSuffix(".panGestureRecognizer") ? name.dropLast(".panGestureRecognizer".count) : nil
      let place =
        assignment.property.group == .delegate
        ? scrollView.map { "\($0)'s class, which is its pan's delegate" } ?? "\(name)'s delegate" : "\(name)'s class"
      return code.lines(for: setting) + (assignment.property.group == nil ? [] : ["// in \(place)"])
    }

  }

  static func oneLine(_ lines: [String]) -> String {
    var (code, comments) = ("", [String]())
    for line in lines.map({ $0.trimmingCharacters(in: .whitespaces) }) {
      // Comments go last, where they cannot swallow a statement.
      let start =
        line.hasPrefix("// ") ? line.startIndex : line.firstRange(of: #/  // [^"]*$/#)?.lowerBound ?? line.endIndex
      if start < line.endIndex { comments.append(String(line[start...].drop { $0 == " " || $0 == "/" })) }
      let next = line[..<start]
      code += (code.isEmpty || next.isEmpty ? "" : code.hasSuffix("{") || next.hasPrefix("}") ? " " : "; ") + next
    }
    return comments.isEmpty ? code : code + (code.isEmpty ? "// " : " // ") + comments.joined(separator: "; ")
  }
}

extension Assignment {
  fileprivate var changeToAnimationInCode: String {
    switch property {
    case .options: "options: .allowUserInteraction  // in UIView.animate"
    case .api: "UIViewPropertyAnimator(duration: duration, curve: .easeInOut, animations: changes).startAnimation()"
    default: "animator.\(property.key) = \(value)"
    }
  }
}
