import Foundation
import TouchCanvas
import TouchCatalog
import TouchDesktop
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

extension Option {
  static let at = Option(
    "--at", "SECONDS", en: "The instant to show; for a GIF, where it starts.", zh: "要显示的时刻；对 GIF 是起始时刻。")
  static let output = Option("-o", "OUT", alias: "--output", en: "The file to write.", zh: "要写入的文件。")
  fileprivate static let size = Option(
    "--size", "WxH", en: "In pixels: by default 1440x900; 960x640 for a GIF; 1280x720 for an exhibit or a slide.",
    zh: "像素尺寸：默认 1440x900；GIF 为 960x640；图示和幻灯片为 1280x720。")
  fileprivate static let theme = Option(
    "--theme", "dark|light", en: "The colours: by default dark, or light for an exhibit or a slide.",
    zh: "配色：默认 dark，图示和幻灯片默认 light。")
  fileprivate static let beat = Option(
    "--beat", "N", en: "Draw the answer slide of a lesson's beat, counted from 1.", zh: "画出课程第 N 节的答案页，从 1 数起。")
  fileprivate static let exhibit = Option(
    "--exhibit", "NAME", en: "Draw one exhibit: journey, contest, layers, timeline, calls or sweep.",
    zh: "画出一种图示：journey、contest、layers、timeline、calls 或 sweep。")
  fileprivate static let call = Option(
    "--call", "N", en: "Draw the exhibit after this call of run's trace, counted from 1. By default, the last.",
    zh: "画出 run 的调用记录中第 N 个调用之后的图示，从 1 数起。默认为最后一个。")
  fileprivate static let view = Option(
    "--view", "ID", en: "The view that the sweep exhibit is about.", zh: "sweep 图示针对的视图。")
  fileprivate static let unfold = Option(
    "--unfold", en: "Give each of UIKit's own views a box in the exhibit.", zh: "在图示中逐个画出 UIKit 自己的视图。")
  fileprivate static let hitMap = Option("--hit-map", en: "Add the hit map to the overlays.", zh: "叠加命中分布图。")
}

extension Command {
  static let render = Command(
    name: "render", operands: ["FILE"],
    summary: Phrase(
      en: "Draw the window, an exhibit or a slide as .png, .svg, .pdf or .gif.",
      zh: "把窗口、图示或幻灯片画成 .png、.svg、.pdf 或 .gif。"),
    options: [
      .output, .exhibit, .call, .view, .script, .tap, .at, .beat, .size, .theme, .hitMap, .unfold, .scene, .set,
    ]
  ) { invocation in
    let kind = URL(filePath: invocation[.output] ?? "").pathExtension.lowercased()
    guard let path = invocation[.output], kind == "gif" || PictureFormat(rawValue: kind) != nil else {
      throw UsageError(
        en: "Name the picture with -o OUT.png, or with .svg, .pdf or .gif.", zh: "请用 -o OUT.png（或 .svg、.pdf、.gif）指定图片。")
    }
    let output = try OutputFile(path, replacing: .report, inputs: invocation.inputs)
    let request = try PictureRequest(invocation, format: PictureFormat(rawValue: kind))
    if !request.typesetter.hasFonts { Console.tell(.noFonts, in: invocation.language) }
    try output.write(
      invocation.has(.beat) ? request.slide() : invocation.has(.exhibit) ? request.exhibit() : request.window())
    return .fine
  }
}

/// What `render` has been asked for.
@MainActor private struct PictureRequest {
  private static let longestGIF = Ticks(seconds: 60)
  private static let sides = 320...4096
  private static let slideSize = CGSize(width: 1280, height: 720)

  let typesetter = Typesetter()
  private let invocation: Invocation
  /// Nil for a GIF.
  private let format: PictureFormat?
  private let size: CGSize?
  private let theme: Theme.Name?
  private let time: Ticks?
  private let scene: Scene

  init(_ invocation: Invocation, format: PictureFormat?) throws {
    (self.invocation, self.format) = (invocation, format)
    typesetter.isForPDF = format == .pdf
    size = try invocation.pictureSize(sides: Self.sides)
    theme = try invocation.choice(.theme, among: Theme.Name.allCases)
    time = try invocation.time(.at)
    scene = try invocation.loadScene(invocation.operands[0])
  }

  func slide() throws -> [UInt8] {
    guard let format, let number = invocation[.beat].flatMap(Int.init), number > 0, number <= scene.lesson.count else {
      throw UsageError(
        en: "--beat needs a .png, .svg or .pdf, and the number of a beat; this scene has \(scene.lesson.count).",
        zh: "--beat 需要 .png、.svg 或 .pdf，以及某一节的序号；这个场景有 \(scene.lesson.count) 节。")
    }
    tellIgnored([.script, .tap, .at, .hitMap, .call, .view], with: "--beat")
    let camera = SlideCamera(
      scene, size: size ?? Self.slideSize, language: invocation.language, theme: theme ?? .light, layout: .whole,
      typesetter: typesetter)
    return camera.picture(ofBeat: number - 1, isAnswered: true, showing: try chosenExhibit(), as: format)
  }

