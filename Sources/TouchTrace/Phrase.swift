/// A language that the product speaks.
package enum Language: String, CaseIterable, Sendable {
  case en, zh

  package func say(_ en: String, _ zh: String) -> String { self == .zh ? zh : en }

  /// The language of a POSIX locale name such as `zh_CN.UTF-8`.
  package init(locale: String) {
    self = locale.lowercased().hasPrefix("zh") ? .zh : .en
  }
}

/// Text for people, in every language at once.
package struct Phrase: Hashable, Sendable {
  package var en: String
  package var zh: String

  package init(en: String, zh: String) {
    self.en = en
    self.zh = zh
  }

  /// Text that reads the same in every language, such as an API name.
  package init(verbatim text: String) {
    self.init(en: text, zh: text)
  }

  package subscript(language: Language) -> String {
    language == .zh ? zh : en
  }

  /// This sentence followed by another. Chinese puts no space between sentences.
  package func then(_ next: Phrase?) -> Phrase {
    guard let next else { return self }
    return Phrase(en: "\(en) \(next.en)", zh: zh + next.zh)
  }

  package static func list(_ ids: [ObjectID]) -> Phrase { list(ids.map(\.name)) }

  package static func list(_ items: [String]) -> Phrase {
    Phrase(en: items.joined(separator: ", "), zh: items.joined(separator: "、"))
  }
}
