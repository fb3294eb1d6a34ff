import TouchTrace

/// The one table of properties, which serves the reader, `--set`, steps, the editor and the docs.
extension Property {
  package enum Access: Sendable {
    case everywhere, fileOnly, stepOnly, readOnly
  }

  package struct Definition: Sendable {
    package let owners: [ObjectClass]
    package let type: ValueType
    /// As JSON5. Nil if the key can simply be absent.
    let defaultText: String?
    package let access: Access

    fileprivate init(
      _ owners: [ObjectClass], _ type: ValueType, _ defaultText: String? = nil, _ access: Access = .everywhere
    ) {
      self.owners = owners
      self.type = type
      self.defaultText = defaultText
      self.access = access
    }
  }

  private static let definitions = allCases.map { $0.define() }
  private static let groups = allCases.map { property in
    property.rawValue.contains(".") ? Property(rawValue: String(property.rawValue.prefix { $0 != "." })) : nil
  }

  /// Its place in `allCases`. A raw value would be compared and hashed as text, for every key of every view.
  package var ordinal: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
  package static func == (left: Property, right: Property) -> Bool { left.ordinal == right.ordinal }
  package func hash(into hasher: inout Hasher) { hasher.combine(ordinal) }
  package func _rawHashValue(seed: Int) -> Int { ordinal }

  package var definition: Definition { Self.definitions[ordinal] }

  /// The key within its group: `hitTest` for `overrides.hitTest`.
  package var key: String { rawValue.split(separator: ".").last.map(String.init) ?? rawValue }
  package var group: Property? { Self.groups[ordinal] }

  package func applies(to objectClass: ObjectClass) -> Bool { definition.owners.contains(objectClass) }

  package func type(for objectClass: ObjectClass) -> ValueType {
    switch (self, objectClass) {
    case (.value, .slider): .number(0...1)
    case (.numberOfTapsRequired, .tap): .integer(1...1000)
    default: definition.type
    }
  }

  /// UIKit's default, as JSON5.
  package func defaultText(for objectClass: ObjectClass) -> String? {
    switch (self, objectClass) {
    case (.isUserInteractionEnabled, .label), (.isUserInteractionEnabled, .imageView): "false"
    case (.clipsToBounds, .scrollView), (.clipsToBounds, .tableView), (.clipsToBounds, .collectionView): "true"
    case (.isMultipleTouchEnabled, _) where ObjectClass.scrollViews.contains(objectClass): "true"
    case (.alwaysBounceVertical, .tableView): "true"
    case (.value, .segmentedControl): "-1"
    case (.numberOfTapsRequired, .longPress): "0"
    case (.delaysTouchesBegan, .scrollDelay): "true"
    default: definition.defaultText
    }
  }

