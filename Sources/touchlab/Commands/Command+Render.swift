import Foundation
import TouchCanvas
import TouchDesktop
import TouchExhibits
import TouchFiles
import TouchPlayback
import TouchTrace

extension Option {
  static let at = Option(
    "--at", "SECONDS", en: "The instant to show; for a GIF, where it starts.", zh: "要显示的时刻；对 GIF 是起始时刻。")
  static let output = Option("-o", "OUT", alias: "--output", en: "The file to write.", zh: "要写入的文件。")
  fileprivate static let size = Option(
    "--size", "WxH", en: "In pixels: by default 1440x900, or 960x640 for a GIF.", zh: "像素尺寸：默认 1440x900，GIF 为 960x640。")
  fileprivate static let theme = Option(
    "--theme", "dark|light", en: "The colours: by default dark, or light for a slide.", zh: "配色：默认 dark，幻灯片默认 light。")
  fileprivate static let beat = Option(
    "--beat", "N", en: "Draw the answer slide of a lesson's beat, counted from 1.", zh: "画出课程第 N 节的答案页，从 1 数起。")
  fileprivate static let hitMap = Option("--hit-map", en: "Add the hit map to the overlays.", zh: "叠加命中分布图。")
}

extension Command {
  private static let longestGIF = Ticks(seconds: 60)
  private static let pictureSides = 320...4096

  static let render = Command(
    name: "render", operands: ["FILE"],
    summary: Phrase(en: "Draw the window as a .png, or a whole script as a .gif.", zh: "把窗口画成 .png，或把整个脚本画成 .gif。"),
    options: [.output, .script, .tap, .at, .beat, .size, .theme, .hitMap, .scene, .set]
  ) { invocation in
    guard let path = invocation[.output], case let kind = URL(filePath: path).pathExtension.lowercased(),
      ["png", "gif"].contains(kind)
    else {
      throw UsageError(en: "Name the picture with -o OUT.png or -o OUT.gif.", zh: "请用 -o OUT.png 或 -o OUT.gif 指定图片。")
    }
    let output = try OutputFile(path, replacing: .report, inputs: invocation.inputs)
    let isGIF = kind == "gif"
    var settings = Settings()
    settings.windowSize =
      try invocation.pictureSize(sides: pictureSides) ?? (isGIF ? CGSize(width: 960, height: 640) : settings.windowSize)
    settings.theme = try invocation.choice(.theme, among: Theme.Name.allCases) ?? settings.theme
    if invocation.has(.hitMap) { settings.overlays.insert(.hitMap) }
    let time = try invocation.time(.at)
    let scene = try invocation.loadScene(invocation.operands[0])
    if let text = invocation[.beat] {
      guard !isGIF, let number = Int(text), number > 0, number <= scene.lesson.count else {
        throw UsageError(
          en: "--beat needs a .png, and the number of a beat; this scene has \(scene.lesson.count).",
          zh: "--beat 需要 .png 和某一节的序号；这个场景有 \(scene.lesson.count) 节。")
      }
      let size = invocation.has(.size) ? settings.windowSize : CGSize(width: 1280, height: 720)
      for option in [Option.script, .tap, .at, .hitMap] where invocation.has(option) {
        invocation.tell(
          Phrase(en: "\(option.name) is ignored with --beat.", zh: "与 --beat 同用时，\(option.name) 会被忽略。"), about: path)
      }
      let camera = SlideCamera(
        scene, size: size, language: invocation.language, theme: invocation.has(.theme) ? settings.theme : .light,
        showsOnlyPhone: false, typesetter: Typesetter())
      try output.write(camera.png(ofBeat: number - 1, isAnswered: true))
      return .fine
    }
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
    guard !isGIF || end - (time ?? .zero) <= longestGIF else {
      throw UsageError(
        en: "A GIF may last at most 60 s, and this would last \(end.seconds.trimmed()) s. Start it later with --at.",
        zh: "GIF 最长 60 秒，而这个有 \(end.seconds.trimmed()) 秒。可用 --at 推迟起点。")
    }
    player.world.advance(to: end)
    let camera = Camera(player, settings: settings, language: invocation.language, showsControls: !isGIF)
    if !camera.hasFonts { Console.tell(.noFonts, in: invocation.language) }
    let bytes = isGIF ? camera.gif(over: (time ?? .zero)...end) { ProgressLine.show($0) } : camera.png(at: end)
    try output.write(bytes)
    return .fine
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
