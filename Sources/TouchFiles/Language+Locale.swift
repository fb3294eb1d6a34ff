import Foundation
import TouchTrace

extension Language {
  package static var ofLocale: Language {
    let environment = ProcessInfo.processInfo.environment
    return Language(
      locale: ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty } ?? "")
  }
}
