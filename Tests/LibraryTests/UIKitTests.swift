import Testing
import TouchTesting
import UIKit

private final class Diary: UIViewController {
  var entries: [String] = []

  override func viewDidLoad() { entries.append("load") }
  override func viewWillAppear(_ animated: Bool) { entries.append("will appear") }
  override func viewDidLayoutSubviews() { entries.append("layout") }
  override func viewDidAppear(_ animated: Bool) { entries.append("appear") }
  override func viewDidDisappear(_ animated: Bool) { entries.append("disappear") }
  func save(_ sender: UIButton, event: UIEvent) { entries.append("save \(event.allTouches?.count ?? 0)") }
}

private final class Tiles: UICollectionViewDataSource {
  var cells: Set<UICollectionViewCell> = []

  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 3002 }

  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    cells.insert(collectionView.dequeueReusableCell(withReuseIdentifier: "tile", for: indexPath)).memberAfterInsert
  }
}

@MainActor @Suite(.world) struct UIKitTests {
  private let square = CGRect(x: 0, y: 0, width: 100, height: 100)

  @Test func pathsContainWhatTheirShapesDo() {
    let ring = UIBezierPath(ovalIn: square)
    ring.append(UIBezierPath(ovalIn: square.insetBy(dx: 25, dy: 25)).reversing())
    let arch = UIBezierPath()
    arch.move(to: CGPoint(x: 0, y: 100))
    arch.addQuadCurve(to: CGPoint(x: 100, y: 100), controlPoint: CGPoint(x: 50, y: -100))
    let rounded = UIBezierPath(roundedRect: square, cornerRadius: 20)
    for x in stride(from: -9.7, to: 110, by: 3) {
      for y in stride(from: -9.3, to: 110, by: 3) {
        let (point, isInSquare) = (CGPoint(x: x, y: y), (0...100).contains(x) && (0...100).contains(y))
        #expect(ring.contains(point) == (25...50).contains(hypot(x - 50, y - 50)))
        #expect(arch.contains(point) == (isInSquare && y > (x - 50) * (x - 50) / 25))
        #expect(rounded.contains(point) == (hypot(max(abs(x - 50) - 30, 0), max(abs(y - 50) - 30, 0)) <= 20))
      }
    }
  }

  @Test func aPresentedControllerAppearsAndIsFollowedByItsPresenter() {
    let (base, sheet) = (Diary(), Diary())
    let phone = Phone(showing: base)
    sheet.modalPresentationStyle = .fullScreen
    base.present(sheet, animated: true)
    phone.tap(at: CGPoint(x: 9, y: 9))
    #expect(sheet.next === base && base.view.window == nil)
    sheet.dismiss(animated: true)
    #expect(phone.hit(at: CGPoint(x: 9, y: 9)) === base.view)
    #expect(sheet.entries == ["load", "will appear", "layout", "appear", "disappear"])
  }

  @Test func aChildControllerStandsBetweenItsViewAndItsParents() {
    let (parent, child, button) = (Diary(), UIViewController(), UIButton(frame: square))
    parent.addChild(child)
    parent.view.addSubview(child.view)
    child.view.addSubview(button)
    for _ in 0..<2 { button.addTarget(nil, action: Selector("save", Diary.save), for: .touchUpInside) }
    Phone(showing: parent).tap(button)
    #expect(child.next === parent.view && child.parent === parent)
    #expect(parent.entries.filter { $0.hasPrefix("save") } == ["save 1"])
  }

  @Test func aSwitchHasItsOwnSizeAndItsPrimaryActionIsItsChange() {
    var changes = 0
    let action = UIAction { _ in changes += 1 }
    let toggle = UISwitch(frame: .zero, primaryAction: action)
    toggle.addAction(action, for: .primaryActionTriggered)
    Phone(showing: toggle).tap(at: CGPoint(x: 50, y: 30))
    #expect(changes == 1)
  }

