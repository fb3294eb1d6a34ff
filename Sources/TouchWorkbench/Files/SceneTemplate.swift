import TouchScenes
import TouchTrace

/// A scene to start one's own from.
struct SceneTemplate {
  static let all = [
    SceneTemplate(en: "Blank", zh: "空白", "root: {}"),
    SceneTemplate(
      en: "A card with a button", zh: "带按钮的卡片",
      """
      root: { subviews: [{ id: "card", frame: [20, 120, 280, 280], cornerRadius: 14, subviews: [
        { id: "button", class: "UIButton", frame: [70, 180, 140, 56], actions: [{ action: "tapped" }] }] }] }
      """),
    SceneTemplate(
      en: "A page with a tab bar", zh: "带标签栏的页面",
      """
      root: { subviews: [{ id: "page", frame: [0, 0, 320, 488] }, { id: "tabBar", frame: [0, 488, 320, 80] }] }
      """),
    SceneTemplate(
      en: "A photo with two recognizers", zh: "带两个识别器的照片",
      """
      root: { subviews: [{
        id: "photo", class: "UIImageView", frame: [20, 120, 280, 280], isUserInteractionEnabled: true, recognizers: [
          { id: "tap", class: "UITapGestureRecognizer" }, { id: "pan", class: "UIPanGestureRecognizer" }] }] }
      """),
    SceneTemplate(
      en: "A list", zh: "列表",
      """
      root: { subviews: [{ id: "list", class: "UITableView", frame: [0, 60, 320, 508], rows: 20, rowHeight: 60 }] }
      """),
    SceneTemplate(
      en: "Two screens in a navigation controller", zh: "导航控制器中的两个页面",
      """
      safeArea: [20, 0, 0, 0], root: { controller: { id: "nav", class: "UINavigationController", viewControllers: ["home"] } },
      screens: [
        { id: "home", controller: { title: "Home" }, subviews: [{ id: "open", class: "UIButton", frame: [90, 250, 140, 56],
          actions: [{ action: "openTapped", do: [{ call: "nav.push", with: "detail" }] }] }] },
        { id: "detail", controller: { title: "Detail" } }]
      """),
    SceneTemplate(
      en: "A list in a sheet", zh: "sheet 中的列表",
      """
      systemViews: true, root: { subviews: [{ id: "open", class: "UIButton", frame: [90, 120, 140, 56],
        actions: [{ action: "openTapped", do: [{ call: "controller.present", with: "picker" }] }] }] },
      screens: [{ id: "picker", controller: { id: "sheet", detents: ["medium", "large"] }, subviews: [
        { id: "list", class: "UITableView", frame: [0, 40, 320, 488], rows: 20, rowHeight: 60 }] }]
      """),
    SceneTemplate(
      en: "A moving button", zh: "移动的按钮",
      """
      root: { subviews: [{ id: "button", class: "UIButton", frame: [90, 60, 140, 56], actions: [{ action: "tapped" }] }] },
      animations: [{ id: "move", view: "button", to: { center: [160, 480] }, duration: 4, curve: "linear",
        options: ["repeat", "autoreverse"] }]
      """),
  ]

  let title: Phrase
  private let keys: String

  private init(en: String, zh: String, _ keys: String) {
    title = Phrase(en: en, zh: zh)
    self.keys = keys
  }

  /// The screen is a small phone's, whose text a class can read.
  func scene(in language: Language) throws(SceneError) -> Scene {
    let head = "format: \(Scene.format), title: \"\(language.say("Untitled", "未命名"))\", screen: [320, 568]"
    return try Scene(name: "untitled", text: "{ \(head), \(keys) }").tidied
  }
}
