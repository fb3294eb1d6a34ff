import TouchFiles
import TouchStudy
import TouchTrace

/// The settings, the language and the student's progress, which all screens share.
@MainActor package final class Preferences {
  package var settings: Settings
  /// It may come from the command line or the locale, and is a setting only once it is chosen in the window.
  package var language: Language
  /// Nil keeps nothing between runs.
  package let folders: UserFolders?
  /// Off for a picture, which has no use for buttons.
  package var showsControls = true
  package lazy var progress = StudyProgress(file: folders?.progressFile)

  package init(_ settings: Settings, language: Language, folders: UserFolders? = nil) {
    self.settings = settings
    self.language = language
    self.folders = folders
  }

  /// Changes the settings, and saves them.
  package func update(_ change: (inout Settings) -> Void) {
    change(&settings)
    if let folders { settings.save(in: folders) }
  }

  package func toggleLanguage() {
    language = language == .en ? .zh : .en
    update { [language] in $0.language = language }
  }
}
