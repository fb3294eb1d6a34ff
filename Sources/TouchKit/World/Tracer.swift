import TouchTrace

/// An object whose calls appear in the trace.
@MainActor package protocol Traceable: AnyObject {
  var subject: Subject { get }
}

/// The gateway through which the engine calls overridable methods. It records entry, depth, result and reason.
@MainActor package final class Tracer {
  private struct OpenCall {
    let index: Int
    let object: ObjectIdentifier?
    let member: Member
    var baseRan = false
  }

  @exclusivity(unchecked) package var isEnabled = true
  package private(set) var calls: [Call] = []
  /// Where in `calls` each gesture starts: at input that arrives when nothing is down or undecided.
  package private(set) var gestureStarts: [Int] = []
  package var callWillStart: (() -> Void)?
  package internal(set) var turn = 0

  private let clock: VirtualClock
  private var open: [OpenCall] = []

  init(clock: VirtualClock) {
    self.clock = clock
  }

  /// Calls an overridable method, and notes if the base implementation did not run.
  ///
  /// This and `base` are on the stack once for every level of views and every link of the chain, so they leave their
  /// work to other functions and hold as few values as they can.
  @inline(__always) @discardableResult
  func call<Result>(
    _ object: some Traceable, _ member: Member, _ input: @autoclosure () -> Payload = .none,
    result describe: (Result) -> Payload = { _ in .none }, whenSuperIsOmitted: @autoclosure () -> Reason? = nil,
    _ body: () -> Result
  ) -> Result {
    guard isEnabled else { return body() }
    enter(object, member, input())
    let result = body()
    leave(with: describe(result), whenSuperIsOmitted: whenSuperIsOmitted)
    return result
  }

  /// Runs a base implementation. If user code called it directly, it gets a line of its own.
  @inline(__always) @discardableResult
  func base<Result>(
    _ object: some Traceable, _ member: Member, _ input: @autoclosure () -> Payload = .none,
    result describe: (Result) -> Payload = { _ in .none }, _ body: () -> Result
  ) -> Result {
    guard isEnabled, !markBaseRan(ObjectIdentifier(object), member) else { return body() }
    enter(object, member, input(), isBase: true)
    let result = body()
    leave(with: describe(result)) { nil }
    return result
  }

  private func enter(_ object: some Traceable, _ member: Member, _ input: Payload, isBase: Bool = false) {
    begin(object.subject, ObjectIdentifier(object), member, input)
    open[open.count - 1].baseRan = isBase
  }

  private func leave(with result: Payload, whenSuperIsOmitted: () -> Reason?) {
    let finished = open.removeLast()
    calls[finished.index].output = result
    guard !finished.baseRan else { return }
    calls[finished.index].omittedSuper = true
    if let reason = whenSuperIsOmitted() { calls[finished.index].reason = reason }
  }

  /// Records a call that has no `super` to omit, such as a delegate's.
  @discardableResult
  package func scope<Result>(
    _ subject: @autoclosure () -> Subject, _ member: Member, _ input: @autoclosure () -> Payload = .none,
    detail: String? = nil, because reason: Reason? = nil, result describe: (Result) -> Payload = { _ in .none },
    _ body: () -> Result
  ) -> Result {
    guard isEnabled else { return body() }
    let index = begin(subject(), nil, member, input())
    calls[index].detail = detail
    calls[index].reason = reason
    let result = body()
    open.removeLast()
    calls[index].output = describe(result)
    return result
  }

  /// Records a line with nothing under it.
  package func line(
    _ subject: @autoclosure () -> Subject, _ member: Member, _ input: @autoclosure () -> Payload = .none,
    result: Payload = .none, detail: String? = nil, because reason: Reason? = nil
  ) {
    scope(subject(), member, input(), detail: detail, because: reason, result: { result }, {})
  }

  /// Gives the innermost open call its reason, unless it has one.
  @inline(__always)
  package func explain(_ reason: @autoclosure () -> Reason?) {
    guard isEnabled, let index = open.last?.index, calls[index].reason == nil else { return }
    calls[index].reason = reason()
  }

  /// Replaces the reason of the innermost open call.
  package func overrule(_ reason: Reason) {
    guard isEnabled, let index = open.last?.index else { return }
    calls[index].reason = reason
  }

  package func silently<Result>(_ body: () -> Result) -> Result {
    let wasEnabled = isEnabled
    isEnabled = false
    defer { isEnabled = wasEnabled }
    return body()
  }

  /// Traces the work apart from everything else.
  package func aside(_ work: () -> Void) -> [Call] {
    let saved = (calls, gestureStarts, open, isEnabled, callWillStart)
    (calls, gestureStarts, open, isEnabled, callWillStart) = ([], [], [], true, nil)
    defer { (calls, gestureStarts, open, isEnabled, callWillStart) = saved }
    work()
    return calls
  }

  /// Forgets the oldest calls, so that every later one's index falls by that many.
  package func dropCalls(before index: Int) {
    calls.removeFirst(index)
    gestureStarts = gestureStarts.map { $0 - index }.filter { $0 >= 0 }
  }

  func startGesture() {
    if isEnabled { gestureStarts.append(calls.count) }
  }

  @discardableResult
  private func begin(_ subject: Subject, _ object: ObjectIdentifier?, _ member: Member, _ input: Payload) -> Int {
    callWillStart?()
    open.append(OpenCall(index: calls.count, object: object, member: member))
    calls.append(
      Call(time: clock.now, depth: open.count - 1, turn: turn, subject: subject, member: member, input: input))
    return calls.count - 1
  }

  private func markBaseRan(_ object: ObjectIdentifier, _ member: Member) -> Bool {
    guard let innermost = open.last, innermost.object == object, innermost.member == member else { return false }
    open[open.count - 1].baseRan = true
    return true
  }
}
