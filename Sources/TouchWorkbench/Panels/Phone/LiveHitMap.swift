import Foundation
import TouchDiagnosis
import TouchExhibits
import TouchKit
import TouchTrace

/// The hit map of the moment on show, which is refreshed a slice a frame.
@MainActor struct LiveHitMap {
  private struct Moment: Equatable {
    let generation: Int
    let screen: CGSize
    let windows: [ViewSnapshot]
    let animationTime: Ticks?
  }

  /// A long list brings ever more owners, so the map starts afresh when it has had this many.
  private static let mostOwners = 100_000

  private(set) var picture: HitMapPicture?
  private var hitMap: HitMap?
  private var mapped: Moment?

  var isBusy: Bool { hitMap?.isFresh == false }

  mutating func refresh(for session: Session, while hasTime: () -> Bool) {
    guard let world = session.playerOnShow?.world else { return }
    let snapshot = session.snapshot
    let moment = Moment(
      generation: session.generation, screen: world.screen, windows: snapshot.windows,
      animationTime: world.animations.isIdle || hitMap?.dependsOnTime != true ? nil : world.animations.now)
    if hitMap == nil || hitMap?.owners.count ?? 0 > Self.mostOwners || moment.screen != mapped?.screen {
      (hitMap, picture) = (HitMap(screen: world.screen), HitMapPicture())
    }
    if moment != mapped { hitMap?.markStale() }
    mapped = moment
    hitMap?.refresh(from: world, while: hasTime)
    if let hitMap { picture?.update(from: hitMap) }
  }
}
