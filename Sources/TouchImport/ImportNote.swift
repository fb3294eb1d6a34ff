import TouchScenes

/// A guess or an omission of an import, which the user must hear of.
enum ImportNote: Equatable {
  case limits(Provenance.Format)

  case linesNotUnderstood([Int])
  case linesCutOut(Int)
  case lineCutOff(Int)
  case depthJump([Int])
  case secondTopView(Int)
  case badNumber(line: Int)
  case fieldsNotRead([String], line: Int)
  case restOfLine(Int)
  case leftOut([String], of: String)
  case runtimeAttributes([String])
  case flattened(String)
  case assumedSquare(String)
  case insidesHidden([String])

  case scenesLeftOut([String])
  case noFrames(count: Int)
  case staleFrames([String])

  case embeddedScene(String)
  case unknownTag(String, id: String)
  case recognizerLeftOut(String)
  case contentSizeGuessed([String])
  case nilTargets([String])
  case connectionLeftOut(String)
}
