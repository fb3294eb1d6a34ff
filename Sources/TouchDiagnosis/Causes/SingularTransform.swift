/// The view or an ancestor has a transform with no inverse.
enum SingularTransform: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case (let view, .singularTransform)? = recording.refusal else { return nil }
    return cause(view.id, because: .hit(.singularTransform)) { [$0.set(.transform, .numbers([1, 0, 0, 1, 0, 0]))] }
  }
}