  func exhibit() throws -> [UInt8] {
    let kind = try chosenExhibit() ?? .journey
    tellIgnored([.at, .hitMap] + (kind == .sweep ? [.tap, .call] : [.view]), with: "--exhibit " + kind.rawValue)
    let player = Player(scene, recording: .traceAndPictures)
    let sweep = kind == .sweep ? try sweep(in: player) : nil
    if sweep == nil { try player.play(invocation.steps(in: scene)) }
    let total = player.calls.count
    guard let count = sweep == nil ? invocation[.call].map(Int.init) ?? total : total,
      count == total && (total > 0 || !invocation.has(.call) || sweep != nil) || (1..<max(total, 1)).contains(count)
    else {
      throw UsageError(
        en: total == 0
          ? "--call needs a call, and this run makes none. Name a script or a tap."
          : "--call takes a number from 1 to \(total), which is how many calls this run makes.",
        zh: total == 0 ? "--call 需要有调用，而这次运行没有。请指定脚本或点按。" : "--call 需要 1 到 \(total) 之间的数，即这次运行的调用个数。")
    }
    let camera = ExhibitCamera(
      kind, of: player, sweep: sweep, unfolds: invocation.has(.unfold), size: size ?? Self.slideSize,
      theme: theme ?? .light,
      language: invocation.language,
      typesetter: typesetter)
    return format?.bytes(of: camera.picture(afterCalls: count), with: typesetter)
      ?? camera.gif(throughCalls: count) { ProgressLine.show($0) }
  }

  func window() throws -> [UInt8] {
    if let option = [Option.call, .view].first(where: invocation.has) {
      throw UsageError(en: "\(option.name) needs --exhibit.", zh: "\(option.name) 需要与 --exhibit 同用。")
    }
    let isGIF = format == nil
    var settings = Settings()
    settings.windowSize = size ?? (isGIF ? CGSize(width: 960, height: 640) : settings.windowSize)
    settings.theme = theme ?? settings.theme
    if invocation.has(.hitMap) { settings.overlays.insert(.hitMap) }
    let isScripted = invocation.has(.script) || invocation.has(.tap) || (isGIF && !scene.scripts.isEmpty)
    let player = Player(scene, recording: .traceAndPictures)
    try player.play(isScripted ? invocation.steps(in: scene) : [], runningOut: false)
    if let problem = player.settingThatCameTooLate { throw scene.error(problem) }
    player.settleTouches()
    let scriptEnd = player.now
    if isGIF { player.world.runUntilIdle() }
    // An animation that repeats has no end to run to, so a GIF with no script shows one cycle.
    let cycle =
      isGIF && !isScripted
      ? player.world.animations.running.map { $0.playhead.timing.delay + $0.playhead.timing.cycle }.max() : nil
    let end = isGIF ? max(player.now, Ticks(seconds: cycle ?? 0), time ?? .zero) : time ?? scriptEnd
    guard !isGIF || end - (time ?? .zero) <= Self.longestGIF else {
      throw UsageError(
        en: "A GIF may last at most 60 s, and this would last \(end.seconds.trimmed()) s. Start it later with --at.",
        zh: "GIF 最长 60 秒，而这个有 \(end.seconds.trimmed()) 秒。可用 --at 推迟起点。")
    }
    player.world.advance(to: end)
    let camera = Camera(player, settings: settings, language: invocation.language, showsControls: !isGIF)
    return format.map { camera.picture(at: end, as: $0) }
      ?? camera.gif(over: (time ?? .zero)...end) { ProgressLine.show($0) }
  }

  private func chosenExhibit() throws -> Beat.Exhibit? {
    try invocation.choice(.exhibit, among: Beat.Exhibit.tabs + [.sweep])
  }

  /// As the `sweep` command makes it. With no view named, it is of the first that is animated.
  private func sweep(in player: Player) throws -> Sweep {
    try player.play(invocation[.script].map { try scene.script(named: $0).steps } ?? [], runningOut: false)
    if let problem = player.settingThatCameTooLate { throw scene.error(problem) }
    guard let name = invocation[.view] ?? scene.animations.first.flatMap({ scene.objects[$0][.view]?.name }) else {
      throw UsageError(en: "The sweep needs an animation, and this scene has none.", zh: "扫描需要动画，而这个场景没有。")
    }
    let view = try player.onlyView(matching: name)
    guard let sweep = Sweep(of: view, in: player) else { throw UsageError(Sweep.nothingToSweep(view)) }
    sweep.work { ProgressLine.show(sweep.progress) }
    return sweep
  }

  private func tellIgnored(_ options: [Option], with mode: String) {
    for option in options where invocation.has(option) {
      invocation.tell(
        Phrase(en: "\(option.name) is ignored with \(mode).", zh: "与 \(mode) 同用时，\(option.name) 会被忽略。"),
        about: invocation[.output] ?? "")
    }
  }
}

extension Invocation {
  fileprivate func pictureSize(sides allowed: ClosedRange<Int>) throws(UsageError) -> CGSize? {
    guard let text = self[.size] else { return nil }
    let sides = text.split { "xX×".contains($0) }.map { Int($0) ?? 0 }
    guard sides.count == 2, sides.allSatisfy(allowed.contains) else {
      throw UsageError(
        en: "--size takes a width and a height from \(allowed.lowerBound) to \(allowed.upperBound), as in 1024x768.",
        zh: "--size 需要 \(allowed.lowerBound) 到 \(allowed.upperBound) 之间的宽和高，如 1024x768。")
    }
    return CGSize(width: sides[0], height: sides[1])
  }
}
