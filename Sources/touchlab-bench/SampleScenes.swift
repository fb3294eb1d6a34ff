import Foundation

/// The text of the scenes that are measured.
enum SampleScenes {
  private static let mover = """
    { id: "mover", class: "UIButton", frame: [40, 40, 120, 50], text: "Move", actions: [{ action: "go" }] }
    """

  /// Siblings that tile the screen, and with `animating` a button that crosses them for ever. It is hit where it is
  /// drawn, so that the hit map is never finished.
  static func flat(_ count: Int, animating: Bool = false) -> String {
    let columns = Int((Double(count) * 390 / 844).squareRoot().rounded(.up))
    let pitch = 390 / Double(columns)
    let views = (0..<count).map {
      "{ id: \"v\($0)\", frame: [\(Double($0 % columns) * pitch), \(Double($0 / columns) * pitch), \(pitch * 0.8), \(pitch * 0.8)] }"
    }
    let animation = """
      animations: [{ view: "mover", to: { center: [280, 760] }, duration: 3, options: ["repeat", "autoreverse"],
        api: "UIViewPropertyAnimator" }]
      """
    return
      "{ root: { subviews: [\((views + (animating ? [mover] : [])).joined(separator: ",\n"))] }, \(animating ? animation : "") }"
  }

  static func reaches(_ count: Int) -> String {
    let steps = String(repeating: "{ tap: 'mover', reaches: 'mover' },\n", count: count)
    return "{ root: { subviews: [\(mover)] }, scripts: [{ name: 'taps', steps: [\(steps)] }] }"
  }

  static func deep(_ count: Int) -> String {
    let opening = (0..<count).map { "{ id: \"v\($0)\", frame: [0, 0, 390, 844], subviews: [" }.joined()
    return "{ root: { subviews: [\(opening)\(String(repeating: "] }", count: count))] } }"
  }

  /// Rows of ten cards under a tap recognizer, each with a picture, a label and a button. The buttons of five cards
  /// are in their picture, and so dead: the first is `b0`.
  static func shop(_ count: Int) -> String {
    let rows = (0..<count / 41 + 1).map { row in
      let cards = (0..<10).map { column in
        let number = row * 10 + column
        let button =
          "{ id: \"b\(number)\", class: \"UIButton\", frame: [4, 4, 50, 50], actions: [{ action: \"buy\" }] }"
        let isDead = number % 11 == 0 && number < 55
        return """
          { frame: [\(column * 100), 0, 96, 96], subviews: [{ class: "UILabel", frame: [0, 70, 96, 20], text: "Item" },
            { class: "UIImageView", frame: [0, 0, 96, 66], subviews: [\(isDead ? button : "")] }, \(isDead ? "" : button)] }
          """
      }
      return "{ frame: [0, \(row % 500 * 100), 1000, 100], subviews: [\(cards.joined(separator: ",\n"))] }"
    }
    return """
      { screen: [1000, \(min(rows.count, 500) * 100)],
        root: { recognizers: [{ class: "UITapGestureRecognizer" }], subviews: [\(rows.joined(separator: ",\n"))] } }
      """
  }

  /// A column in a scroll view, each view under the one before. The gap above the first is `lead`.
  static func column(_ count: Int) -> String {
    let views = (0..<count).map { index in
      let top = index == 0 ? "lead: v0.top = page.content.top + 8" : "v\(index).top = v\(index - 1).bottom + 8"
      let end = index == count - 1 ? ", 'v\(index).bottom = page.content.bottom'" : ""
      return
        "{ id: 'v\(index)', intrinsicSize: [100, 30], constraints: ['\(top)', 'v\(index).leading = page.frame.leading + 16', 'v\(index).trailing <= page.frame.trailing - 16'\(end)] }"
    }
    return
      "{ root: { subviews: [{ id: 'page', class: 'UIScrollView', frame: [0, 0, 390, 844], subviews: [\(views.joined(separator: ",\n"))] }] } }"
  }

  /// Stacks of nine views in one tall stack. The gap above that is `lead`.
  static func stacks(_ count: Int) -> String {
    let row =
      "{ class: 'UIStackView', axis: 'horizontal', spacing: 4, subviews: [\(String(repeating: "{ intrinsicSize: [30, 30] },", count: 9))] },\n"
    return
      "{ root: { subviews: [{ id: 'all', class: 'UIStackView', axis: 'vertical', constraints: ['lead: all.top = root.top + 8', 'all.leading = root.leading', 'all.trailing = root.trailing'], subviews: [\(String(repeating: row, count: count / 10))] }] } }"
  }

  /// Buttons side by side, each under a clear view.
  static func faults(_ count: Int) -> String {
    let views = (0..<count).map { index in
      let frame = "frame: [\(index % 20 * 50), \(index / 20 * 50), 44, 44]"
      return "{ class: 'UIButton', \(frame), actions: [{ action: 'buy' }] }, { \(frame), backgroundColor: 'clear' }"
    }
    return "{ screen: [1000, \((count / 20 + 1) * 50)], root: { subviews: [\(views.joined(separator: ",\n"))] } }"
  }

  /// The shop in a scroll view, under a pan that takes its drags.
  static func pannedShop(_ count: Int) -> String {
    let opening =
      #"root: { subviews: [{ id: "page", class: "UIScrollView", frame: [0, 0, 1000, 800], contentSize: [1000, 5000], subviews: [{ frame: [0, 0, 1000, 5000], recognizers: [{ class: "UIPanGestureRecognizer" }],"#
    return shop(count).replacing(#"root: { recognizers: [{ class: "UITapGestureRecognizer" }],"#, with: opening)
      .dropLast() + "] }] } }"
  }

  /// A list with a button in each row, under a tap recognizer and a button whose animations start each other for ever.
  static func feed(rows: Int) -> String {
    """
    { root: { recognizers: [{ id: "tap", class: "UITapGestureRecognizer", cancelsTouchesInView: false }], subviews: [
        { id: "list", class: "UITableView", frame: [0, 120, 390, 724], rows: \(rows), rowHeight: 60,
          cell: { subviews: [{ id: "like", class: "UIButton", frame: [300, 8, 80, 44], text: "Like", actions: [{ action: "like" }] }] } },
        \(mover)] },
      animations: [
        { id: "out", view: "mover", to: { center: [280, 65] }, completion: [{ call: "back.startAnimation" }] },
        { id: "back", view: "mover", to: { center: [100, 65] }, autostart: false, completion: [{ call: "out.startAnimation" }] }] }
    """
  }

  /// Writes a scene where another program can read it, for as long as the work takes.
  static func withFile<Result>(_ text: String, _ work: (String) throws -> Result) throws -> Result {
    let path = NSTemporaryDirectory() + "touchlab-bench-\(getpid()).json5"
    try text.write(toFile: path, atomically: true, encoding: .utf8)
    defer { unlink(path) }
    return try work(path)
  }
}
