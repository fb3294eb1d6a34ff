import Foundation
import TouchCanvas
import TouchGraphics

/// A part of the workbench. It keeps its own state, and shares only the model.
@MainActor protocol Panel: AnyObject {
  init(_ model: WorkbenchModel)

  /// Whether it has long work under way.
  var isBusy: Bool { get }
  /// What Ctrl+C takes from it, if anything.
  var linesToCopy: [String]? { get }

  /// Does a slice of its long work, before a frame.
  func work(while hasTime: () -> Bool)
  /// Cuts its place off the area that the panels before it have left, and draws itself there.
  func show(on canvas: Canvas, from area: inout CGRect)
}

extension Panel {
  /// Between two panels.
  static var gap: CGFloat { 12 }

  var isBusy: Bool { false }
  var linesToCopy: [String]? { nil }

  func work(while _: () -> Bool) {}
}
