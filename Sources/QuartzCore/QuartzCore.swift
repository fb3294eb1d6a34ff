// Transactions and display links need the engine's clock.
@_exported import Foundation
@_exported import TouchKit
