import Foundation
import TouchCatalog
import TouchScenes
import TouchTrace

/// A view on its way from a file into a scene.
final class ImportedView {
  let id: String
  let className: String
  let objectClass: ClassDescriptor
  var frame = CGRect.zero
  /// The box around it as it is drawn, if a transform makes that differ from the frame.
  var box: CGRect?
  var subviews: [ImportedView] = []
  /// Those of a list.
  var cells: [ImportedView] = []
  /// That of one of those cells.
  var contentView: ImportedView?
  /// Whether constraints place it, so that the scene gives it no frame.
  var isConstrained = false
  var hasGuessedFrame = false
  /// For a scroll view: whether it keeps its content clear of bars.
  var adjustsInset = false
  private var keys: [Property: JSON] = [:]

  init(id: String, className: String, objectClass: ClassDescriptor) {
    self.id = id
    self.className = className
    self.objectClass = objectClass
  }

  /// A key that its class does not have is dropped: a label's `enabled`, for one, only greys it.
  subscript(property: Property) -> JSON? {
    get { keys[property] }
    set { if objectClass[property] != nil { keys[property] = newValue } }
  }

  /// Both formats say only when interaction is off, so a label with nothing said has it on.
  func setInteraction(isOff: Bool) {
    let isOffByDefault = objectClass[.isUserInteractionEnabled]?.defaultText == "false"
    self[.isUserInteractionEnabled] = isOff == isOffByDefault ? nil : .bool(!isOff)
  }

  var json: JSON {
    let head: [(String, JSON?)] = [
      ("id", id.contains("/") ? nil : .string(id)),
      ("class", objectClass == .view || objectClass == .fixedCell ? nil : .string(objectClass.name)),
      ("className", className == objectClass.name ? nil : .string(className)),
      ("frame", isConstrained ? nil : .lengths([frame.minX, frame.minY, frame.width, frame.height])),
    ]
    let settings = keys.sorted { objectClass.place(of: $0.key) ?? 0 < objectClass.place(of: $1.key) ?? 0 }.map {
      ($0.key.name, Optional($0.value))
    }
    let list = { (views: [ImportedView]) in views.isEmpty ? nil : JSON.array(views.map(\.json)) }
    let own = objectClass == .fixedCell && contentView != nil ? "cellSubviews" : "subviews"
    return .object(
      head + settings + [(own, list(subviews)), ("contentView", contentView?.json), ("cells", list(cells))])
  }
}

extension JSON {
  /// Rounded to what a file can mean, and kept within what a scene can hold.
  static func lengths(_ values: [CGFloat]) -> JSON {
    .numbers(
      values.map { $0.isNaN ? 0 : (min(max(Double($0), -Limits.magnitude), Limits.magnitude) * 1e4).rounded() / 1e4 })
  }
}

extension CGSize {
  /// The height of the status bar on a canvas of this size.
  var usualStatusBar: CGFloat { width > height && height < 500 ? 0 : height >= 780 && width < 500 ? 44 : 20 }
}

/// Makes ids that read well and are never the same twice.
struct IDMaker {
  private var taken = Set(Scene.builtInIDs + ["script", "nil", "inputWindow", "cell", "content"])
  private var counts: [String: Int] = [:]

  /// - Parameter preferred: A name that the file has for it, such as an outlet's.
  mutating func make(className: String, preferred: String? = nil) -> String {
    if let name = preferred?.filter({ $0.isLetter || $0.isNumber || $0 == "_" }), !name.isEmpty,
      taken.insert(name).inserted
    {
      return name
    }
    // A mangled name is no help to a reader.
    let plain =
      className.hasPrefix("_Tt") ? "View" : String(className.split(separator: ".").last?.drop { $0 == "_" } ?? "")
    let stem = String(Subject.idStem(forClass: plain).prefix(28))
    while true {
      counts[stem, default: 0] += 1
      let id = stem + String(counts[stem, default: 0])
      if taken.insert(id).inserted { return id }
    }
  }
}

/// One screen of a file, with all that had to be guessed or left out.
struct ImportedScreen {
  let origin: Provenance.Format
  var title: String?
  var top: ImportedView
  var notes: [ImportNote]
  var withRecognizers: [String] = []
  var withDelegates: [String] = []
  var animating: [String] = []
  var cells: [String] = []
  var outlets: [String] = []
  /// Actions with a nil target, which some code is taken to handle.
  var assumedHandled: [String] = []
  /// The keys that put it in its containers, if it has any.
  var placement: [(String, JSON?)]?
  var sizeClasses: JSON?
  var facts: DesignFacts?
  /// Whether the top view takes the size of whatever screen it is shown on, or else only the width.
  var fillsScreen = false
  var fillsWidth = false
  /// The top inset of the safe area on the canvas, if the file shows it.
  var topInset: CGFloat?

  func scene(named name: String) throws(SceneError) -> Scene {
    let file = URL(filePath: name).lastPathComponent
    let box = top.box ?? top.frame
    let side = { (edge: CGFloat) in edge.isNaN ? 1 : min(max(edge.rounded(.up), 1), 100_000) }
    // Less than a whole screen is shown on an ordinary phone.
    let isScreen = min(box.maxX, box.maxY) >= 320 && max(box.maxX, box.maxY) >= 480
    var screen = isScreen ? [side(box.maxX), side(box.maxY)] : [max(side(box.maxX), 390), max(side(box.maxY), 844)]
    let fills = isScreen && fillsScreen
    if fillsWidth, box.maxX >= 320 { screen[0] = side(box.maxX) }
    if placement == nil, origin != .dump {
      top[.autoresizingMask] =
        fills
        ? .strings(["flexibleWidth", "flexibleHeight"])
        : fillsWidth && box.maxX >= 320 ? .strings(["flexibleWidth"]) : nil
    }
    let statusBar = topInset ?? CGSize(width: screen[0], height: screen[1]).usualStatusBar
    let alone: [(String, JSON?)] = [
      ("screen", .lengths(screen)),
      ("safeArea", fills ? .lengths([statusBar, 0, screen[1] >= 780 && screen[0] < 500 ? 34 : 0, 0]) : nil),
      (
        "root",
        .object([
          ("designSize", top[.autoresizingMask] == nil ? nil : .lengths(screen)), ("subviews", .array([top.json])),
        ])
      ),
    ]
    let sentences = ([.limits(origin)] + notes).map(\.sentence)
    let list = { (ids: [String]) in ids.isEmpty ? nil : JSON.strings(ids) }
    let provenance = JSON.object([
      ("from", .string(origin.rawValue)), ("withRecognizers", list(withRecognizers)),
      ("withDelegates", list(withDelegates)),
      ("animating", list(animating)), ("cells", list(cells)), ("outlets", list(outlets)),
      ("notes", .array(notes.map { .object([("en", .string($0.sentence.en)), ("zh", .string($0.sentence.zh))]) })),
    ])
    let json = JSON.object(
      [
        ("format", .number(Scene.format)), ("title", .string(title.map { "\(file): \($0)" } ?? file)),
        ("appDelegate", list(assumedHandled).map { .object([("implements", $0)]) }),
      ] + (placement ?? alone) + [
        ("sizeClasses", sizeClasses), ("imported", provenance),
      ])
    let comments = (["Imported from \(file)."] + sentences.map(\.en)).map { "// \($0.printable)\n" }.joined()
    do {
      return try Scene(name: name, text: comments + json.formatted() + "\n")
    } catch {
      // The positions are in text that the user has never seen.
      throw SceneError(file: name, faults: error.problems.map(\.fault))
    }
  }
}
