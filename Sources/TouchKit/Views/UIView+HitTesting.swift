import Foundation
import TouchTrace

extension UIView {
  private static let leastTouchableAlpha: CGFloat = 0.01

  static func describeHit(_ view: UIView?) -> Payload { .object(view?.id) }

  /// Calls `hitTest` through the gateway, with a point in the superview's coordinates.
  func askHitTest(superviewPoint: CGPoint, with event: UIEvent?, remark: (UIView?) -> Reason? = { _ in nil })
    -> UIView?
  {
    let tracer = world.tracer
    if !isPredictable { world.unpredictableAsks &+= 1 }
    guard let point = layer.geometry(in: .touch).fromSuperlayer(superviewPoint) else {
      tracer.line(subject, .hitTest, result: .object(nil), because: .hit(.singularTransform))
      return nil
    }
    return tracer.call(self, .hitTest, point.payload, result: Self.describeHit) {
      let answer =
        if let custom = overrides?.hitTest { custom(self, point, event) } else { hitTest(point, with: event) }
      guard tracer.isEnabled else { return answer }
      if let reason = remark(answer) { tracer.overrule(reason) }
      tracer.explain(.hit(.overrideAnswered))
      return answer
    }
  }

  /// Calls `point(inside:)` through the gateway.
  package func askPointInside(_ point: CGPoint, with event: UIEvent?) -> Bool {
    world.tracer.call(self, .pointInside, point.payload, result: Payload.flag) {
      if let custom = overrides?.pointInside {
        custom(self, point, event)
      } else {
        self.point(inside: point, with: event)
      }
    }
  }

  /// UIKit's walk, with the caller's test in the place of `point(inside:)`.
  @inline(__always)
  package func standardHitTest(_ point: CGPoint, with event: UIEvent?, isInside: () -> Bool) -> UIView? {
    guard isEligible(at: point) else { return nil }
    guard isInside() else {
      world.tracer.explain(.hit(reasonForMiss(at: point)))
      return nil
    }
    if let found = hitSubview(at: point, with: event) { return found }
    world.tracer.explain(ruleOfHit.map(Reason.plain) ?? .hit(reasonForHit))
    return self
  }

  package func isEligible(at point: CGPoint) -> Bool {
    guard let cause = ineligibility else { return true }
    world.tracer.explain(.hit(.ineligible(cause, coversPoint: isDrawn(over: point))))
    return false
  }

  /// The first answer of the subviews, front to back.
  package func hitSubview(at point: CGPoint, with event: UIEvent?) -> UIView? {
    guard world.tracer.isEnabled else { return hitSubviewByIndex(at: point, with: event) }
    for subview in (world.tracedSubviews == nil ? subviews : subviewsWorthTracing(at: point)).reversed() {
      guard let found = subview.askHitTest(superviewPoint: point, with: event) else { continue }
      world.tracer.explain(.hit(.subviewAnswered(subview.id)))
      return found
    }
    return nil
  }

  var ineligibility: Ineligibility? {
    if isHidden { return .hidden }
    if !isUserInteractionEnabled { return startsWithInteractionOff ? .interactionOffByDefault : .interactionOff }
    guard alpha < Self.leastTouchableAlpha else { return ownIneligibility }
    if CGFloat(layer.geometry(in: .drawn).opacity) >= Self.leastTouchableAlpha { return .fadingOut }
    return layer.opacity == Float(Self.leastTouchableAlpha) ? .alphaAtEdge : .transparent(alpha: alpha)
  }

  private func isDrawn(over point: CGPoint) -> Bool {
    layer.geometry(in: .drawn).covers(superlayerPoint: point.applying(layer.geometry(in: .touch).toSuperlayer))
  }

  private func reasonForMiss(at point: CGPoint) -> HitReason {
    let touchable = layer.geometry(in: .touch)
    if touchable.bounds.holds(point) { return .outsideOverriddenArea }
    let outer = point.applying(touchable.toSuperlayer)
    if let style = layer.tracks.decidingStyle {
      if isDrawn(over: point) { return .drawnHereOnly(style) }
      if layer.geometry.covers(superlayerPoint: outer) { return .notHereYet(style) }
    }
    if !clipsToBounds,
      let overhanging = subviews.last(where: { !$0.isHidden && $0.layer.geometry.covers(superlayerPoint: point) })
    {
      return .outsideWithSubviewThere(overhanging.id)
    }
    return touchable.transform.isIdentity ? .outside : .outsideTransformedShape
  }

  private var reasonForHit: HitReason {
    if let style = layer.tracks.decidingStyle, layer.geometry(in: .drawn).frame != frame {
      return layer.tracks.isHitWhereDrawn ? .hitWhereDrawn(style) : .hitAtModelFrame(style)
    }
    let isPainted = wantsAutomaticColor || (backgroundColor?.color.alpha ?? 0) > 0 || caption != nil
    return isPainted || (content != .plain && content != .stack) ? .frontmost : .frontmostThoughClear
  }
}

extension CGPoint {
  var payload: Payload { .point(x: x, y: y) }
}

extension Payload {
  package var point: CGPoint? { if case .point(let x, let y) = self { CGPoint(x: x, y: y) } else { nil } }
}