  @Test func aSelectorMayReturnAValueAndMustFitItsTarget() {
    let (field, tap) = (UITextField(frame: square), UITapGestureRecognizer())
    let phone = Phone(showing: field)
    phone.tap(field)
    UIApplication.shared.sendAction(Selector("resign", UIResponder.resignFirstResponder), to: nil, from: nil, for: nil)
    #expect(!field.isFirstResponder)
    tap.addTarget(field, action: Selector("save", Diary.save))
    field.addGestureRecognizer(tap)
    withKnownIssue {
      phone.tap(field)
    } matching: {
      "\($0.comments)".contains("not a method of its target")
    }
  }

  @Test func settingTheOffsetThatItHasStopsACoast() {
    let scrollView = UIScrollView(frame: square)
    scrollView.contentSize.height = 5000
    Phone(showing: scrollView).swipe(from: CGPoint(x: 50, y: 90), toward: .up)
    #expect(scrollView.isDecelerating)
    scrollView.setContentOffset(scrollView.contentOffset, animated: false)
    #expect(!scrollView.isDecelerating)
  }

  @Test func flexiblePartsShareAChangeOfSize() {
    let (parent, child) = (UIView(frame: square), UIView(frame: CGRect(x: 10, y: 10, width: 30, height: 30)))
    child.autoresizingMask = [.flexibleLeftMargin, .flexibleWidth, .flexibleTopMargin]
    parent.addSubview(child)
    parent.frame.size = CGSize(width: 140, height: 140)
    #expect(child.frame == CGRect(x: 20, y: 50, width: 60, height: 30))
  }

  @Test func aFlowLayoutSpreadsItemsAndCellsAreReused() {
    let view = UICollectionView(
      frame: CGRect(x: 0, y: 0, width: 200, height: 110), collectionViewLayout: UICollectionViewFlowLayout())
    let tiles = Tiles()
    view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "tile")
    view.dataSource = tiles
    let phone = Phone(showing: view.named("grid"))
    #expect(view.contentSize == CGSize(width: 200, height: 1001 * 60 - 10))
    view.contentOffset.y = 999 * 60
    phone.tap(at: CGPoint(x: 76, y: 61))
    #expect(view.visibleCells.map(\.frame.minX) == [0, 75, 150, 0, 75])
    #expect(
      phone.trace.lines("*/content.touchesBegan", "*.didSelect") == [
        "grid/3001/content.touchesBegan(1)", "grid.didSelect(3001)",
      ])
    #expect(tiles.cells.count == 6)
  }

  @Test func aLayerAnimationTakesBoxedValues() throws {
    let view = UIView(frame: square)
    let phone = Phone(showing: view)
    let (move, fade) = (CABasicAnimation(keyPath: "position"), CABasicAnimation(keyPath: "opacity"))
    move.toValue = NSValue(cgPoint: CGPoint(x: 250, y: 450))
    fade.toValue = NSNumber(value: 0.5)
    let grow = CABasicAnimation(keyPath: "bounds.size")
    grow.toValue = NSValue(cgSize: CGSize(width: 200, height: 300))
    for animation in [move, fade, grow] {
      animation.duration = 1
      view.layer.add(animation, forKey: animation.keyPath)
    }
    phone.advance(by: 0.5)
    let drawn = try #require(view.layer.presentation())
    #expect(drawn.position == CGPoint(x: 150, y: 250) && drawn.opacity == 0.75)
    #expect(drawn.bounds.size == CGSize(width: 150, height: 200))
  }

  @Test func aCellsSubviewIsDeadOnlyIfItCameBeforeTheContentView() {
    let (cell, early, late) = (UITableViewCell(), UIButton(frame: square), UIButton(frame: square))
    cell.addSubview(early)
    let content = cell.contentView
    cell.addSubview(late)
    #expect(cell.subviews == [early, content, late])
  }
}
