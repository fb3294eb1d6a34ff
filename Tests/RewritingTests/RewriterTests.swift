import Testing
import TouchRewriting

struct RewriterTests {
  /// The copy's own lines, with runs of spaces closed up.
  private func rewritten(_ text: String) -> [String] {
    let lines = Rewriter([("A.swift", text)]).copies[0].split(separator: "\n", omittingEmptySubsequences: false)
    return lines.dropFirst(2).prefix { $0 != "#sourceLocation()" }.map {
      $0.split(separator: " ").joined(separator: " ")
    }
  }

  @Test(arguments: [
    ("#selector(go)", #"Selector("go", A.go(_:))"#), ("#selector(self.go(_:))", #"Selector("go", A.go(_:))"#),
    ("#selector(B.stop)", #"Selector("stop", B.stop)"#), ("#selector(other.stop)", #"Selector("stop", B.stop)"#),
    (#"Selector(("go:"))"#, #"Selector("go", A.go(_:))"#),
    ("#selector(removeFromSuperview)", #"Selector("removeFromSuperview", A.removeFromSuperview)"#),
    ("#colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)", "UIColor(red: 1, green: 0, blue: 0, alpha: 1)"),
    ("Foundation.Timer.self", "VirtualTimer.self"), ("#keyPath(CALayer.position)", #""position""#),
    ("try\u{A0}Timer.self", "try\u{A0}VirtualTimer.self"),
    ("Date().timeIntervalSinceNow", "Date.virtualNow.virtualTimeIntervalSinceNow"),
    ("q.asyncAfter(deadline: DispatchTime.now()) {}", "q.asyncAfter(virtualDeadline: VirtualDeadline.now()) {}"),
    (
      #""Timer \(f(Timer.self)) @objc" /* Timer /* */ @objc */"#,
      #""Timer \(f(VirtualTimer.self)) @objc" /* Timer /* */ @objc */"#
    ),
    (##"#"\(Timer) " Timer"#"##, ##"#"\(Timer) " Timer"#"##),
  ])
  func anExpressionIsRewritten(original: String, copy: String) {
    let lines = rewritten(
      "class A {\nlet x = \(original)\n@objc func go(_ s: Any) {}\nfunc go(far: Int) {}\n}\nclass B { @objc func stop() {} }"
    )
    #expect(lines[1] == "let x = " + copy)
  }

  @Test(arguments: ["\n", "\r\n"])
  func everyLineKeepsItsNumber(end: String) {
    let lines = ["#if os(iOS)", "@objc(Old)", "class A {", "  @IBOutlet weak var b: B!", "}", "#endif"]
    let copy = Rewriter([("A.swift", lines.joined(separator: end))]).copies[0].split(whereSeparator: \.isNewline)
      .dropFirst(2)
    #expect(
      copy.prefix(6).map { $0.split(separator: " ").joined(separator: " ") } == [
        "#if true", "", "class A {", "weak var b: B!", "}", "#endif",
      ])
  }

  @Test func aTypeOfTheAppsOwnNamedTimerIsLeft() {
    #expect(rewritten("struct Timer {}\nlet t = Timer()") == ["struct Timer {}", "let t = Timer()"])
  }

  @Test func anOverrideMovesFromAnExtensionIntoItsClassAndKeepsItsPlace() {
    let copies = Rewriter([
      ("A.swift", "class A: UIView {\n}"), ("B.swift", "extension A {\nfunc own() {}\noverride func f() {}\n}"),
    ]).copies
    #expect(
      copies[0].contains(
        "#sourceLocation(file: \"B.swift\", line: 3)\noverride func f() {}\n#sourceLocation(file: \"A.swift\", line: 2)\n}"
      ))
    #expect(copies[1].contains("func own() {}") && !copies[1].contains("override"))
  }

  @Test(arguments: [
    ("extension UIButton {\n  override func f() {}\n}", "A.swift:2:12: error: Without Objective-C"),
    ("let s = Selector(\"gone\")", "A.swift:1:9: error: No method named gone"),
    ("let s = #selector(getter: A.x)", "A.swift:1:9: error: A selector for a getter"),
    ("@objc protocol P {\n@objc optional var x: Int { get }\n}", "A.swift:2:16: error: An optional property"),
    ("try await Task.sleep(for: .seconds(1))", "A.swift:1:16: warning: This goes by the wall clock"),
  ])
  func whatCannotBeRewrittenIsToldWithItsPlace(text: String, start: String) {
    #expect(Rewriter([("A.swift", text)]).messages.map { $0.text.hasPrefix(start) } == [true])
    #expect(Rewriter([("A.swift", "#if canImport(ObjectiveC)\n\(text)\n#endif")]).messages.isEmpty)
  }

  @Test func aFileThatIsCutOffAnywhereIsStillCopied() {
    let text =
      #"@objc protocol P { @objc optional func f(a: Int) -> Bool } class A: B { let s = "\(#selector(A.f(a:)))" } extension A { override var x: Int { #keyPath(A.x); #imageLiteral(resourceName: "a"); d.f?(a: 1) } }"#
    for length in 0...text.count {
      #expect(Rewriter([("A.swift", String(text.prefix(length)))]).copies[0].hasPrefix("import UIKit"))
    }
  }
}
