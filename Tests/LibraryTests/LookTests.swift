import Testing
import TouchTesting
import TouchTrace
import UIKit

@MainActor @Suite(.world) struct LookTests {
  private final class Canvas: UIView {
    var draws = 0
    var drawing: (CGContext) -> Void = { _ in }

    override func draw(_ rect: CGRect) {
      draws += 1
      UIGraphicsGetCurrentContext().map(drawing)
    }
  }

  private final class Ring: UIView {
    override class var layerClass: AnyClass { CAShapeLayer.self }
  }

  @MainActor private final class Listener: NSObject {
    var heard: [String] = []

    func hear(_ notification: Notification) { heard.append(notification.name.rawValue) }
    func say(_ word: String) { heard.append(word) }
  }

  private let square = CGRect(x: 0, y: 0, width: 100, height: 100)

  private func leaves(of marks: [Mark]) -> [Mark] {
    marks.flatMap { if case .group(_, _, _, let inner) = $0 { leaves(of: inner) } else { [$0] } }
  }

  @Test func aViewIsDrawnOnceItHasASizeAndThenOnlyWhenAsked() {
    let canvas = Canvas()
    let phone = Phone(showing: canvas)
    #expect(canvas.draws == 0)
    canvas.frame = square
    phone.tap(canvas)
    canvas.frame = square.insetBy(dx: 10, dy: 10)
    phone.tap(canvas)
    #expect(canvas.draws == 1)
    canvas.setNeedsDisplay()
    canvas.setNeedsDisplay()
    phone.tap(canvas)
    #expect(canvas.draws == 2)
  }

  @Test func aContextRecordsWithItsTransformAndRestoresItsState() {
    let canvas = Canvas(frame: square)
    canvas.drawing = { context in
      context.saveGState()
      context.scaleBy(x: 2, y: 2)
      UIColor.red.setStroke()
      context.stroke(CGRect(x: 5, y: 5, width: 10, height: 10), width: 3)
      context.restoreGState()
      context.fill(CGRect(x: 1, y: 1, width: 2, height: 2))
    }
    _ = Phone(showing: canvas)
    #expect(
      leaves(of: canvas.snapshot.decoration?.marks ?? []) == [
        .stroke(.path(Outline(CGRect(x: 10, y: 10, width: 20, height: 20))), Color(0xFF0000), LineStyle(width: 6)),
        .fill(.path(Outline(CGRect(x: 1, y: 1, width: 2, height: 2))), .black),
      ])
  }

  @Test func aShapeLayerDrawsThePartOfItsLineThatIsAskedFor() throws {
    let ring = Ring(frame: square)
    let shape = try #require(ring.layer as? CAShapeLayer)
    (shape.path, shape.fillColor, shape.strokeColor) = (CGPath(rect: square, transform: nil), nil, UIColor.blue.cgColor)
    (shape.strokeStart, shape.strokeEnd) = (0.125, 0.375)
    guard case .stroke(.path(let outline, _), _, _)? = ring.snapshot.decoration?.marks.first else {
      return #expect(Bool(false), "No line is drawn.")
    }
    #expect(outline.box == CGRect(x: 50, y: 0, width: 50, height: 50))
  }

  @Test(arguments: [(50.0, 4.0, true), (50, 6, false), (104, 0, true), (104, 4, false), (50, 50, false)])
  func aStrokedCopyHoldsThePointsNearItsLine(x: Double, y: Double, isInside: Bool) {
    let line = CGMutablePath()
    line.addLines(between: [.zero, CGPoint(x: 100, y: 0)])
    let band = line.copy(strokingWithWidth: 10, lineCap: .round, lineJoin: .round, miterLimit: 0)
    #expect(band.contains(CGPoint(x: x, y: y)) == isInside)
  }

  @Test func aTurnInSpaceIsTheSameAsAFlatOne() {
    let view = UIView(frame: CGRect(x: 100, y: 200, width: 200, height: 20))
    view.layer.transform = CATransform3DMakeRotation(.pi / 2, 0, 0, 1)
    #expect(abs(view.transform.b - 1) < 1e-12 && abs(view.transform.c + 1) < 1e-12)
    #expect(Phone(showing: view).hit(at: CGPoint(x: 200, y: 300)) === view)
  }

  @Test func anImageIsItsFileIfThatIsFoundAndElseAPlaceholder() throws {
    let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
    let set = folder.appending(path: "iOS/Assets.xcassets/thumb.imageset")
    try FileManager.default.createDirectory(at: set, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    let header: [UInt8] = [
      0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82, 0, 0, 0, 90, 0, 0, 0, 60, 8,
    ]
    try Data(header).write(to: set.appending(path: "any@3x.png"))
    let source = folder.appending(path: "iOS/Views/Knob.swift").path
    #expect(UIImage(named: "thumb", file: source)?.size == CGSize(width: 30, height: 20))
    #expect(UIImage(named: "other", file: source)?.size == CGSize(width: 24, height: 24))
  }

  @Test func aSlidersOwnThumbIsWhereATouchMustLand() {
    let slider = UISlider(frame: CGRect(x: 0, y: 100, width: 300, height: 40))
    slider.setThumbImage(UIGraphicsImageRenderer(size: CGSize(width: 100, height: 40)).image { _ in }, for: .normal)
    Phone(showing: slider).drag(from: CGPoint(x: 90, y: 120), by: CGVector(dx: 100, dy: 0))
    #expect(abs(slider.value - 0.5) < 0.001)
  }

  @Test func aTintIsInheritedAndAColourGivesItsHueBack() {
    let (outer, inner) = (UIView(), UIView())
    outer.addSubview(inner)
    outer.tintColor = UIColor(hue: 0.7, saturation: 0.5, brightness: 0.8, alpha: 1)
    var parts: [CGFloat] = [0, 0, 0]
    parts.withUnsafeMutableBufferPointer { buffer in
      _ = buffer.baseAddress.map { inner.tintColor.getHue($0, saturation: $0 + 1, brightness: $0 + 2, alpha: nil) }
    }
    #expect(zip(parts, [0.7, 0.5, 0.8]).allSatisfy { abs($0 - $1) < 1e-9 })
  }

  @Test func anObserverHearsOfATurnUntilItIsRemoved() {
    let (listener, phone) = (Listener(), Phone(showing: UIView(), device: .iPhone13))
    let name = UIDevice.orientationDidChangeNotification
    NotificationCenter.default.addObserver(listener, selector: Selector("hear", Listener.hear), name: name, object: nil)
    phone.change(to: .iPhoneSE)
    NotificationCenter.default.removeObserver(listener)
    phone.change(to: .iPhone13)
    #expect(listener.heard == [name.rawValue])
  }

  @Test func aDelayedCallIsOnThePhonesClockAndCanBeCancelled() {
    let (listener, phone, say) = (Listener(), Phone(showing: UIView()), Selector("say", Listener.say))
    listener.perform(say, with: "kept", afterDelay: 1)
    listener.perform(say, with: "dropped", afterDelay: 1)
    NSObject.cancelPreviousPerformRequests(withTarget: listener, selector: say, object: "dropped")
    phone.advance(by: 0.9)
    #expect(listener.heard.isEmpty)
    phone.advance(by: 0.1)
    #expect(listener.heard == ["kept"])
  }
}
