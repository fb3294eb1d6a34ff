import TouchKit
import TouchScenes
import TouchTrace

extension Cast {
  /// Gives a part a setting. This is the one place where a property meets the engine's API.
  func apply(_ setting: Setting, to part: Part, children: [Part] = []) {
    store(setting, in: part)
    if let animation = part.animation { return animation.apply(setting) }
    if let running = part.object as? RunningAnimation { return running.amend(setting) }
    let value = setting.value
    let (flag, number, point) = (value.bool ?? false, value.number ?? 0, value.point ?? .zero)
    let (responder, view, recognizer) = (part.responder, part.view, part.recognizer)
    let scrollView = view as? UIScrollView
    switch setting.property {
    case .className:
      responder?.identity.className = value.name ?? part.objectClass.rawValue
      recognizer?.identity.className = value.name ?? part.objectClass.rawValue
      view?.setNeedsDisplay()
    case .implements: responder?.implementedNames = Set(value.names)
    case .inputView: responder?.assignedInputView = children.first?.view

    case .frame: view?.frame = value.rect ?? .zero
    case .center: view?.center = point
    case .boundsOrigin, .contentOffset: view?.bounds.origin = point
    case .anchorPoint:
      guard let layer = view?.layer else { break }
      let frame = layer.geometry.untransformedFrame
      layer.anchorPoint = point
      layer.frame = frame
    case .transform: view?.transform = value.transform ?? .identity
    case .zPosition: view?.layer.zPosition = number
    case .alpha: view?.alpha = number
    case .isHidden: view?.isHidden = flag
    case .isUserInteractionEnabled: view?.isUserInteractionEnabled = flag
    case .isMultipleTouchEnabled: view?.isMultipleTouchEnabled = flag
    case .isExclusiveTouch: view?.isExclusiveTouch = flag
    case .clipsToBounds: view?.clipsToBounds = flag
    case .backgroundColor:
      view?.backgroundColor = if case .color(let color) = value { UIColor(color) } else { nil }
      view?.wantsAutomaticColor = view?.backgroundColor == nil
    case .cornerRadius: view?.layer.cornerRadius = number
    case .text: view?.caption = value.text
    case .subviews:
      for child in children.compactMap(\.view) { ((view as? ListCell)?.contentView ?? view)?.addSubview(child) }
    case .cellSubviews:
      // They stand for views that were added before the content view was.
      for (place, child) in children.compactMap(\.view).enumerated() { view?.insertSubview(child, at: place) }
    case .recognizers:
      let own = part.builtInParts.values.compactMap(\.recognizer)
      for old in view?.recognizers ?? [] where !own.contains(old) { view?.removeGestureRecognizer(old) }
      for new in children.compactMap(\.recognizer) { view?.addGestureRecognizer(new) }
    case .controller:
      view?.controller?.view = nil
      (children.first?.object as? UIViewController)?.view = view
    case .presentedBy:
      (responder as? UIViewController)?.presenter =
        named(value.name, by: part)?.object as? UIViewController
    case .windowLevel: (view as? UIWindow)?.windowLevel = UIWindow.Level(rawValue: number)

    case .isEnabled:
      (view as? UIControl)?.isEnabled = flag
      recognizer?.isEnabled = flag
    case .isOn: (view as? UISwitch)?.isOn = flag
    case .value:
      (view as? UISlider)?.value = Float(number)
      (view as? UISegmentedControl)?.selectedSegmentIndex = Int(number)
    case .segments: if case .texts(let titles) = value { (view as? UISegmentedControl)?.titles = titles }
    case .actions: (view as? UIControl).map { install(value.actions, on: $0, of: part) }

    case .contentSize: scrollView?.contentSize = CGSize(width: point.x, height: point.y)
    case .isScrollEnabled: scrollView?.isScrollEnabled = flag
    case .delaysContentTouches: scrollView?.delaysContentTouches = flag
    case .canCancelContentTouches: scrollView?.canCancelContentTouches = flag
    case .bounces: scrollView?.bounces = flag
    case .alwaysBounceVertical: scrollView?.alwaysBounceVertical = flag
    case .alwaysBounceHorizontal: scrollView?.alwaysBounceHorizontal = flag
    case .allowsSelection:
      (view as? UITableView)?.allowsSelection = flag
      (view as? UICollectionView)?.allowsSelection = flag
    case .rows, .rowHeight, .columns, .cell: (part.helper as? SceneDataSource)?.update(after: setting.property)

    case .cancelsTouchesInView: recognizer?.cancelsTouchesInView = flag
    case .delaysTouchesBegan: recognizer?.delaysTouchesBegan = flag
    case .delaysTouchesEnded: recognizer?.delaysTouchesEnded = flag
    case .numberOfTapsRequired:
      (recognizer as? UITapGestureRecognizer)?.numberOfTapsRequired = Int(number)
      (recognizer as? UILongPressGestureRecognizer)?.numberOfTapsRequired = Int(number)
    case .numberOfTouchesRequired:
      (recognizer as? UITapGestureRecognizer)?.numberOfTouchesRequired = Int(number)
      (recognizer as? UILongPressGestureRecognizer)?.numberOfTouchesRequired = Int(number)
      (recognizer as? UISwipeGestureRecognizer)?.numberOfTouchesRequired = Int(number)
    case .minimumPressDuration: (recognizer as? UILongPressGestureRecognizer)?.minimumPressDuration = number
    case .allowableMovement: (recognizer as? UILongPressGestureRecognizer)?.allowableMovement = number
    case .minimumNumberOfTouches: (recognizer as? UIPanGestureRecognizer)?.minimumNumberOfTouches = Int(number)
    case .maximumNumberOfTouches: (recognizer as? UIPanGestureRecognizer)?.maximumNumberOfTouches = Int(number)
    case .direction:
      (recognizer as? UISwipeGestureRecognizer)?.direction = value.options([
        "right": .right, "left": .left, "up": .up, "down": .down,
      ])
    case .edges:
      (recognizer as? UIScreenEdgePanGestureRecognizer)?.edges = value.options([
        "left": .left, "right": .right, "top": .top, "bottom": .bottom, "all": .all,
      ])
    case .requireToFail: recognizer?.requiredToFail = value.names.compactMap { named($0, by: part)?.recognizer }

    case .delegate, .delegateShouldReceiveTouch, .delegateShouldBegin, .delegateShouldRecognizeSimultaneously,
      .delegateShouldRequireFailureOf, .delegateShouldBeRequiredToFailBy:
      let delegate = part[.delegate] == nil ? nil : SceneDelegate(part: part, cast: self)
      part.helper = delegate
      recognizer?.delegate = delegate ?? part.ownDelegate

    case .overrides, .overridePointInside, .overrideHitTest, .overrideTouches, .overrideTouchesBegan,
      .overrideTouchesMoved,
      .overrideTouchesEnded, .overrideTouchesCancelled, .overrideMotion, .overridePresses, .overrideRemoteControl,
      .overrideNext, .overrideCanBecomeFirstResponder, .overrideGestureRecognizerShouldBegin, .overrideBeginTracking,
      .overrideTouchesShouldBegin, .overrideTouchesShouldCancel, .overrideSendAction:
      let overrides = makeOverrides(for: part)
      responder?.overrides = overrides
      recognizer?.overrides = overrides

    // Looked up when they are needed.
    case .moves, .steps, .address: break
    // An animation's, which were dealt with above.
    case .view, .api, .to, .toCenter, .toFrame, .toTransform, .toAlpha, .duration, .delay, .curve, .options,
      .isManualHitTestingEnabled, .fillMode, .isRemovedOnCompletion, .completion, .autostart, .fractionComplete,
      .isReversed:
      break
    // The reader refuses to set these.
    case .state, .translation, .velocity, .scale, .rotation, .isHighlighted, .isSelected, .isFirstResponder,
      .isInputViewShown, .tapCount, .touchLocation, .responderChain, .presentationCenter, .presentationAlpha:
      break
    }
  }

