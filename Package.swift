// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "touchlab",
  products: [.executable(name: "touchlab", targets: ["touchlab"])],
  targets: [
    .target(name: "TouchTrace"),
    .target(name: "TouchKit", dependencies: ["TouchTrace"]),
    .target(name: "TouchScenes", dependencies: ["TouchTrace"]),
    .target(name: "TouchPlayback", dependencies: ["TouchKit", "TouchScenes"]),
    .target(name: "TouchDiagnosis", dependencies: ["TouchPlayback"]),
    .target(name: "TouchImport", dependencies: ["TouchScenes"]),
    .target(name: "CTouchAssets"),
    .target(name: "TouchFiles", dependencies: ["TouchImport", "CTouchAssets"]),
    .target(name: "TouchWorkbench", dependencies: ["TouchDiagnosis", "TouchFiles"]),
    // SDL's pkg-config file has a flag that SwiftPM warns about, so its module map links it instead.
    .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev", "libsdl2-ttf-dev"])]),
    .systemLibrary(name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"])]),
    .systemLibrary(name: "CGif", providers: [.apt(["libgif-dev"])]),
    .target(name: "TouchDesktop", dependencies: ["TouchWorkbench", "CSDL", "CCairo", "CGif"]),
    .executableTarget(name: "touchlab", dependencies: ["TouchDesktop"]),
    .testTarget(name: "TouchlabTests", dependencies: ["TouchDesktop", "CSDL"]),
  ],
  cLanguageStandard: .c2x
)
