import TouchTrace

extension ImportNote {
  var sentence: Phrase {
    switch self {
    case .limits(.dump):
      Phrase(
        en:
          "A dump shows no overrides, recognizers, actions, isEnabled, controllers or other windows, so the scene has none.",
        zh: "视图转储不含重写、识别器、action、isEnabled、控制器和其他窗口，所以场景里也没有。")
    case .limits:
      Phrase(
        en:
          "A view that is sized by its text keeps the size that it has on the canvas. Code can change anything, and overrides and delegates' answers are unknown.",
        zh: "由文字决定大小的视图保持画布上的尺寸。代码可能改变任何设置，重写和代理的返回值也无从得知。")
    case .linesNotUnderstood(let lines):
      Phrase(
        en: "Not understood as a view, and skipped: line \(Self.list(lines).en).",
        zh: "第 \(Self.list(lines).zh) 行不是可识别的视图，已跳过。")
    case .linesCutOut(let line):
      Phrase(
        en: "Line \(line) stands for lines that were cut out, so views are missing.",
        zh: "第 \(line) 行表示有内容被省略，所以缺少一些视图。")
    case .lineCutOff(let line):
      Phrase(
        en: "Line \(line) is cut off, so that view may have flags that are not shown.",
        zh: "第 \(line) 行被截断，该视图可能还有未显示的属性。")
    case .depthJump(let lines):
      Phrase(
        en: "Left out because the parent is missing: line \(Self.list(lines).en).",
        zh: "第 \(Self.list(lines).zh) 行的父视图缺失，已略去。")
    case .secondTopView(let line):
      Phrase(
        en: "A second top view starts at line \(line). It and all after it are left out.",
        zh: "第 \(line) 行开始了第二个顶层视图，它及之后的内容已略去。")
    case .badNumber(let line):
      Phrase(
        en: "Line \(line) has a number that is infinite or no number. The nearest usable one is taken.",
        zh: "第 \(line) 行有无穷大或非法的数字，已取最接近的可用值。")
    case .fieldsNotRead(let names, let line):
      Phrase(
        en: "Line \(line) has values that are not understood, and are ignored: \(Self.list(names).en).",
        zh: "第 \(line) 行的 \(Self.list(names).zh) 无法理解，已忽略。")
    case .restOfLine(let line):
      Phrase(
        en: "Line \(line) has further views with no | before them, and those are left out.",
        zh: "第 \(line) 行还有一些前面没有 | 的视图，已略去。")
    case .leftOut(let names, let id):
      Phrase(
        en: "Not modelled or not understood, and so not applied to \(id): \(Self.list(names).en).",
        zh: "\(id) 的 \(Self.list(names).zh) 未模拟或无法理解，没有应用。")
    case .runtimeAttributes(let ids):
      Phrase(
        en: "User-defined runtime attributes are not applied: \(Self.list(ids).en).",
        zh: "\(Self.list(ids).zh) 的自定义运行时属性没有应用。")
    case .flattened(let id):
      Phrase(en: "\(id) has a 3D transform, of which only the flat part is kept.", zh: "\(id) 有三维变换，只保留了平面部分。")
    case .assumedSquare(let id):
      Phrase(
        en: "\(id) is turned by 45°, which hides its true size. It is taken to be square.",
        zh: "\(id) 旋转了 45°，无法得知真实大小，按正方形处理。")
    case .insidesHidden(let ids):
      Phrase(
        en: "Assumed to take the touches on their own insides, as stock controls do: \(Self.list(ids).en).",
        zh: "假定 \(Self.list(ids).zh) 像系统控件一样自己接收内部视图上的触摸。")
    case .scenesLeftOut(let names):
      Phrase(
        en: "Left out, and chosen with --scene: \(Phrase.list(names).en).",
        zh: "未导入（可用 --scene 选择）：\(Phrase.list(names).zh)。")
    case .noFrames(let count):
      Phrase(
        en:
          "The file has neither frame nor constraints for \(count) of its views. They are kept at zero size, so answers about them mean little.",
        zh: "文件中有 \(count) 个视图既没有 frame 也没有约束。它们按零大小保留，关于它们的结论意义不大。")
    case .staleFrames(let ids):
      Phrase(
        en: "Marked misplaced, and placed by no constraint, so the frame may be stale: \(Self.list(ids).en).",
        zh: "\(Self.list(ids).zh) 被标记为位置不符，又没有约束，frame 可能已过时。")

    case .embeddedScene(let id):
      Phrase(en: "\(id) embeds another scene, and is left empty.", zh: "\(id) 内嵌了另一个场景，这里留空。")
    case .unknownTag(let tag, let id):
      Phrase(en: "<\(tag)> is not known, so \(id) is a plain view.", zh: "不认识 <\(tag)>，\(id) 按普通视图处理。")
    case .recognizerLeftOut(let name):
      Phrase(
        en: "The recognizer \(name) is custom, missing or on two views, and is left out there.",
        zh: "识别器 \(name) 是自定义的、缺失的或同时挂在两个视图上，已略去。")
    case .contentSizeGuessed(let ids):
      Phrase(
        en: "The content size is taken from the subviews of: \(Self.list(ids).en).",
        zh: "\(Self.list(ids).zh) 的 contentSize 按子视图的范围推算。")
    case .nilTargets(let names):
      Phrase(
        en: "Sent to the first responder, and assumed to be handled somewhere: \(Self.list(names).en).",
        zh: "\(Self.list(names).zh) 发给第一响应者，假定有对象会处理。")
    case .connectionLeftOut(let name):
      Phrase(
        en: "The action \(name) is for an event that is not known, and is left out.",
        zh: "action \(name) 对应的事件无法识别，已略去。")
    }
  }

  /// Runs of lines as ranges, so that every number can be given.
  private static func list(_ lines: [Int]) -> Phrase {
    let runs = lines.reduce(into: [ClosedRange<Int>]()) { runs, line in
      guard runs.last?.contains(line) != true else { return }
      if let last = runs.last, last.upperBound + 1 == line {
        runs[runs.count - 1] = last.lowerBound...line
      } else {
        runs.append(line...line)
      }
    }
    return .list(runs.map { $0.count == 1 ? String($0.lowerBound) : "\($0.lowerBound)–\($0.upperBound)" })
  }

  private static func list(_ ids: [String]) -> Phrase { .list(ids.count > 12 ? ids.prefix(12) + ["…"] : ids) }
}
