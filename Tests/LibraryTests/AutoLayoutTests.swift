import Testing
import TouchTesting
import UIKit

private final class Badge: UIView {
  var side: CGFloat = 30 { didSet { invalidateIntrinsicContentSize() } }
  override var intrinsicContentSize: CGSize { CGSize(width: side, height: side) }
}

private final class Checkout: UIViewController {
  let (card, pay) = (UIView().named("card"), UIButton().named("pay"))
  var frameAfterLayout = CGRect.zero
  lazy var lift = card.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor, constant: -10)

  override func viewDidLoad() {
    view.addSubview(card)
    card.addSubview(pay)
    for view in [card, pay] { view.translatesAutoresizingMaskIntoConstraints = false }
    NSLayoutConstraint.activate([
      lift, card.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor),
      card.centerXAnchor.constraint(equalTo: view.centerXAnchor),
      pay.topAnchor.constraint(equalTo: card.topAnchor, constant: 8),
      pay.leadingAnchor.constraint(equalTo: card.leadingAnchor),
      pay.widthAnchor.constraint(equalTo: card.widthAnchor, multiplier: 0.5),
      pay.heightAnchor.constraint(equalToConstant: 44),
    ])
  }

  override func viewDidLayoutSubviews() { frameAfterLayout = card.frame }
}

private final class Rows: UITableViewController {
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 100 }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let (cell, badge) = (UITableViewCell(), Badge())
    badge.side = 20 + 10 * CGFloat(indexPath.row % 3)
    badge.translatesAutoresizingMaskIntoConstraints = false
    cell.contentView.addSubview(badge)
    badge.topAnchor.constraint(equalTo: cell.contentView.topAnchor, constant: 5).isActive = true
    badge.bottomAnchor.constraint(equalTo: cell.contentView.bottomAnchor, constant: -5).isActive = true
    return cell
  }
}

@MainActor @Suite(.world) struct AutoLayoutTests {
  @Test func whyFollowsAFrameToTheMissingConstraint() {
    let screen = Checkout()
    let phone = Phone(showing: screen, device: .iPhone13)
    #expect(screen.frameAfterLayout == CGRect(x: 16, y: 800, width: 358, height: 0))
    #expect(
      screen.card.hasAmbiguousLayout
        && phone.layoutProblems.first?.hasPrefix("Nothing decides the height or y position of card.") == true)
    #expect(phone.why(screen.pay).description.contains("card is 0 pt high because nothing fixes its top."))

    screen.pay.bottomAnchor.constraint(equalTo: screen.card.bottomAnchor, constant: -8).isActive = true
    #expect(phone.why(screen.pay).works)
    #expect(screen.card.frame == CGRect(x: 16, y: 740, width: 358, height: 60) && phone.layoutProblems == [])
  }

  @Test func aConstantWaitsForLayoutAndASafeAreaMovesWhatIsPinnedToIt() {
    let screen = Checkout()
    let phone = Phone(showing: screen, device: .iPhone13)
    screen.lift.constant = -110
    #expect(screen.card.frame.minY == 800)
    screen.view.layoutIfNeeded()
    #expect(screen.card.frame.minY == 700)
    screen.additionalSafeAreaInsets.bottom = 50
    phone.change(to: .iPhoneSE)
    #expect(screen.card.frame == CGRect(x: 16, y: 507, width: 343, height: 0))
  }

  @Test func aConflictNamesBothSidesAndLeavingTheTreeDropsConstraints() {
    let screen = Checkout()
    let phone = Phone(showing: screen)
    screen.pay.heightAnchor.constraint(equalToConstant: 60).isActive = true
    #expect(phone.layoutProblems.first == "“pay.height = 60” is broken, since it conflicts with “pay.height = 44”.")
    screen.card.removeFromSuperview()
    #expect(!screen.lift.isActive && screen.card.constraints.count == 3)
  }

  @Test func aStackFitsItsViewsAndFollowsThem() {
    let badges = [Badge(), Badge(), Badge()]
    let stack = UIStackView(arrangedSubviews: badges)
    stack.spacing = 10
    stack.alignment = .center
    stack.setCustomSpacing(2, after: badges[0])
    #expect(stack.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) == CGSize(width: 102, height: 30))
    badges[1].side = 50
    badges[2].isHidden = true
    stack.translatesAutoresizingMaskIntoConstraints = false
    _ = Phone(showing: stack)
    #expect(
      badges.prefix(2).map(\.frame) == [
        CGRect(x: 0, y: 10, width: 30, height: 30), CGRect(x: 32, y: 0, width: 50, height: 50),
      ])
  }

  @Test func aLabelGrowsDownwardsAtTheWidthThatItIsGiven() {
    let label = UILabel()
    label.text = "one two three four five six"
    label.sizeToFit()
    let line = label.frame.size
    label.numberOfLines = 0
    label.translatesAutoresizingMaskIntoConstraints = false
    label.widthAnchor.constraint(equalToConstant: line.width * 0.7).isActive = true
    _ = Phone(showing: label)
    #expect(abs(label.frame.height - 2 * line.height) < 1)
  }

  @Test func aGuideSharesOutRoom() {
    let (row, gap, badge) = (UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 50)), UILayoutGuide(), Badge())
    row.addLayoutGuide(gap)
    row.addSubview(badge)
    badge.translatesAutoresizingMaskIntoConstraints = false
    NSLayoutConstraint.activate([
      gap.leftAnchor.constraint(equalTo: row.leftAnchor),
      gap.widthAnchor.constraint(equalTo: row.widthAnchor, multiplier: 0.25),
      badge.leftAnchor.constraint(equalToSystemSpacingAfter: gap.rightAnchor, multiplier: 1),
    ])
    row.layoutIfNeeded()
    #expect(gap.layoutFrame.width == 75 && badge.frame.minX == 83)
  }

  @Test func rowsSizeThemselves() {
    let rows = Rows()
    _ = Phone(showing: rows)
    #expect((0..<4).map { rows.tableView.rectForRow(at: IndexPath(row: $0, section: 0)).maxY } == [30, 70, 120, 150])
    #expect(rows.tableView.visibleCells.last?.frame.maxY ?? 0 >= 844)
  }
}
