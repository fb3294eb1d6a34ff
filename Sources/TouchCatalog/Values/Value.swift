import Foundation
import TouchGraphics
import TouchTrace

/// The forms that a property's value can take.
package enum ValueType: Sendable {
  /// What a nested object is.
  package enum Role: Sendable {
    case view, recognizer, controller, cell, bar, barItem, alertAction, swipeAction, fixedCell, contentView
  }

  case bool, name, names, text, texts, point, size, rect, transform, color, curve
  case number(ClosedRange<Double> = -Limits.magnitude...Limits.magnitude)
  case integer(ClosedRange<Int>)
  case choice([String])
  /// One name or a list of them.
  case choices([String])
  case reference(ObjectGroup)
  case references(ObjectGroup)
  case object(Role)
  case objects(Role)
  /// An object whose keys are properties in their own right, such as `overrides`.
  case group
  /// A Boolean or a condition.
  case answer
  /// The recognizers for which a delegate says yes.
  case rivals
  case insets, constraints, keyframes
  /// New constants, by the ids of their constraints.
  case constants
  /// One number for each axis.
  case pair(ClosedRange<Double>)
  case pointInside, hitTest, body, next, replacementAction, touchFilter, actions, steps, stepsByState

  package static let length = ValueType.number(0...Limits.magnitude)
  package static let scale = ValueType.number(0.001...1000)
  package static let duration = ValueType.number(0...Limits.seconds)
  package static let fingerCount = ValueType.integer(1...Limits.fingers)
}

/// A property's value, checked and typed.
package enum Value: Sendable {
  /// The key is taken away.
  case absent
  case bool(Bool)
  case number(Double)
  /// A name, a choice or an id.
  case name(String)
  case names([String])
  case text(Phrase)
  case texts([Phrase])
  case point(CGPoint)
  case rect(CGRect)
  /// `[a, b, c, d, tx, ty]`.
  case transform([Double])
  case color(Color)
  /// The velocity is in whole distances per second.
  case spring(dampingRatio: Double, velocity: Double)
  /// `[x1, y1, x2, y2]`.
  case bezier([Double])
  case constants([(id: String, constant: Double)])
  case keyframes([Keyframe])
  /// Indices into `Scene.objects`.
  case objects([Int])
  case group([Setting])
  case area(AreaShape)
  case redirect(String)
  case body(callsSuper: Bool, steps: [Step])
  /// `next` overridden to return nil.
  case nobody
  case except([String])
  case condition(Condition)
  /// Nil is any recognizer.
  case namesIf([String]?, Condition)
  case insets(UIEdgeInsets)
  case actions([ActionSpec])
  case constraints([ConstraintSpec])
  case steps([Step])
  case stepsByState([String: [Step]])

  package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
  package var number: Double? { if case .number(let value) = self { value } else { nil } }
  package var name: String? { if case .name(let value) = self { value } else { nil } }
  package var names: [String] { if case .names(let values) = self { values } else { [] } }
  package var text: Phrase? { if case .text(let value) = self { value } else { nil } }
  package var point: CGPoint? { if case .point(let value) = self { value } else { nil } }
  package var rect: CGRect? { if case .rect(let value) = self { value } else { nil } }
  package var color: Color? { if case .color(let value) = self { value } else { nil } }
  package var insets: UIEdgeInsets { if case .insets(let value) = self { value } else { .zero } }
  package var objects: [Int] { if case .objects(let indices) = self { indices } else { [] } }
  package var steps: [Step] { if case .steps(let steps) = self { steps } else { [] } }
  package var constraints: [ConstraintSpec] { if case .constraints(let all) = self { all } else { [] } }
  package var constants: [(id: String, constant: Double)] { if case .constants(let all) = self { all } else { [] } }
  package var keyframes: [Keyframe] { if case .keyframes(let all) = self { all } else { [] } }
  package var members: [Setting] { if case .group(let settings) = self { settings } else { [] } }
  package var texts: [Phrase] { if case .texts(let values) = self { values } else { [] } }
  package var actions: [ActionSpec] { if case .actions(let actions) = self { actions } else { [] } }
}

/// A property and its value, which is also kept as it was written.
package struct Setting: Sendable {
  package let property: Property
  package let value: Value
  package let json: JSON

  package init(_ property: Property, _ value: Value, json: JSON) {
    self.property = property
    self.value = value
    self.json = json
  }
}

/// A hit area, as an override gives it.
package enum AreaShape: Sendable {
  case inset(top: Double, left: Double, bottom: Double, right: Double)
  case polygon([CGPoint])
}

/// An entry of a control's `actions`.
package struct ActionSpec: Sendable {
  package let event: Member
  package let action: String
  /// Nil is a nil target.
  package let target: String?
  package let steps: [Step]

  package init(event: Member, action: String, target: String?, steps: [Step]) {
    self.event = event
    self.action = action
    self.target = target
    self.steps = steps
  }
}

/// An entry of an animation's `keyframes`. Its times are shares of the whole.
package struct Keyframe: Sendable {
  package let start: Double
  package let duration: Double
  package let targets: [Setting]

  package init(start: Double, duration: Double, targets: [Setting]) {
    self.start = start
    self.duration = duration
    self.targets = targets
  }
}

package enum AnimationAPI: String, CaseIterable, Sendable {
  case viewAnimate = "UIView.animate"
  case propertyAnimator = "UIViewPropertyAnimator"
  case basicAnimation = "CABasicAnimation"
  case keyframes = "UIView.animateKeyframes"
  case transition = "UIView.transition"
  case displayLink = "CADisplayLink"

  /// Those that need no more than a `to`, so that one can be put in another's place.
  package static let interchangeable: [AnimationAPI] = [.viewAnimate, .propertyAnimator, .basicAnimation, .displayLink]
}

/// The overrides that are written as a single word.
package enum OverrideName {
  package enum PointInside: String, CaseIterable, Sendable { case ellipse, includeSubviews }

  package enum HitTest: String, CaseIterable, Sendable {
    case passThrough, presentation, subviewsFirst, unchecked
    case itself = "self"
    case nothing = "nil"
  }
}

extension Value {
  package var transform: CGAffineTransform? {
    guard case .transform(let objects) = self else { return nil }
    return CGAffineTransform(a: objects[0], b: objects[1], c: objects[2], d: objects[3], tx: objects[4], ty: objects[5])
  }

  package func options<Options: OptionSet>(_ table: [String: Options]) -> Options {
    names.compactMap { table[$0] }.reduce([]) { $0.union($1) }
  }
}

extension ValueType {
  /// Whether one value can be written in several ways, so that it is best read back as it was written.
  package var hasSeveralSpellings: Bool {
    switch self {
    case .text, .texts, .color, .choices: true
    default: false
    }
  }

  package var holdsObjects: Bool {
    switch self {
    case .object, .objects: true
    default: false
    }
  }
}
