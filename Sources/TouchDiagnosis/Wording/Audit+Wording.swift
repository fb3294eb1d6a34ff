import TouchCatalog
import TouchTrace

extension AuditReport {
  package var summary: Phrase {
    let unused = baseline?.unusedCount ?? 0
    return Phrase(
      en: "Screens: \(screenCount). Targets: \(targetCount). Unreachable: \(warnings.count).",
      zh: "界面 \(screenCount) 个，目标 \(targetCount) 个，无法触达 \(warnings.count) 个。"
    )
    .then(
      baseline == nil ? nil : Phrase(en: "Accepted by the baseline: \(acceptedCount).", zh: "基线已接受 \(acceptedCount) 个。")
    )
    .then(unused == 0 ? nil : Phrase(en: "In the baseline and not found: \(unused).", zh: "基线中有 \(unused) 个未再出现。"))
  }

  package var json: JSON {
    let findings = warnings.map { warning in
      let (finding, cause) = (warning.finding, warning.finding.causes.first)
      return JSON.object(
        warning.place.keys + [
          ("object", .string(finding.object.name)), ("className", .string(finding.className)),
          ("share", .number((finding.share * 1000).rounded() / 1000)), ("rule", .string(cause?.rule.rawValue)),
          ("reason", .string(cause?.sentence[language])), ("devices", .strings(warning.devices)),
          ("animation", finding.animation.map { .string($0.id.name) }),
          ("blockers", .array(finding.causes.map { $0.json(in: language) })),
        ])
    }
    let notes = remarks.map {
      JSON.object($0.place.keys + [("object", .string($0.object?.name)), ("reason", .string($0.sentence[language]))])
    }
    return .object([("findings", .array(findings)), ("notes", .array(notes)), ("accepted", .number(acceptedCount))])
  }
}

extension AuditReport.Place {
  fileprivate var keys: [(String, JSON?)] {
    [
      ("file", .string(file)), ("scene", .string(choice)), ("line", line.map(JSON.number) ?? .null),
      ("name", .string(name)),
    ]
  }

  /// As compilers start a line, so that editors and CI systems link to it. That is why the word stays in English.
  fileprivate func prefix(_ severity: String) -> String {
    "\(file)\(line.map { ":\($0)" } ?? ""): \(severity): \(choice.map { "[\($0)] " } ?? "")"
  }
}

extension AuditReport.Warning {
  @MainActor func lines(in language: Language) -> [String] {
    let name =
      place.name.map { "“\($0)” (\(finding.object), \(finding.className))" }
      ?? "\(finding.object) (\(finding.className))"
    let (percent, screens) = (Sweep.percent(finding.share), Phrase.list(devices))
    var on = devices.isEmpty ? Phrase(verbatim: "") : Phrase(en: " on \(screens.en)", zh: "在 \(screens.zh) 上")
    if let time = finding.animation?.time { on = Phrase(en: " \(time.en)\(on.en)", zh: on.zh + time.zh) }
    let head =
      finding.share > 0.995
      ? Phrase(en: "\(name) cannot be reached\(on.en).", zh: "\(name) \(on.zh)完全无法触达。")
      : Phrase(en: "\(percent) of \(name) cannot be reached\(on.en).", zh: "\(name) \(on.zh)有 \(percent) 的区域无法触达。")
    return [place.prefix("warning") + head[language]]
      + finding.causes.flatMap { $0.lines(in: language, bullet: "-") }.map { "  " + $0 }
      + culprits.map { id, place in
        place.prefix("note")
          + Phrase(en: "\(id) is “\(place.name ?? "")”.", zh: "\(id) 是“\(place.name ?? "")”。")[language]
      }
  }
}

extension AuditReport.Remark {
  func line(in language: Language) -> String { place.prefix("note") + sentence[language] }
}

extension Audit.Note {
  var object: ObjectID {
    switch self {
    case .small(let id, _), .smallLoss(let id, _, _), .disabled(let id), .offTurnedScreen(let id),
      .duringAnimation(let id, _, _):
      id
    case .doubtful(let doubt, _): doubt.culprit
    }
  }

