import TouchExhibits
import TouchStudy
import TouchTrace

extension Option {
  fileprivate static let chapter = Option(
    "--chapter", "N", en: "Ask only about this chapter of the course, counted from 1.", zh: "只考课程的第 N 章，从 1 数起。")
  fileprivate static let count = Option("--count", "N", en: "How many questions: by default 12.", zh: "题目数量，默认 12。")
  fileprivate static let seed = Option(
    "--seed", "N", en: "The same seed gives the same sheet. By default a new one is picked, and printed on the sheet.",
    zh: "种子相同，试卷就相同。默认随机选一个，并印在试卷上。")
}

extension Command {
  static let quiz = Command(
    name: "quiz", operands: [],
    summary: Phrase(en: "Write a sheet of practice questions, with the answers at the end.", zh: "生成一份练习题，答案附在最后。"),
    options: [.output, .chapter, .count, .seed]
  ) { invocation in
    let practice = Practice(
      chapter: try invocation.wholeNumber(.chapter, in: Practice.chapters),
      seed: try invocation.wholeNumber(.seed, in: 0...Int.max) ?? .random(in: 1...9999))
    try invocation.writePDF(of: .quiz(practice, count: try invocation.wholeNumber(.count, in: 1...1000) ?? 12))
    return .fine
  }
}

extension Invocation {
  fileprivate func wholeNumber(_ option: Option, in range: ClosedRange<Int>) throws(UsageError) -> Int? {
    guard let text = self[option] else { return nil }
    if let value = Int(text), range.contains(value) { return value }
    throw UsageError(
      en: "\(option.name) takes a whole number from \(range.lowerBound) to \(range.upperBound), not \"\(text)\".",
      zh: "\(option.name) 需要 \(range.lowerBound) 到 \(range.upperBound) 之间的整数，不能是 \"\(text)\"。")
  }
}
