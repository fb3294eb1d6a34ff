import Foundation
import TestSupport
import Testing
import TouchFiles
import TouchScenes
import TouchTrace

/// Hands the Swift that the product shows to the compiler, each fragment in the place where it would stand.
struct LessonCodeTests {
  /// What the lessons' fragments speak of and their scenes do not hold.
  private static let surroundings = """
    import UIKit
    @MainActor var line: [CGPoint] = []
    @MainActor let (trianglePath, move, isSaving) = (UIBezierPath(), CABasicAnimation(), false)
    @MainActor let animator = UIViewPropertyAnimator(duration: 1, curve: .linear)
    @MainActor let (pan, tap, own) = (UIPanGestureRecognizer(), UITapGestureRecognizer(), UITapGestureRecognizer())
    @MainActor let (view, picker, owner, basket) = (UIView(), UIView(), UIResponder(), UIResponder())
    @MainActor let aSelector = Selector("selector", UIView.layoutSubviews)
    enum idleTimer { static func restart() {} }
    func some<Object>() -> Object { fatalError() }
    func highlight() {}
    extension UIView { func fadeOut() {} }
    func accent() {}
    func shuffle() {}
    func toggle() {}
    func follow(_ pan: UIPanGestureRecognizer) {}
    """
  private static let parameters = """
    _ touches: Set<UITouch>, _ touch: UITouch, _ event: UIEvent?, _ point: CGPoint, _ other: UIGestureRecognizer, \
    _ gestureRecognizer: UIGestureRecognizer, _ motion: UIEvent.EventSubtype, _ presses: Set<UIPress>
    """

  @Test func everyFragmentOfEveryLessonTypeChecks() async throws {
    var source = [Self.surroundings]
    for lesson in Course.builtIn.lessons {
      let fragments = Set(lesson.scene.lesson.compactMap(\.code).flatMap { [$0.en, $0.zh] }).sorted()
      for code in fragments { source.append(Self.place(code, of: lesson, as: "Fragment\(source.count)")) }
    }
    #expect(source.count > 80)
    let errors = try await typeErrors(in: source.joined(separator: "\n"))
    #expect(errors.isEmpty, "\(errors)")
  }

  private static func place(_ fragment: String, of lesson: Course.Lesson, as name: String) -> String {
    let code = fragment.replacing(/#selector\([\w.]+(\(_:\))?\)/, with: "aSelector")
    let words = Set(code.split { !$0.isLetter && !$0.isNumber }.map(String.init))
    let objects = lesson.scene.objects.filter { words.contains($0.id) && $0.objectClass != .animation }
    let declarations = objects.map { "let \($0.id): \($0.objectClass.name) = some()\n" }.joined()
    let isMember = code.hasPrefix("override") || code.hasPrefix("final class")
    let base = code.contains("sendEvent") ? "UIWindow" : code.hasPrefix("present(") ? "UIViewController" : "UIControl"
    let isAnswer = code.hasPrefix("//") && code.prefix { $0 != "\n" }.contains(/point\(inside|[sS]hould/)
    let (result, ending) = isAnswer ? ("Bool", "") : ("UIView?", "\nreturn nil")
    let method = "func fragment(\(parameters)) -> \(result) {\n\(isAnswer ? "" : declarations)\(code)\(ending)\n}"
    let members = isMember ? declarations + code : isAnswer ? declarations + method : method
    return "// \(lesson.name)\nclass \(name): \(base) {\n\(members)\n}"
  }
}
