import Foundation

extension UIView {
  private static var stockClasses: [ObjectIdentifier: Bool] = [:]

  /// Whether it is one of UIKit's classes itself, whose hit-testing is all in this module, and not a subclass.
  static var isStockClass: Bool {
    if let known = stockClasses[ObjectIdentifier(self)] { return known }
    let isStock = String(reflecting: self).hasPrefix("TouchKit.UI") && !overridesHitTesting
    stockClasses[ObjectIdentifier(self)] = isStock
    return isStock
  }

  /// Whether its answer follows from its model values alone.
  final var isPredictable: Bool { isOfStockClass && overrides == nil && !layer.tracks.isHitWhereDrawn }

  /// Whether code other than UIKit's usual walk may decide where it is hit.
  package final var mayOverrideHitTesting: Bool {
    !isOfStockClass || overrides?.hitTest != nil || overrides?.pointInside != nil
  }

  /// Whether code of a subclass, an override or a delegate may treat two taps on it differently.
  package final var mayTellPointsApart: Bool {
    lineage.contains { view in
      !view.isOfStockClass || view.overrides != nil || view is UISlider
        || view.recognizers.contains {
          $0.subject.role == .own
            && ($0.delegate != nil || $0.overrides != nil || !String(reflecting: type(of: $0)).hasPrefix("TouchKit."))
        }
    }
  }

  @inline(__always) final var hitEntry: HitIndex.Entry { cachedHitEntry ?? makeHitEntry() }

  /// What asking each subview in turn would give, with no call that could be noticed left out.
  final func hitSubviewByIndex(at start: CGPoint, with event: UIEvent?) -> UIView? {
    let top = hitEntry.subviews
    var (index, point) = (top, start)
    descent: while true {
      if index.pointee.isStale { Self.refill(index) }
      var end = index.pointee.entries.count
      while let place = index.pointee.candidate(at: point, before: end) {
        guard index.pointee.entries[place].isUpright else {
          let view = index.pointee.owner.takeUnretainedValue()
          return view.askSubviews(from: place, at: point, with: event) ?? (index == top ? nil : view)
        }
        if let local = index.pointee.entries[place].enter(point) {
          (index, point) = (index.pointee.entries[place].subviews, local)
          continue descent
        }
        end = place
      }
      return index == top ? nil : index.pointee.owner.takeUnretainedValue()
    }
  }

  /// Back to front: those that might answer, and the one that the world wants traced.
  final func subviewsWorthTracing(at point: CGPoint) -> [UIView] {
    let index = hitEntry.subviews
    if index.pointee.isStale { Self.refill(index) }
    var places = Set([world.tracedSubviews?[ObjectIdentifier(self)]].compactMap(\.self))
    var end = index.pointee.entries.count
    while let place = index.pointee.candidate(at: point, before: end) {
      places.insert(place)
      end = place
    }
    return places.sorted().filter(subviews.indices.contains).map { subviews[$0] }
  }

  /// Once an override has changed one of them, the index no longer says which can be passed over.
  private func askSubviews(from first: Int, at point: CGPoint, with event: UIEvent?) -> UIView? {
    let (views, index) = (subviews, hitEntry.subviews)
    let version = index.pointee.version
    var next: Int? = first
    while let place = next, place >= 0 {
      if let found = views[place].askHitTest(superviewPoint: point, with: event) { return found }
      let isCurrent = !index.pointee.isStale && index.pointee.version == version
      next = isCurrent ? index.pointee.candidate(at: point, before: place) : place - 1
    }
    return nil
  }

  private static func refill(_ index: UnsafeMutablePointer<HitIndex>) {
    var entries: [HitIndex.Entry] = []
    for subview in index.pointee.owner.takeUnretainedValue().subviews { entries.append(subview.hitEntry) }
    index.pointee.fill(with: entries)
  }

  final func makeHitEntry() -> HitIndex.Entry {
    let index = hitIndex ?? .allocate(capacity: 1)
    if hitIndex == nil { index.initialize(to: HitIndex(owner: self)) }
    let geometry = layer.geometry

    let isEligible = isPredictable && ineligibility == nil
    let entry = HitIndex.Entry(
      box: isEligible ? geometry.roomyBox : isPredictable ? .nothing : .everything,
      isUpright: isEligible && geometry.transform.isIdentity, position: geometry.position, pivot: geometry.pivot,
      bounds: geometry.bounds, subviews: index)
    (hitIndex, cachedHitEntry) = (index, entry)
    return entry
  }
}

extension LayerGeometry {
  /// The frame, with far more margin than rounding can move an edge by.
  fileprivate var roomyBox: HitIndex.Box {
    let frame = frame
    let stretch =
      transform.a * transform.a + transform.b * transform.b + transform.c * transform.c + transform.d * transform.d
    let reach = abs(frame.minX) + abs(frame.minY) + frame.width + frame.height + pivot.length * (1 + stretch)
    let margin = (1 + stretch + reach) * 1e-7
    // No margin is safe for a transform that is close to having no inverse.
    guard margin.isFinite, abs(transform.determinant) > stretch * 1e-4 else { return .everything }
    return HitIndex.Box(
      minX: frame.minX - margin, minY: frame.minY - margin, maxX: frame.maxX + margin, maxY: frame.maxY + margin)
  }
}
