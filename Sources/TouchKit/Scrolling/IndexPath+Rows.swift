import Foundation
import TouchTrace

extension IndexPath {
  /// The path of a table's row.
  public init(row: Int, section: Int) { self = IndexPath(index: section).appending(row) }
  /// The path of a collection's item.
  public init(item: Int, section: Int) { self.init(row: item, section: section) }

  /// The first index.
  public var section: Int {
    get { self[0] }
    set { self[0] = newValue }
  }

  /// The second index.
  public var row: Int {
    get { self[1] }
    set { self[1] = newValue }
  }

  /// The second index.
  public var item: Int {
    get { row }
    set { row = newValue }
  }

  /// As the trace writes it: `3`, or `1.3` outside the first section.
  package var payload: Payload { .item(item, section: section) }
}
