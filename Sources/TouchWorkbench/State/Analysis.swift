import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

struct SweepTarget: Equatable {
  let view: String
  let animation: String
}

/// The long work behind the hit map and the sweep chart, which is done a slice a frame.
@MainActor struct Analysis {
  private struct Moment: Equatable {
    let generation: Int
    let windows: [ObjectIdentifier]
    let animationTime: Ticks?
  }

  private(set) var hitMap: HitMap?
  private(set) var sweep: Sweep?
  private var mapped: Moment?
  private var swept: (target: SweepTarget, source: [UInt8])?
  private var isSweeping = false

  var isBusy: Bool { hitMap?.isFresh == false || (isSweeping && sweep?.isFinished == false) }

  mutating func work(for session: Session, hitMap wantsMap: Bool, sweep target: SweepTarget?, while hasTime: () -> Bool)
  {
    if wantsMap { refreshMap(for: session, while: hasTime) } else { (hitMap, mapped) = (nil, nil) }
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
    let (snapshot, world) = (session.snapshot, session.playerOnShow.world)
    let moment = Moment(
      generation: session.generation, windows: snapshot.windows.map(ObjectIdentifier.init),
      animationTime: world.animations.isIdle ? nil : world.animations.now)
    hitMap = hitMap ?? HitMap()
    if moment != mapped { hitMap?.markStale() }
    mapped = moment
    hitMap?.refresh(from: world, while: hasTime)
  }
}
