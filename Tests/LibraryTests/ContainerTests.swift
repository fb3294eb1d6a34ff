import Testing
import TouchTesting
import UIKit

private final class Page: UIViewController, UIAdaptivePresentationControllerDelegate {
  var log: (String) -> Void = { _ in }
  let button = UIButton(frame: CGRect(x: 100, y: 300, width: 150, height: 50))

  convenience init(_ title: String, log: @escaping (String) -> Void = { _ in }) {
    self.init()
    self.title = title
    self.log = { log("\(title) \($0)") }
  }

  override func viewDidLoad() { view.addSubview(button) }
  override func viewWillAppear(_ animated: Bool) { log("willAppear") }
  override func viewDidAppear(_ animated: Bool) { log("didAppear") }
  override func viewWillDisappear(_ animated: Bool) { log("willDisappear") }
  override func viewDidDisappear(_ animated: Bool) { log("didDisappear") }
  func edit() { log("edit") }
  func presentationControllerDidDismiss(_ presentationController: UIPresentationController) { log("dismissed") }
}

private final class RaisedBar: UITabBar {
  let post = UIButton(frame: CGRect(x: 163, y: -30, width: 64, height: 64))

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    super.point(inside: point, with: event) || post.frame.contains(point)
  }
}

private final class Mailbox: UITableViewController {
  var deleted: [Int] = []

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 20 }

  override func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
    -> UISwipeActionsConfiguration?
  {
    UISwipeActionsConfiguration(actions: [
      UIContextualAction(style: .destructive, title: "Delete") { _, _, done in
        self.deleted.append(indexPath.row)
        done(true)
      }
    ])
  }
}

@MainActor @Suite(.world) struct ContainerTests {
  @Test func aTapWaitsForThePushThatItCausesAndTheCallsComeInOrder() {
    var log: [String] = []
    let (home, detail) = (Page("home") { log.append($0) }, Page("detail") { log.append($0) })
    let nav = UINavigationController(rootViewController: home)
    detail.navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Edit", style: .plain, target: detail, action: Selector("edit", Page.edit))
    home.button.addAction(UIAction { _ in nav.pushViewController(detail, animated: true) }, for: .touchUpInside)
    let phone = Phone(showing: nav, device: .iPhone13)
    phone.tap(home.button)
    phone.tap(at: CGPoint(x: 388, y: 50))
    #expect(
      log == [
        "home willAppear", "home didAppear", "home willDisappear", "detail willAppear", "home didDisappear",
        "detail didAppear", "detail edit",
      ])
    #expect(detail.view.safeAreaInsets == UIEdgeInsets(top: 91, left: 0, bottom: 34, right: 0))
    phone.drag(from: CGPoint(x: 5, y: 500), by: CGVector(dx: 300, dy: 0), duration: 1.5)
    #expect(nav.viewControllers == [home] && detail.parent == nil)
  }

  @Test func aPhoneThatDoesNotWaitIsIgnoredInMidPush() {
    let (home, detail) = (Page("home"), Page("detail"))
    let nav = UINavigationController(rootViewController: home)
    let phone = Phone(showing: nav)
    phone.waitsForTransitions = false
    nav.pushViewController(detail, animated: true)
    phone.tap(at: CGPoint(x: 150, y: 320))
    #expect(phone.trace.lines("*.touchesBegan") == [] && nav.topViewController === detail)
  }

  @Test func aTabBarOfOnesOwnWorksAloneAndInAController() {
    let (tabs, bar) = (UITabBarController(), RaisedBar())
    bar.addSubview(bar.post)
    tabs.setValue(bar, forKey: "tabBar")
    tabs.viewControllers = [Page("one"), Page("two")]
    let phone = Phone(showing: tabs, device: .iPhone13)
    #expect(phone.hit(at: CGPoint(x: 195, y: 740)) === bar.post)
    phone.tap(at: CGPoint(x: 330, y: 780))
    #expect(tabs.selectedIndex == 1)

    let alone = RaisedBar(frame: CGRect(x: 0, y: 500, width: 390, height: 49))
    alone.items = [UITabBarItem(title: "A", image: nil, tag: 0), UITabBarItem(title: "B", image: nil, tag: 1)]
    Phone(showing: alone).tap(at: CGPoint(x: 330, y: 520))
    #expect(alone.selectedItem?.tag == 1)
  }

  @Test func aSheetRestsAtItsDetentAndTellsItsDelegateOfADismissal() {
    var log: [String] = []
    let (home, sheet) = (Page("home") { log.append($0) }, Page("sheet"))
    sheet.sheetPresentationController?.detents = [.medium(), .large()]
    sheet.presentationController?.delegate = home
    let phone = Phone(showing: home, device: .iPhone13)
    home.present(sheet, animated: true)
    phone.drag(from: CGPoint(x: 30, y: 450), by: CGVector(dx: 0, dy: -300), duration: 2)
    #expect(sheet.sheetPresentationController?.selectedDetentIdentifier == .large)
    phone.drag(from: CGPoint(x: 30, y: 100), by: CGVector(dx: 0, dy: 700), duration: 2)
    #expect(home.presentedViewController == nil && log == ["home willAppear", "home didAppear", "home dismissed"])
  }

  @Test func withNoDeviceAControllerCoversTheWindowAtOnce() {
    let (home, other) = (Page("home"), Page("other"))
    let phone = Phone(showing: home)
    home.present(other, animated: true)
    #expect(phone.hit(at: CGPoint(x: 5, y: 5)) === other.view && home.view.superview === phone.window)
    #expect(other.view.safeAreaInsets == .zero)
  }

  @Test func aFullSwipeRunsTheRowsFirstAction() {
    let mailbox = Mailbox()
    Phone(showing: mailbox).drag(from: CGPoint(x: 380, y: 110), by: CGVector(dx: -340, dy: 0), duration: 1)
    #expect(mailbox.deleted == [2])
  }
}
