import Testing
import TouchCatalog
import TouchImport
import TouchPlayback
import TouchScenes

@MainActor struct ContainerReadingTests {
  private nonisolated static let stack =
    #"controller: { id: "nav", class: "UINavigationController", viewControllers: ["a"] }"#

  @Test(arguments: [
    ("{ root: { \(stack), subviews: [{}] }, screens: [{ id: 'a' }] }", "UIKit fills it"),
    ("{ root: { \(stack) }, windows: [{ subviews: [{ id: 'a' }] }] }", "a view from `screens`"),
    (
      "{ root: { controller: { class: 'UITabBarController', viewControllers: ['a', 'a'] } }, screens: [{ id: 'a' }] }",
      "only one container"
    ),
    ("{ device: 'iPhone 31' }", "iPhone 13"), ("{ device: 'iPad', screen: [320, 568] }", "different sizes"),
    ("{ setup: [{ set: 'window/gate.isEnabled', to: false }] }", "window/gate"),
    ("{ root: { overrides: { gestureRecognizerShouldBegin: { kindOf: 'UIControll' } } } }", "UIControl"),
    ("{ root: { overrides: { gestureRecognizerShouldBegin: { read: 'root.alpha.x', is: 1 } } } }", "a point"),
  ])
  func aMistakeIsNamed(text: String, words: String) {
    let error = #expect(throws: SceneError.self) { try Scene(text: text) }
    #expect(error?.problems.first?.fault.sentence.en.contains(words) == true)
  }

  @Test func embeddingTheRootKeepsItsScriptsTrue() throws {
    let scene = try Scene(
      text: """
        { root: { subviews: [{ id: "go", class: "UIButton", frame: [0, 200, 99, 99], actions: [{ action: "go" }] }] },
          scripts: [{ steps: [{ tap: "go" }, { tap: "root" }], watch: ["controller.go", "root.touchesBegan"],
            expect: ["controller.go", "root.touchesBegan"] }] }
        """
    ).embeddingRoot(in: .navigationController, id: "nav")
    let player = Player(scene)
    try player.play(scene.scripts[0].steps)
    #expect(scene.scripts[0].expect?.map(\.text) == ["homeController.go", "home.touchesBegan"])
    #expect(player.calls.lines("*.go", "home.touchesBegan") == ["homeController.go", "home.touchesBegan(1)"])
  }

  @Test func aStoryboardsScreenKeepsItsContainersAndBarItems() throws {
    let text = """
      <?xml version="1.0"?><document targetRuntime="iOS.CocoaTouch" initialViewController="t"><scenes>
      <scene><objects><tabBarController id="t" sceneMemberID="viewController"><connections>
        <segue destination="x" kind="relationship"/><segue destination="n" kind="relationship"/></connections></tabBarController></objects></scene>
      <scene><objects><viewController id="x" sceneMemberID="viewController"><tabBarItem key="tabBarItem" title="Other"/></viewController></objects></scene>
      <scene><objects><navigationController id="n" sceneMemberID="viewController">
        <navigationBar key="navigationBar"><rect key="frame" x="0" y="20" width="375" height="44"/></navigationBar>
        <connections><segue destination="a" kind="relationship"/></connections></navigationController></objects></scene>
      <scene><objects><viewController id="a" sceneMemberID="viewController"><connections><segue destination="b" kind="show"/></connections></viewController></objects></scene>
      <scene><objects><viewController id="b" customClass="Note" sceneMemberID="viewController">
        <view key="view" id="v"><rect key="frame" x="0" y="0" width="375" height="667"/></view>
        <navigationItem key="navigationItem" title="Note"><barButtonItem key="rightBarButtonItem" systemItem="save" id="s">
          <connections><action selector="save:" destination="b"/></connections></barButtonItem></navigationItem></viewController></objects></scene>
      </scenes></document>
      """
    let player = Player(try Importer.scene(from: SourceText(name: "Main.storyboard", text: text), choice: "Note"))
    try player.play([
      Step(.tap(.point(.init(x: 370, y: 40)))), Step(.tap(.view("nav/back"))), Step(.wait(1)),
      Step(.tap(.view("tabs/item0"))),
    ])
    #expect(
      player.calls.lines("*.save", "*.didShow", "*.didSelect") == [
        "viewController.save", "nav.didShow(previousScreenController)", "tabs.didSelect(0)",
      ])
  }
}
