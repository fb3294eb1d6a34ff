import TouchTrace

/// Something that can be wrong with a scene, with the facts to say so.
package enum Fault: Equatable, Sendable {
  package enum Expected: Equatable, Sendable {
    case value, key, colon, endOfFile
    case comma(or: String)
  }

  package enum Limit: Sendable {
    case fileBytes, views, levels, fingers, visibleCells, events, seconds, values, animations, recognizers, constraints
  }

  case noSuchFile(suggestion: String?)
  case unreadable(String)
  case notUnicode
  case emptyFile
  case unexpected(String?, Expected)
  case curlyQuote(String)
  case lookalike(String, plain: String)
  case neverClosed(String)
  case bareWord(String)
  case badNumber(String)
  case badEscape
  case repeatedKey(String)
  case tooMany(Limit)

  case textBeforeScene
  case noViewInDump
  case noViewInNib
  case badXML(hasConflictMarks: Bool)
  case documentType
  case oldXib
  case notInterfaceBuilder(String)
  case otherPlatform(String)

  case newerFormat(Int)
  case unknownKey(String, suggestion: String?)
  case keyOfAnotherClass(String, here: String, owners: [String])
  case notSettable(String)
  case missingKey(String)
  case wrongType(expected: Phrase, found: String)
  case outOfRange(Double, least: Double, most: Double)
  case unknownName(String, choices: [String], suggestion: String?)
  case badID(String)
  case fixedID(String)
  case repeatedID(String)
  case unknownID(String, suggestion: String?)
  case wrongKindOfObject(String, expected: Phrase)
  case notAPath(String)

  case notAStep(suggestion: String?)
  case stepNotAllowed(String, allowed: [String])
  case repeatedScript(String)
  case unknownScript(String, names: [String])
  case watchWithoutExpect
  case patternMatchesNothing(String, suggestion: String?)
  case badExpectation
  case fingerNotDown(Int)
  case fingerAlreadyDown(Int)
  case fingerTwice(Int)

  case noSuchObjectNow(String)
  case notOnScreen(String)
  case ownSubtree(view: String, parent: String)
  case actionCycle([String])
  case endlessLoop
  case endlessLayout(String)
  case unregisteredCell(String)
  case unrecognizedSelector(String, target: String)
  case foreignObject(String)
  case unusableAnimationValue(keyPath: String, type: String)
  case containerWithSubviews(String)
  case screenUsedTwice(String)
  case screenAndDevice
  case cellsAndRows
  case badConstraint(String)
  case badPairing(String)
  case noCommonAncestor(String)
  case unknownLayerClass(String)
  case nestedAutostart
  case nestedTooDeep(String, most: Int)
  case setTooLate(animation: String, key: String)
}

/// A fault and where it is.
package struct Problem: Error, Equatable, Sendable {
  package let fault: Fault
  package let offset: Int?

  package init(_ fault: Fault, at offset: Int?) {
    self.fault = fault
    self.offset = offset
  }
}

/// All that is wrong with a file.
package struct SceneError: Error, Sendable {
  package let file: String
  package let problems: [Problem]
  let source: SourceText?

  package init(source: SourceText, problems: [Problem]) {
    file = source.name
    self.source = source
    self.problems = problems.sorted { $0.offset ?? 0 < $1.offset ?? 0 }
  }

  /// Faults that have no position.
  package init(file: String, _ faults: Fault...) {
    self.init(file: file, faults: faults)
  }

  package init(file: String, faults: [Fault]) {
    self.file = file
    problems = faults.map { Problem($0, at: nil) }
    source = nil
  }
}
