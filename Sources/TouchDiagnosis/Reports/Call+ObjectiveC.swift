import TouchTrace

extension Call {
  /// What `NSLog(@"%s", __func__)` would print. Nil for a line that is no method on iOS, such as a control event.
  var objectiveCLine: String? {
    objectiveCMethod.map { "-[\($0.receiver ?? subject.className) \($0.selector)]".printable }
  }

  /// The receiver is nil unless it is a delegate.
  private var objectiveCMethod: (receiver: String?, selector: String)? {
    let (gesture, scroll) = ("UIGestureRecognizerDelegate", "UIScrollViewDelegate")
    let isCollection = subject.className.contains("Collection")
    return switch member {
    case .sendEvent: (nil, "sendEvent:")
    case .sendAction: (nil, subject.role == .application ? "sendAction:to:from:forEvent:" : "sendAction:to:forEvent:")
    case .hitTest, .pointInside, .touchesBegan, .touchesMoved, .touchesEnded, .touchesCancelled, .motionBegan,
      .motionEnded,
      .motionCancelled, .pressesBegan, .pressesChanged, .pressesEnded, .pressesCancelled:
      (nil, "\(member.rawValue):withEvent:")
    case .gestureRecognizerShouldBegin: (nil, "gestureRecognizerShouldBegin:")
    case .remoteControlReceived: (nil, "remoteControlReceivedWithEvent:")
    case .routerEvent: (nil, "routerEventWithName:userInfo:")
    case .handler: (nil, memberName)
    case .state: (nil, "setState:")
    case .action, .reset: (nil, member.rawValue)
    case .shouldReceiveTouch: (gesture, "gestureRecognizer:shouldReceiveTouch:")
    case .shouldBegin: (gesture, "gestureRecognizerShouldBegin:")
    case .shouldRecognizeSimultaneously:
      (gesture, "gestureRecognizer:shouldRecognizeSimultaneouslyWithGestureRecognizer:")
    case .shouldRequireFailureOf, .shouldBeRequiredToFailBy:
      (gesture, "gestureRecognizer:\(member.rawValue)GestureRecognizer:")
    case .beginTracking, .continueTracking, .endTracking: (nil, "\(member.rawValue)WithTouch:withEvent:")
    case .cancelTracking: (nil, "cancelTrackingWithEvent:")
    case .touchesShouldBegin: (nil, "touchesShouldBegin:withEvent:inContentView:")
    case .touchesShouldCancel: (nil, "touchesShouldCancelInContentView:")
    case .willBeginDragging, .didScroll, .willBeginDecelerating, .didEndDecelerating:
      (scroll, "scrollView\(member.rawValue.prefix(1).uppercased())\(member.rawValue.dropFirst()):")
    case .willEndDragging: (scroll, "scrollViewWillEndDragging:withVelocity:targetContentOffset:")
    case .didEndDragging: (scroll, "scrollViewDidEndDragging:willDecelerate:")
    case .willSelect where isCollection: ("UICollectionViewDelegate", "collectionView:shouldSelectItemAtIndexPath:")
    case .willDeselect where isCollection: nil
    case .didHighlight, .didUnhighlight, .willSelect, .willDeselect, .didDeselect, .didSelect:
      isCollection
        ? ("UICollectionViewDelegate", "collectionView:\(member.rawValue)ItemAtIndexPath:")
        : ("UITableViewDelegate", "tableView:\(member.rawValue)RowAtIndexPath:")
    default: nil
    }
  }
}
