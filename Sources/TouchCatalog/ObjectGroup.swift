import TouchTrace

/// What a reference must point at.
package enum ObjectGroup: Sendable {
  /// A view from `screens`.
  case screen
  case view, responder, controller, navigationController, control, recognizer, pan, animation, constraint, application,
    any

  package func contains(_ objectClass: ClassDescriptor) -> Bool {
    switch self {
    case .view, .screen: objectClass.isKind(of: .view)
    case .navigationController: objectClass == .navigationController
    case .responder: objectClass.isKind(of: .responder)
    case .controller: objectClass.isKind(of: .controller)
    case .control: objectClass.isKind(of: .control)
    case .recognizer: objectClass.isKind(of: .recognizer)
    case .pan: objectClass.isKind(of: .pan)
    case .animation: objectClass == .animation
    case .application: objectClass == .application
    case .constraint: objectClass == .constraint
    case .any: true
    }
  }

  package var name: Phrase {
    switch self {
    case .screen: Phrase(en: "a view from `screens`", zh: " `screens` 中的视图")
    case .navigationController: Phrase(en: "a navigation controller", zh: "导航控制器")
    case .view: Phrase(en: "a view", zh: "视图")
    case .responder: Phrase(en: "a responder", zh: "响应者")
    case .controller: Phrase(en: "a controller", zh: "控制器")
    case .control: Phrase(en: "a control", zh: "控件")
    case .recognizer: Phrase(en: "a recognizer", zh: "手势识别器")
    case .pan: Phrase(en: "a pan recognizer", zh: "拖动识别器")
    case .animation: Phrase(en: "an animation", zh: "动画")
    case .application: Phrase(en: "the application", zh: " application")
    case .constraint: Phrase(en: "a constraint", zh: "约束")
    case .any: Phrase(en: "an object", zh: "对象")
    }
  }
}
