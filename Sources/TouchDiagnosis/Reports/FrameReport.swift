import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchTrace

/// The frames of the views that are on show, and what is wrong with their constraints.
@MainActor package struct FrameReport {
  package let problems: [LayoutProblem]
  private var rows: [(id: ObjectID, key: String?, depth: Int, frame: CGRect)] = []

  package init(_ player: Player) {
    let isOfNib = player.scene.imported.map { $0.format != .dump } ?? false
    // A cell that is out of sight has no frame until it is asked for.
    for list in player.world.allViews.compactMap(\.listItems) {
      for item in (list.fixedFrames ?? []).indices { _ = list.cell(at: IndexPath(item: item, section: 0)) }
    }
    player.world.layoutPass.solveConstraints?()
    var pending = player.world.application.windows.reversed().map { (view: $0 as UIView, depth: 0) }
    while let (view, depth) = pending.popLast() {
      let address = isOfNib ? player.scene.written(.address, of: view.id.path)?.string : view.id.path
      rows.append((view.id, address, depth, view.frame))
      pending += view.subviews.reversed().map { ($0, depth + 1) }
    }
    problems = player.world.layout.problems
  }

  package func lines(in language: Language) -> [String] {
    let names = rows.map {
      String(repeating: "  ", count: min($0.depth, 30)) + $0.id.name
        + ($0.key == nil || $0.key == $0.id.path ? "" : " (\($0.key ?? ""))")
    }
    let width = min(names.map(\.count).max() ?? 0, 70) + 2
    return zip(names, rows).map { ($0 + " ").padded(to: width) + $1.frame.json.brief }
      + (problems.isEmpty ? [] : [""]) + problems.map { "\($0.sentence[language]) [\($0.rule.citation(in: language))]" }
  }

  package func json(in language: Language) -> JSON {
    let rounded = { (frame: CGRect) in
      JSON.numbers([frame.minX, frame.minY, frame.width, frame.height].map { (Double($0) * 1000).rounded() / 1000 })
    }
    return .object([
      ("frames", .object(rows.compactMap { row in row.key.map { ($0, rounded(row.frame)) } })),
      (
        "problems",
        .array(
          problems.map {
            .object([
              ("view", .string($0.view.name)), ("rule", .string($0.rule.rawValue)),
              ("reason", .string($0.sentence[language])),
            ])
          })
      ),
    ])
  }
}
