import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchTrace

struct SweepTarget: Equatable {
  let view: String
  let animation: String
}

/// The long work behind the hit map and the sweep chart, which is done a slice a frame.
@MainActor struct Analysis {
  private struct Moment: Equatable {
    let generation: Int
    let screen: CGSize
    let windows: [ViewSnapshot]
    let animationTime: Ticks?
  }

  /// A long list brings ever more owners, so the map starts afresh when it has had this many.
  private static let mostOwners = 100_000

  private var hitMap: HitMap?
  private(set) var hitMapPicture: HitMapPicture?
  private(set) var sweep: Sweep?
  private var mapped: Moment?
  private var swept: (target: SweepTarget, source: [UInt8])?
  private var isSweeping = false

  var isBusy: Bool { hitMap?.isFresh == false || (isSweeping && sweep?.isFinished == false) }

  mutating func work(for session: Session, hitMap wantsMap: Bool, sweep target: SweepTarget?, while hasTime: () -> Bool)
  {
    if wantsMap { refreshMap(for: session, while: hasTime) } else { (hitMap, hitMapPicture, mapped) = (nil, nil, nil) }
    isSweeping = target != nil
    guard let target else { return }
    let scene = session.player.scene
    if swept?.target != target || swept?.source != scene.source.bytes {
      swept = (target, scene.source.bytes)
      // From a fresh scene, so that the chart costs the same however long the session has run.
      let player = Player(scene, recording: .nothing)
      if scene.written(.autostart, of: target.animation)?.bool == false {
        _ = try? player.perform(Step(.call(object: target.animation, .startAnimation, argument: nil)))
      }
      sweep = Sweep(of: target.view, in: player)
    }
    sweep?.work(while: hasTime)
  }

  private mutating func refreshMap(for session: Session, while hasTime: () -> Bool) {
    guard let world = session.playerOnShow?.world else { return }
    let snapshot = session.snapshot
    let moment = Moment(
      generation: session.generation, screen: world.screen, windows: snapshot.windows,
      animationTime: world.animations.isIdle || hitMap?.dependsOnTime != true ? nil : world.animations.now)
    if hitMap == nil || hitMap?.owners.count ?? 0 > Self.mostOwners || moment.screen != mapped?.screen {
      (hitMap, hitMapPicture) = (HitMap(screen: world.screen), HitMapPicture())
    }
    if moment != mapped { hitMap?.markStale() }
    mapped = moment
    hitMap?.refresh(from: world, while: hasTime)
    if let hitMap { hitMapPicture?.update(from: hitMap) }
  }
}