  @MainActor var sentence: Phrase {
    switch self {
    case .small(let id, let size):
      let sides = "\(Double(size.width).trimmed(1))×\(Double(size.height).trimmed(1))"
      return Phrase(en: "\(id) is \(sides) pt, under 44×44.", zh: "\(id) 只有 \(sides) pt，小于 44×44。")
    case .disabled(let id): return Phrase(en: "\(id) is disabled, and was not checked.", zh: "\(id) 已禁用，未作检查。")
    case .smallLoss(let id, let share, let cause):
      return Phrase(
        en: "\(Sweep.percent(share)) of \(id) cannot be reached.", zh: "\(id) 有 \(Sweep.percent(share)) 的区域无法触达。"
      ).then(cause)
    case .duringAnimation(let id, let time, let sentence):
      return Phrase(en: "\(id), \(time.en):", zh: "\(id)，\(time.zh)：").then(sentence)
    case .offTurnedScreen(let id):
      return Phrase(
        en: "\(id) is out of sight in landscape. That is a fault if this screen turns.",
        zh: "\(id) 在横屏时看不到。如果这个界面会旋转，这就是缺陷。")
    case .doubtful(let doubt, let victims):
      let (shown, condition) = doubt.words(about: Phrase.list(victims))
      return shown.then(doubt.ground.sentence).then(condition)
    }
  }
}

extension Doubt {
  /// What the file shows, and what would make that a fault.
  fileprivate func words(about victims: Phrase) -> (Phrase, Phrase) {
    switch change {
    case .hide:
      (
        Phrase(en: "\(culprit) covers \(victims.en).", zh: "\(culprit) 挡住了 \(victims.zh)。"),
        Phrase(
          en: "It is a fault if \(culprit) still shows and takes touches when they are wanted there.",
          zh: "如果需要点按时 \(culprit) 仍然显示并接收触摸，这就是缺陷。")
      )
    case .enable:
      (
        victims.en == culprit.name
          ? Phrase(en: "\(culprit) has interaction off.", zh: "\(culprit) 关闭了交互。")
          : Phrase(
            en: "\(culprit) has interaction off, which keeps touches from \(victims.en).",
            zh: "\(culprit) 关闭了交互，\(victims.zh) 因此收不到触摸。"),
        Phrase(en: "It is a fault if that is never turned on.", zh: "如果始终没有开启，这就是缺陷。")
      )
    case .move:
      (
        Phrase(
          en: "As laid out, \(culprit) keeps touches from \(victims.en).",
          zh: "按目前的布局，\(culprit) 使 \(victims.zh) 收不到触摸。"),
        Phrase(en: "It is a fault if the layout stays so.", zh: "如果布局一直如此，这就是缺陷。")
      )
    case .allowTouches:
      (
        Phrase(en: "\(culprit) takes the tap from \(victims.en).", zh: "\(culprit) 抢走了 \(victims.zh) 的点按。"),
        Phrase(en: "It is a fault if it gets those touches and cancels them.", zh: "如果它收到并取消了这些触摸，这就是缺陷。")
      )
    }
  }
}

extension Doubt.Ground {
  fileprivate var sentence: Phrase {
    switch self {
    case .outlet(let name):
      Phrase(en: "Code probably changes that, by the outlet \(name).", zh: "代码很可能通过 outlet \(name) 改变这一点。")
    case .setInCode(let name): Phrase(en: "The code changes \(name).", zh: "代码会修改 \(name)。")
    case .ownClass(let name): Phrase(en: "Its class, \(name), probably changes that.", zh: "它的类 \(name) 很可能改变这一点。")
    case .delegate: Phrase(en: "It has a delegate, which probably prevents that.", zh: "它有代理，很可能会阻止这一点。")
    case .placeholder:
      Phrase(en: "A constraint there is only a placeholder for one that code makes.", zh: "那里有个约束只是占位，真正的约束由代码添加。")
    }
  }
}
