import Foundation
import TouchCatalog
import TouchGraphics
import TouchTrace

/// A small screen of an app, in the making: a card with a picture in it, and a bar below.
final class Sketch {
  /// The ids of one kind of app.
  struct Names {
    let title: Phrase
    let card, picture, button, badge, cover, bar: String
  }

  private struct Part {
    let id: String
    let parent: String
    let frame: CGRect
    var keys: [(String, JSON?)]
    var recognizers: [JSON] = []
  }

  static let screen = CGSize(width: 320, height: 568)

  private static let apps = [
    ("Shop", "商店", "card photo buy sale shade basket"), ("Music", "音乐", "player cover play tag veil queue"),
    ("Trips", "旅行", "sheet map book pin overlay tabs"), ("News", "新闻", "story image share flag gloss footer"),
    ("Recipes", "菜谱", "recipe dish cook star glass steps"), ("Chat", "聊天", "thread bubble reply dot dimmer input"),
  ]

  let dice: Dice
  let names: Names
  /// What is changed before the touch. The question shows it as Swift.
  private(set) var sets: [JSON] = []
  /// Swift for what the sets do not say.
  var code: [String] = []
  var animations: [JSON] = []
  /// Whether it is the second screen of a navigation controller.
  private(set) var isPushed = false
  private var parts: [Part] = []

  init(_ dice: Dice) {
    self.dice = dice
    let (en, zh, words) = dice.pick(Self.apps)
    let ids = words.split(separator: " ").map(String.init)
    names = Names(
      title: Phrase(en: en, zh: zh), card: ids[0], picture: ids[1], button: ids[2], badge: ids[3], cover: ids[4],
      bar: ids[5])
    add(
      "heading", .label, in: "root", CGRect(x: 16, y: 24, width: 288, height: 46),
      [("text", names.title.json)])
  }

  // MARK: Parts

  func add(
    _ id: String, _ objectClass: ClassDescriptor = .view, in parent: String, _ frame: CGRect,
    _ keys: [(String, JSON?)] = []
  ) {
    let name = objectClass == .view ? nil : JSON.string(objectClass.name)
    parts.append(Part(id: id, parent: parent, frame: frame, keys: [("class", name), ("frame", frame.json)] + keys))
    if objectClass != .view, id != "heading" { code.append("let \(id) = \(objectClass.name)()") }
  }

  /// Puts a navigation bar in the place of the heading.
  func push() {
    isPushed = true
    parts.removeAll { $0.id == "heading" }
    code.append("nav.pushViewController(pageController, animated: false)")
  }

  func addCard(as cardClass: ClassDescriptor = .view, picture: ClassDescriptor = .view, _ keys: [(String, JSON?)] = [])
  {
    let height = CGFloat(dice.number(33...36) * 10)
    add(names.card, cardClass, in: "root", CGRect(x: 16, y: 84, width: 288, height: height), Self.rounded + keys)
    add(names.picture, picture, in: names.card, CGRect(x: 18, y: 48, width: 252, height: height - 110), Self.rounded)
    add(names.bar, in: "root", CGRect(x: 16, y: height + 100, width: 288, height: 440 - height), Self.rounded)
  }

  /// Near the bottom of the picture, or hanging over its edge.
  func addButton(
    _ objectClass: ClassDescriptor = .button, size: CGSize = CGSize(width: 160, height: 56), hangs: Bool = false
  ) {
    let room = frame(of: names.picture).size
    let origin = CGPoint(
      x: dice.pick([34, (room.width - size.width) / 2, room.width - size.width - 34]),
      y: room.height - (hangs ? size.height / 2 : size.height + 40))
    add(
      names.button, objectClass, in: names.picture, CGRect(origin: origin, size: size),
      Self.action(of: names.button) + [
        ("cornerRadius", size.width == size.height ? .number(Double(size.width) / 2) : nil)
      ])
  }

  func addBadge() {
    let room = frame(of: names.picture).size
    add(
      names.badge, in: names.picture,
      CGRect(x: dice.pick([30, 66, 100]), y: room.height - 140, width: 120, height: 110),
      Self.rounded)
  }

  func addRecognizer(_ id: String, _ objectClass: ClassDescriptor, to view: String, taps: Int? = nil) {
    let recognizer = JSON.object([
      ("id", .string(id)), ("class", .string(objectClass.name)), ("numberOfTapsRequired", taps.map(JSON.number)),
    ])
    if let index = parts.firstIndex(where: { $0.id == view }) { parts[index].recognizers.append(recognizer) }
    code += ["let \(id) = \(objectClass.name)()"] + (taps.map { ["\(id).numberOfTapsRequired = \($0)"] } ?? [])
    code.append("\(view).addGestureRecognizer(\(id))")
  }

  func set(_ path: String, to value: JSON) { sets.append(.object([("set", .string(path)), ("to", value)])) }

  static let rounded: [(String, JSON?)] = [("cornerRadius", .number(14))]

  static func action(of control: String) -> [(String, JSON?)] {
    [("actions", .array([.object([("action", .string(control + "Tapped"))])]))]
  }

  // MARK: Places, on the screen

  func frame(of id: String) -> CGRect {
    guard let part = parts.first(where: { $0.id == id }) else { return CGRect(origin: .zero, size: Self.screen) }
    let origin = frame(of: part.parent).origin
    return part.frame.offsetBy(dx: origin.x, dy: origin.y)
  }

  /// A point of a view that is clear of its name, and of the subviews that are put into it.
  func spot(on id: String) -> CGPoint {
    let box = frame(of: id)
    return switch id {
    case names.card: CGPoint(x: box.maxX - 50, y: box.minY + 24)
    case names.picture: CGPoint(x: box.maxX - 50, y: box.minY + 40)
    default: CGPoint(x: box.maxX - 22, y: box.maxY - 22)
    }
  }

  // MARK: The result

  /// The scene's keys for its views.
  var views: [(String, JSON?)] {
    guard isPushed else { return [("root", .object([("subviews", subviews(of: "root"))]))] }
    let stack = JSON.object([
      ("id", .string("nav")), ("class", .string(ClassDescriptor.navigationController.name)),
      ("viewControllers", .strings(["home", "page"])),
    ])
    let page = JSON.object([
      ("id", .string("page")), ("controller", .object([("title", names.title.json)])),
      ("subviews", subviews(of: "root")),
    ])
    return [
      ("safeArea", .numbers([20, 0, 0, 0])), ("root", .object([("controller", stack)])),
      ("screens", .array([.object([("id", .string("home"))]), page])),
    ]
  }

  private func subviews(of parent: String) -> JSON? {
    let views = parts.filter { $0.parent == parent }.map { part in
      JSON.object(
        [("id", .string(part.id))] + part.keys + [
          ("recognizers", part.recognizers.isEmpty ? nil : .array(part.recognizers)),
          ("subviews", subviews(of: part.id)),
        ])
    }
    return views.isEmpty ? nil : .array(views)
  }
}
