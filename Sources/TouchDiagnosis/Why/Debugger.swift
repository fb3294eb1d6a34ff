import Foundation
import TouchKit
import TouchScenes
import TouchTrace

/// Lines to type at lldb's prompt, about the views of an imported file. Each is valid as it stands, or has one
/// `<#placeholder#>` to fill in.
struct Debugger {
  /// Without the import, lldb knows neither UIKit's classes nor the types that their methods return.
  private static let objectiveC = "expr -l objc -O -- @import UIKit; "

  let scene: Scene
  let windows = Debugger.objectiveC + "[[UIApplication sharedApplication] windows]"

  func recognizers(_ id: ObjectID) -> String {
    line(id, objC: { "[\($0) gestureRecognizers]" }, swift: { "\($0).gestureRecognizers" })
  }

  func delegate(_ id: ObjectID) -> String {
    line(id, as: "UIGestureRecognizer", objC: { "[\($0) delegate]" }, swift: { "\($0).delegate" })
  }

  func isEnabled(_ id: ObjectID) -> String {
    line(id, as: "UIControl", objC: { "@([\($0) isEnabled])" }, swift: { "\($0).isEnabled" })
  }

  func animations(_ id: ObjectID) -> String {
    line(id, objC: { "[[\($0) layer] animationKeys]" }, swift: { "\($0).layer.animationKeys()" })
  }

  /// The method is private, so it is reached by its name.
  func hierarchy(_ id: ObjectID) -> String {
    line(
      id, objC: { "[[\($0) window] valueForKey:@\"recursiveDescription\"]" },
      swift: { "\($0).window!.value(forKey: \"recursiveDescription\")!" })
  }

  func actions(_ id: ObjectID) -> String {
    line(
      id, as: "UIControl",
      objC: { "[\($0) actionsForTarget:[[\($0) allTargets] anyObject] forControlEvent:UIControlEventTouchUpInside]" },
      swift: { "\($0).allTargets" })
  }

  func hitTest(_ id: ObjectID, at point: CGPoint) -> String {
    let (x, y) = (Double(point.x).trimmed(1), Double(point.y).trimmed(1))
    return line(
      id, objC: { "[\($0) hitTest:(CGPoint){\(x), \(y)} withEvent:nil]" },
      swift: { "\($0).hitTest(CGPoint(x: \(x), y: \(y)), with: nil)" })
  }

  func windowHitTest(_ id: ObjectID) -> String {
    line(
      id, objC: { "[[\($0) window] hitTest:[[\($0) superview] convertPoint:[\($0) center] toView:nil] withEvent:nil]" },
      swift: { "[\($0)].map { (v: UIView) in v.window?.hitTest(v.superview!.convert(v.center, to: nil), with: nil) }" })
  }

  func ancestorsRecognizers(_ id: ObjectID) -> String {
    line(
      id,
      objC: {
        "NSMutableArray *all = [NSMutableArray array]; for (UIView *v = \($0); v; v = [v superview]) [all addObjectsFromArray:[v gestureRecognizers]]; all"
      },
      swift: { "sequence(first: \($0) as UIView, next: { $0.superview }).flatMap { $0.gestureRecognizers ?? [] }" })
  }

  /// A dump's views go by address, and a storyboard's by outlet. Any other has to be named by the user.
  private func line(
    _ id: ObjectID, as className: String = "UIView", objC: (String) -> String, swift: (String) -> String
  )
    -> String
  {
    if scene.imported?.format == .dump, let address = scene.written(.address, of: id.path)?.string,
      address.hasPrefix("0x"),
      address.count > 2, address.dropFirst(2).allSatisfy(\.isHexDigit)
    {
      return Self.objectiveC + objC("(\(className) *)\(address)")
    }
    let name = id.name.filter { $0.isLetter || $0.isNumber || $0 == "_" }
    return "po " + swift(scene.imported?.outlets.contains(id.path) == true ? "self.\(name)" : "<#\(name)#>")
  }
}
