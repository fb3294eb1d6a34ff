import Foundation
import TouchKit
import TouchTrace

extension ClassDescriptor {
  /// Only a parent: the keys from which a live scene makes a list's data source.
  package static let list = ClassDescriptor(
    UIScrollView.self, parent: .scrollView, parts: ["swipe": .pan, "actions": .view],
    keys: [
      .key("rows", .integer(0...Limits.rows), default: "0").ofScenesOnly.withoutSwift,
      .key("rowHeight", .number(1...Limits.magnitude), default: "44").ofScenesOnly,
      .key("cell", .object(.cell)), .key("cells", .objects(.fixedCell), default: "[]").only(.fileOnly),
      .key("swipeActions", .objects(.swipeAction), default: "[]"),
    ])

  package static let tableView = ClassDescriptor(
    UITableView.self, parent: .list, size: CGSize(width: 280, height: 300), example: [("rows", .number(30))],
    make: { UITableView() }, defaults: ["alwaysBounceVertical": "true"],
    keys: [
      .flag("allowsSelection", \.allowsSelection, default: true).attribute("allowsSelection"),
      .key("sizesRows", .bool, default: "false").ofScenesOnly.swift {
        $1.bool == true ? ["\($0).rowHeight = UITableView.automaticDimension"] : []
      },
    ])

  package static let collectionView = ClassDescriptor(
    UICollectionView.self, parent: .list, size: CGSize(width: 280, height: 300),
    example: [("rows", .number(20)), ("columns", .number(3)), ("rowHeight", .number(90))],
    make: { UICollectionView(frame: .zero, collectionViewLayout: ColumnLayout()) },
    keys: [
      .flag("allowsSelection", \.allowsSelection, default: true).attribute("allowsSelection"),
      .key("rowHeight", .number(1...Limits.magnitude), default: "44").ofScenesOnly.withoutSwift,
      .key("columns", .integer(1...1000), default: "1").ofScenesOnly.withoutSwift,
    ])

  /// A cell of either kind of list.
  package static let cell = ClassDescriptor(
    ListCell.self, name: "UITableViewCell", parent: .view, make: { UITableViewCell() },
    keys: [
      .key("cellSubviews", .objects(.view), default: "[]").only(.fileOnly),
      .reading("isHighlighted", .bool) { .bool($0.isHighlighted) },
      .reading("isSelected", .bool) { .bool($0.isSelected) },
    ])

  /// One of a list's `cells`. It has an id and a frame of its own, and is no template.
  package static let fixedCell = ClassDescriptor(
    ListCell.self, name: "UITableViewCell", parent: .cell, make: { UITableViewCell() }, parts: ["content": .view],
    keys: [.key("contentView", .object(.contentView)).only(.fileOnly)])
}
