// swift-tools-version: 6.2
import PackageDescription

let uiKit = Target.Dependency.product(name: "UIKit", package: "touchlab")

let package = Package(
  name: "Examples",
  dependencies: [.package(name: "touchlab", path: "..")],
  targets: [
    .target(name: "Shop", dependencies: [uiKit]),
    .target(
      name: "Mixer", dependencies: [uiKit], exclude: ["iOS"], swiftSettings: [.swiftLanguageMode(.v5)],
      plugins: [.plugin(name: "UIKitSources", package: "touchlab")]),
    .testTarget(name: "MixerTests", dependencies: ["Mixer", .product(name: "TouchTesting", package: "touchlab")]),
    .executableTarget(
      name: "watch", dependencies: ["Shop", "Mixer", .product(name: "TouchDesktop", package: "touchlab")]),
    .testTarget(name: "ShopTests", dependencies: ["Shop", .product(name: "TouchTesting", package: "touchlab")]),
    .testTarget(name: "SnippetTests", dependencies: [uiKit, .product(name: "TouchTesting", package: "touchlab")]),
  ]
)
