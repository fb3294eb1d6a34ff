import Foundation
import Testing
import TouchKit
import TouchPlayback

@testable import TouchWorkbench

private final class Gallery: UIViewController {
  override func viewDidLoad() {
    let photo = UIImageView(frame: CGRect(x: 50, y: 50, width: 200, height: 200)).named("photo")
    let open = UIAction(title: "open") { [unowned self] _ in present(Gallery(), animated: true) }
    photo.addSubview(UIButton(frame: photo.bounds, primaryAction: open))
    view.addSubview(photo)
  }
}

@MainActor struct CodeWindowTests {
  private let driver = Driver(Document(CodeSource(isRepeatable: true) { Gallery() }.scene(titled: "Gallery")))

  @Test func anEditReplaysTheCodeAndCanBeUndone() throws {
    let fired = { driver.session.player.calls.lines("*.open") }
    try driver.tap(100, 100)
    #expect(fired() == [])
    try driver.click("photo", "isUserInteractionEnabled")
    #expect(fired() == ["button1.open"])
    try driver.click("Undo")
    #expect(fired() == [])
  }

  @Test func aTouchInThePastBuildsTheCodeAgain() throws {
    try driver.click("photo", "isUserInteractionEnabled")
    try driver.tap(100, 100)
    let count = driver.session.snapshot.allViews.count
    driver.session.seek(to: .zero)
    try driver.tap(300, 500)
    #expect(driver.session.snapshot.allViews.count == count - 4)
  }

  @Test func savingAndAddingAreOff() {
    #expect(!driver.widgets.hotspots.contains { ["Save", "Open", "Add", "Present"].contains($0.label) })
    driver.send(.key(.character("s"), .control))
    #expect(driver.widgets.popup == nil && driver.model.notice != nil)
  }
}
