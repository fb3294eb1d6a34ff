/// How sure a rule is.
package enum Grade: String, CaseIterable, Sendable {
  case measured, documented, reported, assumed

  package var name: Phrase {
    switch self {
    case .measured: Phrase(en: "measured", zh: "实测")
    case .documented: Phrase(en: "documented", zh: "有文档")
    case .reported: Phrase(en: "reported", zh: "有报告")
    case .assumed: Phrase(en: "assumed", zh: "假定")
    }
  }

  package var meaning: Phrase {
    switch self {
    case .measured: Phrase(en: "Someone has published a log or measurement of real UIKit.", zh: "有人公开过真实 UIKit 的日志或测量。")
    case .documented: Phrase(en: "Apple says so, in its reference, a header or a talk.", zh: "Apple 的参考文档、头文件或演讲中有说明。")
    case .reported: Phrase(en: "Developers say so, but no log is public.", zh: "开发者这样反映，但没有公开的日志。")
    case .assumed: Phrase(en: "Nothing is known, so touchlab had to choose.", zh: "没有证据，这是 touchlab 的选择。")
    }
  }
}