  /// The part that one of another part's settings names.
  func named(_ name: String?, by part: Part) -> Part? { name.flatMap { self.part($0, from: part.scope) } }

  private func store(_ setting: Setting, in part: Part) {
    if case .group = setting.property.definition.type {
      part.settings = part.settings.filter { $0.key.group != setting.property }
    }
    if case .absent = setting.value {
      part.settings[setting.property] = nil
      if scene.code != nil { part.bypassed.insert(setting.property) }
      return
    }
    part.settings[setting.property] = setting
    if case .group(let members) = setting.value { for member in members { part.settings[member.property] = member } }
    if let group = setting.property.group, part[group] == nil {
      part.settings[group] = Setting(group, .group([]), json: .object([]))
    }
  }

  private func install(_ actions: [ActionSpec], on control: UIControl, of part: Part) {
    control.removeTarget(nil, action: nil, for: .allEvents)
    for action in actions {
      let selector = Selector(name: action.action) { [weak self, weak part] in
        if let part { self?.runFromCallback(action.steps, in: part.scope) }
      }
      control.addTarget(named(action.target, by: part)?.object, action: selector, for: UIControl.Event(action.event))
    }
  }
}

extension Value {
  var transform: CGAffineTransform? {
    guard case .transform(let parts) = self else { return nil }
    return CGAffineTransform(a: parts[0], b: parts[1], c: parts[2], d: parts[3], tx: parts[4], ty: parts[5])
  }

  func options<Options: OptionSet>(_ table: [String: Options]) -> Options {
    names.compactMap { table[$0] }.reduce([]) { $0.union($1) }
  }
}
