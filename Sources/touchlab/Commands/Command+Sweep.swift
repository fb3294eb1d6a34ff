import Foundation
import TouchDesktop
import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchTrace

extension Option {
  fileprivate static let from = Option(
    "--from", "S", en: "Start at this time; by default when the animation does.", zh: "起始时间，默认为动画开始时。")
  fileprivate static let to = Option(
    "--to", "S", en: "End at this time; by default when the animation does.", zh: "结束时间，默认为动画结束时。")
  fileprivate static let minimum = Option(
    "--min", "SHARE", en: "Exit with 1 if a tap ever fires on less than this share, 0 to 1.",
    zh: "若能触发的比例曾低于此值（0 到 1），以状态 1 退出。")
}

extension Command {
  static let sweep = Command(
    name: "sweep", operands: ["FILE", "VIEW"],
    summary: Phrase(en: "Measure how much of a moving view can be tapped, over time.", zh: "测量移动中的视图在各时刻有多少区域可以点按。"),
    options: [.script, .from, .to, .minimum, .output, .json, .scene, .set]
  ) { invocation in
    let language = invocation.language
    let (from, to, minimum) = (
      try invocation.time(.from), try invocation.time(.to), try invocation.number(.minimum, in: 0...1)
    )
    if let from, let to, from >= to { throw UsageError(en: "--from must be before --to.", zh: "--from 必须早于 --to。") }
    let picture = try invocation[.output].map { path in
      guard let format = PictureFormat(rawValue: URL(filePath: path).pathExtension.lowercased()) else {
        throw UsageError(en: "-o takes a name that ends in .png, .svg or .pdf.", zh: "-o 的文件名须以 .png、.svg 或 .pdf 结尾。")
      }
      return (file: try OutputFile(path, replacing: .report, inputs: invocation.inputs), format: format)
    }
    let scene = try invocation.loadScene(invocation.operands[0])
    let player = Player(scene, recording: .nothing)
    let steps = try invocation[.script].map { try scene.script(named: $0).steps } ?? []
    try player.play(steps, runningOut: false)
    if let problem = player.settingThatCameTooLate { throw scene.error(problem) }
    let view = try player.onlyView(matching: invocation.operands[1])
    guard let sweep = Sweep(of: view, in: player, from: from, to: to) else {
      throw UsageError(Sweep.nothingToSweep(view))
    }
    sweep.work { ProgressLine.show(sweep.progress) }
    let judgement = minimum != nil || sweep.samples.isEmpty ? sweep.judgement(minimum: minimum ?? 0) : nil
    let fixes = sweep.fixes(minimum: minimum ?? 1)
    if let (file, format) = picture {
      let typesetter = Typesetter()
      typesetter.isForPDF = format == .pdf
      if !typesetter.hasFonts { Console.tell(.noFonts, in: language) }
      let pictured = Player(scene, recording: .traceAndPictures)
      try pictured.play(steps, runningOut: false)
      let camera = ExhibitCamera(
        .sweep, of: pictured, sweep: sweep, size: CGSize(width: 1280, height: 720), theme: .light, language: language,
        typesetter: typesetter)
      try file.write(format.bytes(of: camera.picture(afterCalls: pictured.calls.count), with: typesetter))
    }
    if invocation.has(.json) {
      Console.print([sweep.json(in: language, fixes: fixes).strictText])
      if let judgement { Console.tell(judgement, in: language) }
    } else {
      Console.print(
        [sweep.title[language]] + sweep.chart + [""] + sweep.intervalLines(in: language)
          + fixes.flatMap { $0.lines(in: language) }
          + (judgement.map { [$0[language]] } ?? []))
    }
    return minimum.map { sweep.meets(minimum: $0) } ?? true ? .fine : .checkFailed
  }
}
