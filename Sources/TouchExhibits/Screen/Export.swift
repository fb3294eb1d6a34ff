import TouchFiles
import TouchScenes
import TouchStudy

/// Something that a screen can ask to have made into a file.
package enum Export {
  case slides(Course)
  case worksheet(Course)
  case quiz(Practice, count: Int)
  /// The file's ending decides the format.
  case exhibit(Beat.Exhibit, Exhibits)
}

/// An export under way.
@MainActor package protocol ExportJob: AnyObject {
  /// From 0 to 1.
  var progress: Double { get }

  /// The file's bytes, or nil if there is more to do.
  func work(while hasTime: () -> Bool) throws(SceneError) -> [UInt8]?
}
