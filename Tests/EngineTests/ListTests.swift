import Foundation
import Testing
import TouchKit

private final class Rows: UITableViewDataSource, UITableViewDelegate {
  let counts: [Int]
  var cellsMade = 0
  var selected: [IndexPath] = []

  init(_ counts: Int...) {
    self.counts = counts
  }

  func numberOfSections(in tableView: UITableView) -> Int { counts.count }
  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { counts[section] }
  func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { selected.append(indexPath) }
  func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? {
    indexPath.row == 0 ? nil : indexPath
  }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    cellsMade += 1
    return UITableViewCell()
  }
}

@MainActor struct ListTests {
  private let frame = CGRect(x: 0, y: 0, width: 390, height: 440)

  @Test(arguments: [20, 100_000]) func onlyVisibleRowsHaveCells(count: Int) {
    TestPhone.with { phone in
      let (table, rows) = (phone.add(UITableView(), "table", at: frame), Rows(count))
      table.dataSource = rows
      table.layoutIfNeeded()
      #expect(rows.cellsMade == 10)
      table.contentOffset.y = CGFloat(count - 10) * 44
      table.layoutIfNeeded()
      #expect(rows.cellsMade == 20)
      #expect(table.visibleCells.compactMap { table.indexPath(for: $0)?.row } == Array(count - 10..<count))
    }
  }

  @Test func theDelegateHearsOfASelectionAndCanRefuseOne() {
    TestPhone.with { phone in
      let (table, rows) = (phone.add(UITableView(), "table", at: frame), Rows(2, 3))
      (table.dataSource, table.delegate) = (rows, rows)
      phone.tap(100, 2.5 * 44)
      phone.tap(100, 3.5 * 44)
      #expect(rows.selected == [IndexPath(row: 1, section: 1)])
      #expect(table.indexPathForSelectedRow == IndexPath(row: 1, section: 1))
    }
  }
}
