// swift-tools-version: 6.2
import PackageDescription

// A target names every module whose types it can see. SwiftPM rebuilds it only when one that it names has changed, so
// leaving one out gives a program that crashes after an incremental build.
let engine: [Target.Dependency] = ["TouchTrace", "TouchGraphics", "TouchKit"]
let scenes = engine + ["TouchCatalog", "TouchScenes"]
let playback = scenes + ["TouchPlayback"]
let headless = playback + ["TouchDiagnosis", "TouchImport", "TouchFiles"]
let exhibits = headless + ["TouchStudy", "TouchCanvas", "TouchExhibits"]
let screens = exhibits + ["TouchWorkbench", "TouchClassroom"]
let desktop = screens + ["TouchDesktop"]

let package = Package(
  name: "touchlab",
  products: [
    .executable(name: "touchlab", targets: ["touchlab"]),
    .executable(name: "touchlab-bench", targets: ["touchlab-bench"]),
    .library(
      name: "UIKit",
      targets: ["UIKit", "TouchKit", "CoreGraphics", "QuartzCore", "_Testing_UIKit", "_Testing_CoreGraphics"]),
    .plugin(name: "UIKitSources", targets: ["UIKitSources"]),
    .library(name: "TouchTesting", targets: ["TouchTesting"]),
    .library(name: "TouchDesktop", targets: ["TouchDesktop"]),
  ],
  targets: [
    .target(name: "TouchTrace"),
    .target(name: "TouchGraphics", dependencies: ["TouchTrace"]),
    .target(name: "TouchKit", dependencies: ["TouchTrace", "TouchGraphics"]),
    .target(name: "CUIKitSubmodules"),
    .target(name: "UIKit", dependencies: engine + ["CUIKitSubmodules"]),
    .target(name: "_Testing_UIKit"),
    .target(name: "CoreGraphics", dependencies: ["TouchTrace", "TouchGraphics"]),
    .target(name: "_Testing_CoreGraphics"),
    .target(name: "QuartzCore", dependencies: engine),
    .target(name: "TouchRewriting"),
    .executableTarget(name: "uikit-sources", dependencies: ["TouchRewriting"]),
    .plugin(name: "UIKitSources", capability: .buildTool(), dependencies: ["uikit-sources"]),
    .target(name: "TouchCatalog", dependencies: engine),
    .target(name: "TouchScenes", dependencies: engine + ["TouchCatalog"]),
    .target(name: "TouchPlayback", dependencies: scenes),
    .target(name: "TouchDiagnosis", dependencies: playback),
    .target(name: "TouchTesting", dependencies: playback + ["TouchDiagnosis"]),
    .target(name: "TouchImport", dependencies: scenes),
    .target(name: "CTouchAssets"),
    .target(name: "TouchFiles", dependencies: scenes + ["TouchImport", "CTouchAssets"]),
    .target(name: "TouchStudy", dependencies: headless),
    .target(name: "TouchCanvas", dependencies: ["TouchTrace", "TouchGraphics"]),
    .target(name: "TouchExhibits", dependencies: headless + ["TouchStudy", "TouchCanvas"]),
    .target(name: "TouchWorkbench", dependencies: exhibits),
    .target(name: "TouchClassroom", dependencies: exhibits),
    // SDL's pkg-config file has a flag that SwiftPM warns about, so its module map links it instead.
    .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev", "libsdl2-ttf-dev"])]),
    .systemLibrary(name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev", "libpango1.0-dev"])]),
    .target(name: "CDisplay", linkerSettings: ["SDL2", "X11", "wayland-client"].map { .linkedLibrary($0) }),
    .systemLibrary(name: "CGif", providers: [.apt(["libgif-dev"])]),
    .target(
      name: "TouchDesktop", dependencies: screens + ["CSDL", "CCairo", "CGif", "CDisplay"]),
    .executableTarget(name: "touchlab", dependencies: desktop),
    .executableTarget(name: "touchlab-bench", dependencies: desktop),
    .target(name: "TouchFuzzing", dependencies: playback + ["TouchDiagnosis", "TouchImport"]),
    .target(name: "TestSupport", dependencies: headless, path: "Tests/TestSupport"),
    .testTarget(name: "EngineTests", dependencies: headless + ["TestSupport"]),
    .testTarget(name: "SceneTests", dependencies: headless + ["TestSupport"]),
    .testTarget(name: "DiagnosisTests", dependencies: headless + ["TestSupport"]),
    .testTarget(
      name: "LibraryTests", dependencies: headless + ["TestSupport", "UIKit", "_Testing_UIKit", "TouchTesting"]),
    .testTarget(name: "RewritingTests", dependencies: ["TouchRewriting"]),
    .testTarget(name: "StudyTests", dependencies: headless + ["TouchStudy", "TestSupport"]),
    .testTarget(name: "ScreenTests", dependencies: desktop + ["TestSupport", "CSDL", "CGif"]),
    .testTarget(name: "CommandTests", dependencies: headless + ["TestSupport"]),
  ],
  cLanguageStandard: .c2x
)
