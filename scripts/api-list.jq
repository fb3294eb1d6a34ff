# Turns symbol graphs into lines. A change that only allows more, such as a new setter, only adds lines.
def path: .pathComponents | join(".");
def declaration: [.declarationFragments[] | select(.kind != "internalParam") | .spelling] | join("");

[.[].symbols[]] as $symbols
| [.[].relationships[]] as $relations
| ($symbols | map({key: .identifier.precise, value: path}) | from_entries) as $names
| def sources($kind): [$relations[] | select(.kind == $kind) | {key: .source, value: true}] | from_entries;
  sources("overrides") as $overrides
| ([$relations[] | select(.kind == "inheritsFrom") | {key: .source, value: .}] | from_entries) as $superclass
| ([$relations[] | select(.kind == "defaultImplementationOf") | {key: .target, value: true}] | from_entries) as $defaulted
| (
    # An override can come and go unseen, but for an initializer, which may not be inherited in its place.
    $symbols[] | select(($overrides[.identifier.precise] | not) or .kind.identifier == "swift.init")
    | path as $path | declaration as $text
    | "\($path): \($text | sub(" *\\{ get.*"; "") | gsub("\\b(final|override|convenience) |@preconcurrency "; "") | gsub(" +:"; ":") | sub("\\blet "; "var "))",
      (select(.accessLevel == "open") | "\($path) is open"),
      (select($text | test("\\bvar |subscript") and (test("\\{ get \\}") | not)) | "\($path) can be set")
  ),
  (
    $relations[] | select((.kind == "conformsTo" or .kind == "inheritsFrom") and $names[.source])
    | $names[.source] as $name
    | recurse(select(.kind == "inheritsFrom") | $superclass[.target] // empty)
    | ($names[.target] // (.targetFallback // "" | sub("^[^.]*\\."; ""))) as $parent
    | select($parent | IN("", "Copyable", "Escapable", "SendableMetatype", "BitwiseCopyable") | not)
    | "\($name) is \($parent)"
  ),
  (
    # One more case breaks a switch, and one more requirement breaks a conformance.
    ($symbols | map(select(.kind.identifier == "swift.enum.case")) | group_by(.pathComponents[:-1])[]
      | "\(.[0].pathComponents[:-1] | join(".")) has only: \(map(.pathComponents[-1]) | sort | join(" "))"),
    ($symbols[] | select(.kind.identifier == "swift.protocol") | .identifier.precise as $id
      | "\(path) requires only: \([$relations[] | select(.kind == "requirementOf" and .target == $id and ($defaulted[.source] | not)) | $names[.source]] | sort | join(" "))")
  )
