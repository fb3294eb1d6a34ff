import Foundation
import TouchScenes

let usage = """
  touchlab-bench [ROW…]                          measure: \(Row.all.map(\.name).joined(separator: ", "))
  touchlab-bench hit SCENE --points FILE --json  time the hit tests of some points, one "x y" a line
  """

do {
  let arguments = Array(CommandLine.arguments.dropFirst())
  if arguments.count == 5, arguments[0] == "hit", arguments[2] == "--points", arguments[4] == "--json" {
    print(try HitTiming(sceneFile: arguments[1], pointsFile: arguments[3]).json.strictText)
  } else if arguments.count == 3, arguments[0] == Probe.command, let probe = Probe(rawValue: arguments[1]),
    let size = Int(arguments[2])
  {
    try probe.runHere(size: size)
  } else if arguments.allSatisfy(Row.all.map(\.name).contains) {
    for row in Row.all where arguments.isEmpty || arguments.contains(row.name) { try row.measure() }
  } else {
    throw Failure(description: usage)
  }
} catch {
  FileHandle.standardError.write(Data(((error as? SceneError)?.message(in: .en) ?? "\(error)").utf8 + [10]))
  exit(2)
}
