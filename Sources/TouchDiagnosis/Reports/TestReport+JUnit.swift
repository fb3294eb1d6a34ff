extension TestReport {
  package var junitXML: String {
    let suites = files.flatMap { file in
      ["  <testsuite name=\"\(file.name.asXMLText)\" \(Self.counts(of: file.cases))>"]
        + file.cases.map {
          "    <testcase classname=\"\(file.name.asXMLText)\" name=\"\($0.name.asXMLText)\"\(Self.body(of: $0))"
        }
        + ["  </testsuite>"]
    }
    let head = [
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
      "<testsuites name=\"touchlab\" \(Self.counts(of: files.flatMap(\.cases)))>",
    ]
    return (head + suites + ["</testsuites>", ""]).joined(separator: "\n")
  }

  private static func element(for outcome: Case.Outcome) -> (tag: String, lines: [String])? {
    switch outcome {
    case .passed: nil
    case .unchecked: ("skipped", [])
    case .failed(let lines): ("failure", lines)
    case .broken(let message): ("error", message.split(separator: "\n").map(String.init))
    }
  }

  private static func counts(of cases: [Case]) -> String {
    let count = { (tag: String) in cases.count { element(for: $0.outcome)?.tag == tag } }
    return
      "tests=\"\(cases.count)\" failures=\"\(count("failure"))\" errors=\"\(count("error"))\" skipped=\"\(count("skipped"))\""
  }

  private static func body(of testCase: Case) -> String {
    guard let (tag, lines) = element(for: testCase.outcome) else { return "/>" }
    return
      "><\(tag) message=\"\((lines.first ?? "").asXMLText)\">\(lines.map(\.asXMLText).joined(separator: "\n"))</\(tag)></testcase>"
  }

}
