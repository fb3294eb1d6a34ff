import TouchCatalog
import TouchKit

extension LiveScene {
  /// Gives an object a setting. A plain key is set by its class; those below need the scene's other objects.
  func apply(_ setting: Setting, to object: LiveObject, children: [LiveObject] = []) {
    store(setting, in: object)
    if let animation = object.animation { return animation.apply(setting) }
    if object.responder == nil, let running = object.instance as? RunningAnimation { return running.amend(setting) }
    if setting.property == .intrinsicSize { enterLayout(object) }
    if let set = object.objectClass.setter(of: setting.property) { return set(object.instance, setting.value) }
    let value = setting.value
    let (responder, view, recognizer) = (object.responder, object.view, object.recognizer)
    switch setting.property.group ?? setting.property {
    case .subviews:
      for child in children { child.isSubview = true }
      for child in children.compactMap(\.view) { ((view as? ListCell)?.contentView ?? view)?.addSubview(child) }
    case .className:
      responder?.identity.className = value.name ?? object.objectClass.name
      recognizer?.identity.className = value.name ?? object.objectClass.name
      if value.name.map(Catalog.systemViewClasses.contains) == true { view?.identity.role = .system }
      if value.name == "UILayoutContainerView" { view?.identity.role = .containerView }
      view?.pictureDidChange()
    case .inputView: responder?.assignedInputView = children.first?.view
    case .cellSubviews:
      for child in children { child.isSubview = true }
      // They stand for views that were added before the content view was.
      for (place, child) in children.compactMap(\.view).enumerated() { view?.insertSubview(child, at: place) }
    case .recognizers:
      for old in view?.recognizers ?? [] where old.subject.role == .own { view?.removeGestureRecognizer(old) }
      for new in children.compactMap(\.recognizer) { view?.addGestureRecognizer(new) }
    case .controller:
      let controller = children.first?.instance as? UIViewController
      guard view?.controller !== controller else { return }
      view?.controller?.view = nil
      controller?.view = view
    case .constraints: install(value.constraints, on: object)
    case .axis: arrange(object)
    case .designSize: value.point.map { view?.resizeSubviews(designedFor: CGSize(width: $0.x, height: $0.y)) }
    case .cells: (object.helper as? SceneDataSource)?.show(children)
    case .viewForZooming: (view as? UIScrollView)?.assignedZoomView = named(value.name, by: object)?.view
    case .viewControllers, .leftBarButtonItem, .rightBarButtonItem, .customView, .swipeActions, .action, .target:
      applyToContainer(setting, of: object, children: children)
    case .steps where object.objectClass == .barItem, .actions where object.objectClass == .alert:
      applyToContainer(setting, of: object, children: children)
    case .presentedBy:
      (responder as? UIViewController)?.presenter = named(value.name, by: object)?.instance as? UIViewController
    case .actions: (view as? UIControl).map { install(value.actions, on: $0, of: object) }
    case .rows, .rowHeight, .sizesRows, .columns, .cell:
      (object.helper as? SceneDataSource)?.update(after: setting.property)
    case .requireToFail: recognizer?.requiredToFail = value.names.compactMap { named($0, by: object)?.recognizer }
    case .delegate:
      let delegate = object[.delegate] == nil ? nil : SceneDelegate(object: object, live: self)
      object.helper = delegate
      recognizer?.delegate = delegate ?? object.ownDelegate
    case .overrides:
      let overrides = makeOverrides(for: object)
      responder?.overrides = overrides
      recognizer?.overrides = overrides
    // The rest are looked up when they are needed.
    default: break
    }
  }

  /// The object that one of another object's settings names.
  func named(_ name: String?, by object: LiveObject) -> LiveObject? {
    name.flatMap { self.object($0, from: object.scope) }
  }

  private func store(_ setting: Setting, in object: LiveObject) {
    if !object.settings.isEmpty, object.objectClass.groups.contains(setting.property) {
      object.settings = object.settings.filter { $0.key.group != setting.property }
    }
    if case .absent = setting.value {
      object.settings[setting.property] = nil
      if !scene.can.rewriteMethods { object.bypassed.insert(setting.property) }
      return
    }
    object.settings[setting.property] = setting
    if case .group(let members) = setting.value { for member in members { object.settings[member.property] = member } }
    if let group = setting.property.group, object[group] == nil {
      object.settings[group] = Setting(group, .group([]), json: .object([]))
    }
  }

  func install(_ actions: [ActionSpec], on control: UIControl, of object: LiveObject) {
    control.removeTarget(nil, action: nil, for: .allEvents)
    for action in actions {
      let selector = Selector(name: action.action) { [weak self, weak object] in
        if let object { self?.runFromCallback(action.steps, in: object.scope) }
      }
      control.addTarget(
        named(action.target, by: object)?.instance, action: selector, for: UIControl.Event(action.event))
    }
  }
}
