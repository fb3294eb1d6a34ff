import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchGraphics
import TouchTrace

extension Workbench {
  /// - Parameter anchor: The button that was pressed, under which a menu opens.
  func perform(_ command: Command, anchor: CGRect = .zero) {
    if case .menu = popup { closePopup() }
    guard allows(command) else { return refuseInCodedScene() }
    refreshDigest()
    let oldSettings = settings
    switch command {
    case .setMode(let new):
      perform(.cancelFingers)
      mode = new
      if new == .inspect { (sidebarIsOpen, sidebarTab) = (true, .views) }
    case .toggleOverlay(let overlay): settings.overlays.formSymmetricDifference([overlay])
    case .showSidebar(let tab): (sidebarIsOpen, sidebarTab) = (tab != nil, tab ?? sidebarTab)
    case .showSweep(let animation):
      showsSweep = animation != nil
      if let animation { select(animation) }
    case .showCode(let shows): showsCode = shows
    case .toggleTheme where isPresenting: settings.classTheme = settings.classTheme == .dark ? .light : .dark
    case .toggleTheme: settings.theme = settings.theme == .dark ? .light : .dark
    case .toggleLanguage:
      language = language == .en ? .zh : .en
      settings.language = language
    case .changeTextSize(let steps):
      settings.textSize = steps == 0 ? 1 : (settings.textSize + 0.125 * CGFloat(steps)).clamped(0.75, 2)
    case .openMenu(let kind): show(.menu(kind, anchor: anchor))
    case .showKeys: show(.keys)
    case .showRule(let rule): show(.rule(rule))
    case .dismiss: closePopup()
    case .dismissNotice: notice = nil
    case .quit: requests.append(.quit)

    case .togglePresenting: if isPresenting { stopPresenting() } else { startPresenting() }
    case .toggleContents:
      presentation?.showsContents.toggle()
      interaction.focus = nil
    case .toggleShortCourse: toggleShortCourse()
    case .presentLesson(let index): present(lesson: index)
    case .turnPage(let step): turnPage(by: step)
    case .study(let place): goTo(place)

    case .gesture(let gesture):
      selectionIsNewest = false
      session.play(gesture.step(at: currentGesturePoint))
    case .cancelFingers:
      session.cancelFingers()
      pointer = PointerState()
    case .playScript(let name): restart(playing: (try? scene.script(named: name).steps) ?? [])
    case .restart: restart()

    case .togglePause: session.togglePause()
    case .goLive: session.goLive()
    case .setSpeed(let speed): session.setSpeed(speed)
    case .stepByCall(let direction): step(direction) { callFilter.admits($0[$1]) }
    case .stepByEvent(let direction): step(direction) { $1 + 1 == $0.count || $0[$1 + 1].turn != $0[$1].turn }
    case .selectCall(let index): session.seek(toCall: index)
    case .toggleFold(let key): toggleFold(key)
    case .toggleCategory(let category): callFilter.categories.formSymmetricDifference([category])
    case .copy: copyWhatIsOnShow()

    case .select(let id): select(id)
    case .setProperty(let property, let text): set(property, toTyped: text)
    case .setClass(let objectClass): setKey("class", to: objectClass.name)
    case .add(let addition): add(addition)
    case .applyFix(let fix): edit { try fix.applied(to: $0) }
    case .showAdvice: advice?.why.map { show(.report($0.lines(in: language))) }
    case .reorder(let step): reorderSelection(by: step)
    case .deleteSelection: deleteSelection()
    case .undo: if document.canUndo { changeDocument { $0.undo() } }
    case .redo: if document.canRedo { changeDocument { $0.redo() } }

    case .openScene(let name, let choice): open(name, choice: choice)
    case .chooseFile(let purpose): chooseFile(for: purpose)
    case .chooseEntry(let name): choose(entry: name)
    case .confirmFile: confirmFile()
    case .save: document.savePath.map { save(SaveRequest(path: $0, isTest: false)) } ?? chooseFile(for: .save)
    case .saveAsTest: document.savePath.map { save(SaveRequest(path: $0, isTest: true)) } ?? chooseFile(for: .saveTest)
    case .replaceFile(var request):
      closePopup()
      request.replacesAnyScene = true
      save(request)
    case .restoreDraft: restoreDraft()
    case .discardDraft:
      if case .draft(let draft, _) = notice { draft.discard() }
      notice = nil
      offerDraft()
    }
    if settings != oldSettings { saveSettings() }
  }

  var currentGesturePoint: CGPoint { gesturePoint ?? CGPoint(x: scene.screen.width / 2, y: scene.screen.height / 2) }

  func show(_ new: Popup) {
    popup = new
    (interaction.focus, interaction.hovered) = (nil, nil)
    for list in [ListID.menu, .files, .keys, .report] { interaction.scrollOffsets[list] = 0 }
  }

  func closePopup() {
    (popup, interaction.focus, interaction.hovered, interaction.editing) = (nil, nil, nil, nil)
  }

  func select(_ id: String?) {
    (selection, selectionIsNewest) = (id, true)
    interaction.scrollOffsets[.properties] = 0
    interaction.scrolledByHand.subtract([.tree, .chain])
  }

  func restart(playing steps: [Step] = []) {
    (pointer, selectionIsNewest) = (PointerState(), false)
    session.restart(scene, playing: steps)
  }

  /// Moves the playhead to the next or previous call at which it may stop.
  private func step(_ direction: Int, stopsAt: ([Call], Int) -> Bool) {
    let calls = session.player.calls
    // From between calls, a step back goes to the last one made.
    let from = session.selectedCall ?? (direction < 0 ? session.callCount : session.callCount - 1)
    let way = direction < 0 ? stride(from: from - 1, to: -1, by: -1) : stride(from: from + 1, to: calls.count, by: 1)
    guard let index = way.first(where: { stopsAt(calls, $0) }) else {
      if direction < 0, session.recordedSince > session.earliest {
        session.seek(to: session.recordedSince - Ticks(count: 1))
      }
      return
    }
    session.seek(toCall: index)
    interaction.scrolledByHand.remove(.calls)
  }

  private func toggleFold(_ key: Int) {
    interaction.scrolledByHand.insert(.calls)
    guard callRows.contains(where: { $0.fold?.key == key && $0.fold?.isOpen == true }) else {
      callFilter.unfolded.insert(key)
      return
    }
    callFilter.unfolded.remove(key)
    // A fold stays open for as long as the playhead is inside it.
    let closed = CallRows(
      session.player.calls, groups: digest.groups(around: session.callCount), filter: callFilter, selected: nil,
      difference: nil
    ).rows
    if let row = closed.first(where: { $0.fold?.key == key }), let selected = session.selectedCall,
      (key..<row.range.upperBound).contains(selected)
    {
      session.seek(toCall: row.range.lowerBound)
    }
  }

  private func copyWhatIsOnShow() {
    let calls =
      session.selectedCall.map { [session.player.calls[$0]] } ?? callRows.filter { $0.mark != .removed }.map(\.call)
    var lines = showsCode ? selectionCode : calls.map { $0.text(in: language) }
    if case .report(let report) = popup { lines = report }
    guard !lines.isEmpty else { return }
    requests.append(.copy(lines.joined(separator: "\n") + "\n"))
    notice = .info(
      Phrase(en: lines.count == 1 ? "Copied one line." : "Copied \(lines.count) lines.", zh: "已复制 \(lines.count) 行。"))
  }

  var selectionCode: [String] { selection.map { SwiftCode(for: $0, in: scene).lines } ?? [] }
}
