import TouchTrace

package enum Overlay: String, CaseIterable, Sendable {
  case fingers, recognizers, hitPath, hitAreas, modelFrames, hitMap

  package var title: Phrase {
    switch self {
    case .fingers: Phrase(en: "Fingers", zh: "手指")
    case .recognizers: Phrase(en: "Recognizer state", zh: "识别器状态")
    case .hitPath: Phrase(en: "Hit path", zh: "命中路径")
    case .hitAreas: Phrase(en: "Hit areas", zh: "命中区域")
    case .modelFrames: Phrase(en: "Model frames", zh: "Model 位置")
    case .hitMap: Phrase(en: "Hit map", zh: "命中分布")
    }
  }
}
