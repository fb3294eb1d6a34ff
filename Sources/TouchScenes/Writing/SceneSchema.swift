import TouchCatalog
import TouchTrace

/// A JSON Schema of scene files, made from the reader's own tables, from which editors offer completion. The reader is
/// stricter: it also checks ids, ranges, and which class takes which key.
package enum SceneSchema {
  package static var json: JSON {
    let views = Catalog.subviews + [.window, .cell, .fixedCell]
    let definitions = JSON.object([
      ("view", object(among: views, classes: views)),
      ("recognizer", object(among: Catalog.recognizers, classes: Catalog.recognizers)),
      ("responder", object(among: [.application])),
      ("controller", object(among: Catalog.controllers, classes: Catalog.controllers)),
      ("item", object(among: Catalog.items)), ("condition", condition), ("animation", object(among: [.animation])),
      ("step", step), ("text", either(kind("string"), record(["en", "zh"].map { ($0, kind("string")) }))),
    ])
    return .object([
      ("$schema", .string("http://json-schema.org/draft-07/schema#")), ("title", .string("A touchlab scene")),
      ("type", .string("object")), ("properties", .object(SceneReader.keys.map { ($0, schema(ofSceneKey: $0)) })),
      ("additionalProperties", .bool(false)), ("definitions", definitions),
    ])
  }

  private static func schema(ofSceneKey key: String) -> JSON {
    switch key {
    case "format": .object([("const", .number(Scene.format))])
    case "title", "about", "source", "chapter", "recap": named("text")
    case "evidence": choice(Grade.allCases.map(\.rawValue))
    case "screen": numbers(2)
    case "root", "window": named("view")
    case "device": either(kind("string"), numbers(2))
    case "safeArea": numbers(4)
    case "windows", "screens": list(named("view"))
    case "windowScene", "application", "appDelegate": named("responder")
    case "animations": list(named("animation"))
    case "setup": steps
    case "sizeClasses":
      list(
        record(["width", "height"].map { ($0, choice(["compact", "regular"])) } + [("do", steps)], requiring: "do"))
    case "scripts": list(record([("name", kind("string")), ("steps", steps), ("watch", names), ("expect", names)]))
    case "lesson": list(beat)
    case "shortCourse", "systemViews": kind("boolean")
    case "question", "imported": kind("object")
    default: kind("string")
    }
  }

  private static var beat: JSON {
    record(
      ["ask", "answer", "code", "notes"].map { ($0, named("text")) } + [
        ("script", kind("string")), ("rule", choice(Rule.allCases.map(\.rawValue))),
        ("show", choice(Beat.Exhibit.allCases.map(\.rawValue))), ("hints", list(named("text"))),
        ("unfold", kind("boolean")),
        ("diagram", list(.object([("anyOf", .array([named("text"), stage]))]))),
      ])
  }

  private static var stage: JSON {
    record([("in", named("text")), ("steps", list(named("text")))], requiring: "steps")
  }

  private static var step: JSON {
    let forms = SceneReader.stepKeys.map { name, further in
      record(([name] + further).map { ($0, .object([])) }, requiring: name)
    }
    return .object([("anyOf", .array(forms))])
  }

  /// - Parameter group: Nil for the object's own keys.
  private static func object(among owners: [ClassDescriptor], classes: [ClassDescriptor] = [], group: Property? = nil)
    -> JSON
  {
    let own =
      group != nil
      ? []
      : [("id", kind("string"))]
        + (classes.isEmpty ? [] : [("class", choice(classes.filter { $0 != .fixedCell }.map(\.name)))])
    var seen = Set<Property>()
    let keys = owners.flatMap(\.keys).filter {
      $0.property.group == group && $0.canBeWritten && seen.insert($0.property).inserted
    }
    return record(own + keys.map { ($0.property.key, schema(of: $0, among: owners)) })
  }

  private static func schema(of key: ClassKey, among owners: [ClassDescriptor]) -> JSON {
    switch key.type {
    case .bool: kind("boolean")
    // A slider's value and a segment's index share a key.
    case .number, .integer: kind("number")
    case .name, .reference, .color: kind("string")
    case .names, .references: either(kind("string"), names)
    case .text: named("text")
    case .texts: list(named("text"))
    case .point, .size, .pair: numbers(2)
    case .constraints: names
    case .constants: kind("object")
    case .keyframes:
      list(
        record([("start", kind("number")), ("duration", kind("number")), ("to", object(among: owners, group: .to))]))
    case .rect, .insets: numbers(4)
    case .transform: either(numbers(6), keys("scale", "rotate", "translate"))
    case .curve: either(choice(SceneReader.curves), keys("dampingRatio", "velocity"), record([("bezier", numbers(4))]))
    case .choice(let options): choice(options)
    case .choices(let options): either(choice(options), list(choice(options)))
    case .object(let role): definition(of: role)
    case .objects(let role): list(definition(of: role))
    case .answer: named("condition")
    case .rivals:
      either(kind("string"), names, record([("ids", names), ("if", named("condition"))]), named("condition"))
    case .group: object(among: owners, group: key.property)
    case .pointInside:
      either(named("condition"), choice(OverrideName.PointInside.allCases.map(\.rawValue)), keys("inset", "polygon"))
    case .hitTest: either(choice(OverrideName.HitTest.allCases.map(\.rawValue)), keys("inset", "polygon", "redirect"))
    case .body: either(choice(["super", "stop"]), record([("super", kind("boolean")), ("do", steps)]))
    case .next: either(kind("string"), kind("null"))
    case .replacementAction: keys("action", "target")
    case .touchFilter: either(named("condition"), keys("except"))
    case .actions:
      list(
        record([
          ("event", choice(Member.controlEvents.map(\.rawValue))), ("action", kind("string")),
          ("target", either(kind("string"), kind("null"))), ("do", steps),
        ]))
    case .steps: steps
    case .stepsByState: either(steps, record(SceneReader.recognizerStates.map { ($0, steps) }))
    }
  }

  private static var condition: JSON {
    let (one, many) = (named("condition"), list(named("condition")))
    return either(
      kind("boolean"),
      record(
        [
          ("direction", choice(Condition.Direction.allCases.map(\.rawValue))), ("not", one), ("all", many),
          ("any", many),
        ]
          + ["in", "kindOf", "read", "is", "atMost", "atLeast"].map { ($0, .object([])) }))
  }

  private static func definition(of role: ValueType.Role) -> JSON {
    switch role {
    case .view, .cell, .bar, .fixedCell, .contentView: named("view")
    case .recognizer: named("recognizer")
    case .controller: named("controller")
    case .barItem, .alertAction, .swipeAction: named("item")
    }
  }

  private static var steps: JSON { list(named("step")) }
  private static var names: JSON { list(kind("string")) }

  private static func kind(_ name: String) -> JSON { .object([("type", .string(name))]) }
  private static func named(_ name: String) -> JSON { .object([("$ref", .string("#/definitions/\(name)"))]) }
  private static func choice(_ names: [String]) -> JSON { .object([("enum", .strings(names))]) }
  private static func either(_ forms: JSON...) -> JSON { .object([("anyOf", .array(forms))]) }
  private static func keys(_ names: String...) -> JSON { record(names.map { ($0, .object([])) }) }

  private static func list(_ item: JSON, count: Int? = nil) -> JSON {
    .object([
      ("type", .string("array")), ("items", item), ("minItems", count.map(JSON.number)),
      ("maxItems", count.map(JSON.number)),
    ])
  }

  private static func numbers(_ count: Int) -> JSON { list(kind("number"), count: count) }

  private static func record(_ members: [(String, JSON)], requiring key: String? = nil) -> JSON {
    .object([
      ("type", .string("object")), ("properties", .object(members)), ("required", key.map { .strings([$0]) }),
      ("additionalProperties", .bool(false)),
    ])
  }
}