  private func define() -> Definition {
    let (responders, views, controls) = (ObjectClass.responders, ObjectClass.views, ObjectClass.controls)
    let (scrollViews, lists, recognizers) = (ObjectClass.scrollViews, ObjectClass.lists, ObjectClass.recognizers)
    switch self {
    case .className: return Definition(responders + recognizers, .name)
    case .address: return Definition(views, .name)
    case .implements: return Definition(responders, .names, "[]")
    case .inputView: return Definition(responders, .object(.view))
    case .frame: return Definition(views, .rect, "[0, 0, 0, 0]")
    case .boundsOrigin: return Definition(views, .point, "[0, 0]")
    case .anchorPoint: return Definition(views, .point, "[0.5, 0.5]")
    case .transform: return Definition(views, .transform, "[1, 0, 0, 1, 0, 0]")
    case .zPosition: return Definition(views, .number(), "0")
    case .alpha: return Definition(views, .number(0...1), "1")
    case .isHidden: return Definition(views, .bool, "false")
    case .isUserInteractionEnabled: return Definition(views + [.animation], .bool, "true")
    case .isMultipleTouchEnabled, .isExclusiveTouch, .clipsToBounds: return Definition(views, .bool, "false")
    case .backgroundColor: return Definition(views, .color)
    case .cornerRadius: return Definition(views, .length, "0")
    case .text: return Definition(views, .text)
    case .subviews: return Definition(views, .objects(.view), "[]", .fileOnly)
    case .recognizers: return Definition(views, .objects(.recognizer), "[]")
    case .controller: return Definition(views, .object(.controller))
    case .presentedBy: return Definition([.controller], .reference(.controller))
    case .windowLevel: return Definition([.window], .number(), "0")
    case .isEnabled: return Definition(controls + recognizers, .bool, "true")
    case .isOn: return Definition([.toggle], .bool, "false")
    case .value: return Definition([.slider, .segmentedControl], .integer(-1...1000), "0")
    case .segments: return Definition([.segmentedControl], .texts, "[]")
    case .actions: return Definition(controls, .actions, "[]")
    case .contentSize: return Definition(scrollViews, .size, "[0, 0]")
    case .contentOffset: return Definition(scrollViews, .point, "[0, 0]")
    case .isScrollEnabled, .delaysContentTouches, .canCancelContentTouches, .bounces:
      return Definition(scrollViews, .bool, "true")
    case .alwaysBounceVertical, .alwaysBounceHorizontal: return Definition(scrollViews, .bool, "false")
    case .allowsSelection: return Definition(lists, .bool, "true")
    case .rows: return Definition(lists, .integer(0...Limits.rows), "0")
    case .rowHeight: return Definition(lists, .number(1...Limits.magnitude), "44")
    case .columns: return Definition([.collectionView], .integer(1...1000), "1")
    case .cell: return Definition(lists, .object(.cell))
    case .cellSubviews: return Definition([.cell], .objects(.view), "[]", .fileOnly)
    case .cancelsTouchesInView: return Definition(recognizers, .bool, "true")
    case .delaysTouchesBegan: return Definition(recognizers, .bool, "false")
    case .delaysTouchesEnded: return Definition(recognizers, .bool, "true")
    case .numberOfTapsRequired: return Definition([.tap, .longPress], .integer(0...1000), "1")
    case .numberOfTouchesRequired: return Definition([.tap, .longPress, .swipe], .fingerCount, "1")
    case .minimumPressDuration: return Definition([.longPress], .duration, "0.5")
    case .allowableMovement: return Definition([.longPress], .length, "10")
    case .minimumNumberOfTouches: return Definition([.pan, .edgePan], .fingerCount, "1")
    case .maximumNumberOfTouches: return Definition([.pan, .edgePan], .integer(1...Int(Limits.magnitude)), "10")
    case .direction: return Definition([.swipe], .choices(["right", "left", "up", "down"]), "\"right\"")
    case .edges: return Definition([.edgePan], .choices(["left", "right", "top", "bottom", "all"]), "[]")
    case .requireToFail: return Definition(recognizers, .references(.recognizer), "[]")
    case .moves: return Definition([.pan, .edgePan, .pinch, .rotation], .reference(.view))
    case .steps: return Definition(recognizers, .stepsByState)
    case .delegate: return Definition(recognizers, .group)
    case .delegateShouldReceiveTouch: return Definition(recognizers, .touchFilter)
    case .delegateShouldBegin: return Definition(recognizers, .bool)
    case .delegateShouldRecognizeSimultaneously, .delegateShouldRequireFailureOf, .delegateShouldBeRequiredToFailBy:
      return Definition(recognizers, .references(.recognizer))
    case .overrides: return Definition(responders + recognizers, .group)
    case .overridePointInside: return Definition(views, .pointInside)
    case .overrideHitTest: return Definition(views, .hitTest)
    case .overrideTouches, .overrideTouchesBegan, .overrideTouchesMoved, .overrideTouchesEnded,
      .overrideTouchesCancelled:
      return Definition(responders + recognizers, .body)
    case .overrideMotion, .overridePresses, .overrideRemoteControl: return Definition(responders, .body)
    case .overrideNext: return Definition(responders, .next)
    case .overrideCanBecomeFirstResponder: return Definition(responders, .bool)
    case .overrideGestureRecognizerShouldBegin: return Definition(views, .bool)
    case .overrideBeginTracking: return Definition(controls, .bool)
    case .overrideTouchesShouldBegin, .overrideTouchesShouldCancel: return Definition(scrollViews, .bool)
    case .overrideSendAction: return Definition(controls, .replacementAction)
    case .view: return Definition([.animation], .reference(.view))
    case .api: return Definition([.animation], .choice(AnimationAPI.allCases.map(\.rawValue)), "\"UIView.animate\"")
    case .to: return Definition([.animation], .group)
    case .toCenter: return Definition([.animation], .point)
    case .toFrame: return Definition([.animation], .rect)
    case .toTransform: return Definition([.animation], .transform)
    case .toAlpha: return Definition([.animation], .number(0...1))
    case .duration: return Definition([.animation], .duration, "1")
    case .delay: return Definition([.animation], .duration, "0")
    case .curve: return Definition([.animation], .curve, "\"easeInOut\"")
    case .options: return Definition([.animation], .choices(["allowUserInteraction", "repeat", "autoreverse"]), "[]")
    case .isManualHitTestingEnabled: return Definition([.animation], .bool, "false")
    case .fillMode:
      return Definition([.animation], .choice(["removed", "forwards", "backwards", "both"]), "\"removed\"")
    case .isRemovedOnCompletion: return Definition([.animation], .bool, "true")
    case .completion: return Definition([.animation], .steps, "[]")
    case .autostart: return Definition([.animation], .bool, "true")
    case .center: return Definition(views, .point, nil, .stepOnly)
    case .fractionComplete: return Definition([.animation], .number(0...1), nil, .stepOnly)
    case .isReversed: return Definition([.animation], .bool, nil, .stepOnly)
    case .state: return Definition(recognizers, .name, nil, .readOnly)
    case .translation: return Definition([.pan, .edgePan], .point, nil, .readOnly)
    case .velocity: return Definition([.pan, .edgePan, .pinch, .rotation], .point, nil, .readOnly)
    case .scale: return Definition([.pinch], .number(), nil, .readOnly)
    case .rotation: return Definition([.rotation], .number(), nil, .readOnly)
    case .isHighlighted: return Definition(controls + [.cell], .bool, nil, .readOnly)
    case .isSelected: return Definition([.cell], .bool, nil, .readOnly)
    case .isFirstResponder, .isInputViewShown: return Definition(responders, .bool, nil, .readOnly)
    case .tapCount: return Definition(views, .number(), nil, .readOnly)
    case .touchLocation: return Definition(views, .point, nil, .readOnly)
    case .responderChain: return Definition(responders, .names, nil, .readOnly)
    case .presentationCenter: return Definition(views, .point, nil, .readOnly)
    case .presentationAlpha: return Definition(views, .number(), nil, .readOnly)
    }
  }
}
