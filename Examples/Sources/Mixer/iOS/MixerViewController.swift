import UIKit

/// A volume knob, a button that turns it down for as long as it is held, and a note that leaves by itself.
final class MixerViewController: UIViewController, KnobDelegate {
  let knob = Knob()
  let fade = UIButton(type: .system)
  let readout = UILabel()
  let note = UILabel()

  private let backdrop = CAGradientLayer()
  private var timer: Timer?

  override func viewDidLoad() {
    super.viewDidLoad()
    backdrop.colors = [UIColor.white.cgColor, UIColor(red: 0.85, green: 0.9, blue: 1, alpha: 1).cgColor]
    view.layer.addSublayer(backdrop)
    (knob.delegate, knob.accessibilityIdentifier, fade.accessibilityIdentifier) = (self, "knob", "fade")
    knob.addTarget(self, action: #selector(knobTurned(_:)), for: .valueChanged)
    (readout.font, readout.textAlignment) = (.systemFont(ofSize: 44, weight: .bold), .center)
    (note.text, note.textColor, note.alpha) = ("Saved", .secondaryLabel, 0)
    fade.setTitle("Hold to fade", for: .normal)
    fade.titleLabel?.font = .systemFont(ofSize: 20, weight: .medium)
    fade.contentEdgeInsets = UIEdgeInsets(top: 14, left: 28, bottom: 14, right: 28)
    (fade.layer.borderWidth, fade.layer.borderColor, fade.layer.cornerRadius) = (2, fade.tintColor.cgColor, 26)
    fade.addTarget(self, action: #selector(startFading), for: .touchDown)
    fade.addTarget(self, action: #selector(stopFading), for: [.touchUpInside, .touchUpOutside, .touchCancel])
    var above = view.safeAreaLayoutGuide.topAnchor
    for part in [readout, knob, fade, note] {
      part.translatesAutoresizingMaskIntoConstraints = false
      view.addSubview(part)
      NSLayoutConstraint.activate([
        part.centerXAnchor.constraint(equalTo: view.centerXAnchor),
        part.topAnchor.constraint(equalTo: above, constant: 60),
      ])
      above = part.bottomAnchor
    }
    knobTurned(knob)
    #if os(iOS)
      NotificationCenter.default.addObserver(
        self, selector: #selector(stopFading), name: UIApplication.willResignActiveNotification, object: nil)
    #endif
  }

  deinit {
    NotificationCenter.default.removeObserver(self)
  }

  override func viewDidLayoutSubviews() {
    backdrop.frame = view.bounds
  }

  func knob(_ knob: Knob, didSettleAt value: CGFloat) {
    note.alpha = 1
    DispatchQueue.main.asyncAfter(deadline: .now() + 2) { [weak self] in self?.note.alpha = 0 }
  }

  @IBAction func knobTurned(_ sender: Knob) {
    readout.text = "\(Int((sender.value * 100).rounded()))"
  }

  @objc private func startFading() {
    timer = .scheduledTimer(timeInterval: 0.1, target: self, selector: #selector(step), userInfo: nil, repeats: true)
  }

  @objc private func stopFading() {
    timer?.invalidate()
  }

  @objc private func step() {
    knob.value = max(knob.value - 0.01, 0)
    knobTurned(knob)
  }
}
