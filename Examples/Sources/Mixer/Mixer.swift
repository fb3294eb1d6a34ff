import UIKit

/// The app's own files are in `iOS`, as Xcode has them. Their types are internal, so this is the way in.
public func makeMixer() -> UIViewController { MixerViewController() }
