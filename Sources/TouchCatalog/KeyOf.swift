import Foundation
import TouchGraphics

/// Makes the keys of one class, with getters and setters that are checked against that class.
struct KeyOf<Object: AnyObject & SendableMetatype> {
  typealias Path<Content> = @MainActor @Sendable () -> ReferenceWritableKeyPath<Object, Content>

  private(set) var key: ClassKey

  /// A key of any type. With no setter, a live scene acts on it.
  static func key(
    _ name: String, _ type: ValueType, default defaultText: String? = nil,
    get: (@MainActor @Sendable (Object) -> JSON?)? = nil, set: (@MainActor @Sendable (Object, Value) -> Void)? = nil
  ) -> Self {
    let property = Property.named(name)
    var key = ClassKey(property: property, type: type, defaultText: defaultText, swift: assignment(to: property.key))
    if let get { key.get = { ($0 as? Object).flatMap(get) } }
    if let set { key.set = { object, value in (object as? Object).map { set($0, value) } } }
    return Self(key: key)
  }

  static func flag(_ name: String, _ path: @autoclosure @escaping Path<Bool>, default isOn: Bool = false) -> Self {
    key(
      name, .bool, default: String(isOn), get: { .bool($0[keyPath: path()]) },
      set: { $0[keyPath: path()] = $1.bool ?? isOn })
  }

  static func number<Number: BinaryFloatingPoint & SendableMetatype>(
    _ name: String, _ path: @autoclosure @escaping Path<Number>, _ type: ValueType = .number(),
    default value: Double = 0
  ) -> Self {
    key(
      name, type, default: JSON.number(value).text,
      get: { ($0[keyPath: path()] as? Float)?.json ?? .number(Double($0[keyPath: path()])) },
      set: { $0[keyPath: path()] = Number($1.number ?? value) })
  }

  static func integer(
    _ name: String, _ path: @autoclosure @escaping Path<Int>, in range: ClosedRange<Int>, default value: Int = 0
  ) -> Self {
    key(
      name, .integer(range), default: String(value),
      get: { .number($0[keyPath: path()] > range.upperBound ? value : $0[keyPath: path()]) },
      set: { $0[keyPath: path()] = $1.number.map(Int.init) ?? value })
  }

  static func point(_ name: String, _ path: @autoclosure @escaping Path<CGPoint>) -> Self {
    key(
      name, .point, default: "[0, 0]", get: { $0[keyPath: path()].json },
      set: { $0[keyPath: path()] = $1.point ?? .zero })
  }

  static func insets(_ name: String, _ path: @autoclosure @escaping Path<UIEdgeInsets>) -> Self {
    key(
      name, .insets, default: "[0, 0, 0, 0]", get: { $0[keyPath: path()].json },
      set: { $0[keyPath: path()] = $1.insets })
  }

  /// One name or a list of them, for a set of options. A name that stands for several comes last.
  static func options<Options: OptionSet & Sendable>(
    _ name: String, _ path: @autoclosure @escaping Path<Options>, _ table: [(String, Options)],
    default defaultText: String
  ) -> Self {
    key(name, .choices(table.map(\.0)), default: defaultText) { object in
      let chosen = table.filter { object[keyPath: path()].isSuperset(of: $0.1) }.prefix(4).map(\.0)
      return chosen.count == 1 ? .string(chosen[0]) : .strings(chosen)
    } set: {
      $0[keyPath: path()] = $1.options(Dictionary(uniqueKeysWithValues: table))
    }
  }

  /// The name of one case. The first is the default.
  static func choice<Choice: Equatable & Sendable>(
    _ name: String, _ path: @autoclosure @escaping Path<Choice>, _ table: [(String, Choice)]
  ) -> Self {
    key(
      name, .choice(table.map(\.0)), default: JSON.string(table[0].0).text,
      set: { object, value in
        object[keyPath: path()] = (table.first { $0.0 == value.name } ?? table[0]).1
      }
    ).swiftCase
  }

  /// What a `read` step can ask for, and nothing can set.
  static func reading(_ name: String, _ type: ValueType, _ get: @escaping @MainActor @Sendable (Object) -> JSON?)
    -> Self
  {
    key(name, type, get: get).only(.readOnly)
  }

  func only(_ access: ClassKey.Access) -> Self { with { $0.access = access } }
  func attribute(_ name: String) -> Self { with { $0.attribute = name } }
  func swift(_ statements: @escaping @Sendable (String, Value) -> [String]) -> Self { with { $0.swift = statements } }
  func swift(path: String) -> Self { swift(Self.assignment(to: path)) }
  var swiftCase: Self { swift { [name = key.property.key] in ["\($0).\(name) = .\($1.name ?? "")"] } }
  var withoutSwift: Self { swift { _, _ in [] } }
  var ofScenesOnly: Self { with { $0.isOfScenesOnly = true } }

  func forFile(_ get: @escaping @MainActor @Sendable (Object) -> JSON?) -> Self {
    with { $0.getForFile = { ($0 as? Object).flatMap(get) } }
  }

  private func with(_ change: (inout ClassKey) -> Void) -> Self {
    var changed = self
    change(&changed.key)
    return changed
  }

  private static func assignment(to path: String) -> @Sendable (String, Value) -> [String] {
    { variable, value in SwiftSpelling.literal(value).map { ["\(variable).\(path) = \($0)"] } ?? [] }
  }
}
