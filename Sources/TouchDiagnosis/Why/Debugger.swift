import TouchKit
import TouchScenes
import TouchTrace

/// Lines to type at lldb's prompt, about the views of an imported file.
struct Debugger {
  let scene: Scene
  /// A dump's views go by address. A storyboard's go by their outlets, at a breakpoint in their controller.
  let hasAddresses: Bool

  let windows = "expr -l objc -O -- [[UIApplication sharedApplication] windows]"

  func ask(_ id: String, _ property: String) -> String {
    line(id, objC: { "[\($0) \(property)]" }, swift: { "\($0).\(property)" })
  }
  func isEnabled(_ id: String) -> String {
    line(id, objC: { "@((BOOL)[\($0) isEnabled])" }, swift: { "\($0).isEnabled" })
  }
  func animations(_ id: String) -> String {
    line(id, objC: { "[[\($0) layer] animationKeys]" }, swift: { "\($0).layer.animationKeys()" })
  }
  func hierarchy(_ id: String) -> String {
    line(
      id, objC: { "[[\($0) window] recursiveDescription]" },
      swift: { "\($0).window?.value(forKey: \"recursiveDescription\")" })
  }

  func actions(_ id: String) -> String {
    line(
      id, objC: { "[\($0) actionsForTarget:[[\($0) allTargets] anyObject] forControlEvent:64]" },
      swift: { "\($0).allTargets" })
  }

  func hitTest(_ id: String, at point: CGPoint) -> String {
    let (x, y) = (Double(point.x).trimmed(1), Double(point.y).trimmed(1))
    return line(
      id, objC: { "[\($0) hitTest:(CGPoint){\(x), \(y)} withEvent:nil]" },
      swift: { "\($0).hitTest(CGPoint(x: \(x), y: \(y)), with: nil)" })
  }

  func windowHitTest(_ id: String) -> String {
    line(
      id,
      objC: {
        "[[\($0) window] hitTest:(CGPoint)[[\($0) superview] convertPoint:(CGPoint)[\($0) center] toView:nil] withEvent:nil]"
      },
      swift: { "\($0).window?.hitTest(\($0).superview!.convert(\($0).center, to: nil), with: nil)" })
  }

  func ancestorsRecognizers(_ id: String) -> String {
    line(
      id,
      objC: {
        "({ NSMutableArray *all = [NSMutableArray array]; for (id v = \($0); v; v = [v superview]) [all addObjectsFromArray:[v gestureRecognizers]]; all; })"
      },
      swift: { "sequence(first: \($0) as UIView, next: { $0.superview }).flatMap { $0.gestureRecognizers ?? [] }" })
  }

  private func line(_ id: String, objC: (String) -> String, swift: (String) -> String) -> String {
    guard hasAddresses, let address = scene.written(.address, of: id)?.string,
      address.dropFirst(2).allSatisfy(\.isHexDigit)
    else {
      return "po " + swift(SwiftSpelling.name(id))
    }
    return "expr -l objc -O -- " + objC("(id)\(address)")
  }
}
