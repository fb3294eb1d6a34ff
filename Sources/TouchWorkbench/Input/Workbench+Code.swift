import TouchTrace

/// The workbench around a user's Swift, which has no file and whose structure is the code's to decide.
extension Workbench {
  package var showsCodedScene: Bool { !scene.can.editObjects }

  func allows(_ command: Command) -> Bool {
    switch command {
    case .add, .reorder, .deleteSelection, .save, .saveAsTest, .chooseFile, .openScene, .togglePresenting:
      !showsCodedScene
    default: true
    }
  }

  func refuseInCodedScene() {
    notice = .caution(
      Phrase(
        en: "This window shows your Swift code, so saving, opening and adding views are off. Properties can be edited.",
        zh: "这个窗口显示的是你的 Swift 代码，不能保存、打开或添加视图，但可以修改属性。"))
  }

  /// Lets work run that the code has put off to the real run loop, and returns whether that changed a view.
  package func runOutsideWork(_ work: () -> Void) -> Bool {
    let world = session.player.world
    world.becomeFallback()
    work()
    guard world.needsDisplay || world.needsLayout else { return false }
    world.turn {}
    return true
  }
}
