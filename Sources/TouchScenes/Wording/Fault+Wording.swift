import TouchGraphics
import TouchTrace

extension Fault {
  package var sentence: Phrase {
    switch self {
    case .noSuchFile(let suggestion):
      Phrase(en: "There is no such file or built-in scene.", zh: "没有这个文件或内置场景。").then(.didYouMean(suggestion))
    case .unreadable(let cause): Phrase(en: "It cannot be read: \(cause).", zh: "无法读取：\(cause)。")
    case .notUnicode:
      Phrase(
        en: "The file is not Unicode; it may be GBK or Latin-1. Save it again as UTF-8.",
        zh: "文件不是 Unicode 编码，可能是 GBK 或 Latin-1。请另存为 UTF-8。")
    case .emptyFile:
      Phrase(en: "The file is empty. The smallest scene is { root: {} }.", zh: "文件是空的。最小的场景是 { root: {} }。")
    case .unexpected(nil, let expected):
      Phrase(en: "The file ends where \(expected.name.en) should be.", zh: "文件在应有\(expected.name.zh)的地方结束了。")
    case .unexpected("\u{1B}"?, _):
      Phrase(
        en:
          "This is a terminal's colour code. Copy the text from the file itself, and not from a coloured display of it.",
        zh: "这是终端的颜色代码。请从文件本身复制文本，不要从带颜色的终端输出复制。")
    case .unexpected(let found?, let expected):
      Phrase(
        en: "Expected \(expected.name.en), but found \"\(found)\".", zh: "这里应是\(expected.name.zh)，却是 \"\(found)\"。")
    case .curlyQuote(let quote):
      Phrase(en: "\(quote) is a curly quote. Use a straight one: \".", zh: "\(quote) 是弯引号。请改用英文直引号 \"。")
    case .lookalike(let found, let plain):
      Phrase(
        en: "\(found) is full-width or typographic punctuation. Type \(plain) with an English keyboard.",
        zh: "\(found) 是全角或排版符号。请切换到英文输入法，输入 \(plain)。")
    case .neverClosed(let opener): Phrase(en: "This \(opener) is never closed.", zh: "这个 \(opener) 没有闭合。")
    case .bareWord(let word):
      Phrase(en: "\(word) is not a value.", zh: "\(word) 不是合法的值。").then(
        (Self.literals[word.lowercased()] ?? ["true", "false", "null"].closest(to: word)).map {
          Phrase(en: "Did you mean \($0), with no quotes?", zh: "是不是想写 \($0)（不加引号）？")
        }
          ?? Phrase(en: "Put text in quotes: \"\(word)\".", zh: "文本要加引号：\"\(word)\"。"))
    case .badNumber(let text):
      Phrase(
        en: "\(text) is not a number. Write it like 12 or 0.5, with no unit.", zh: "\(text) 不是数字。请写成 12 或 0.5 这样，不带单位。")
    case .badEscape: Phrase(en: "This escape is not valid. For a backslash, write \\\\.", zh: "这个转义不合法。反斜杠请写成 \\\\。")
    case .repeatedKey(let key):
      Phrase(en: "The key \"\(key)\" is given twice. Remove one.", zh: "键 \"\(key)\" 出现了两次。请删掉一个。")
    case .tooMany(let limit): limit.sentence
    case .textBeforeScene:
      Phrase(
        en:
          "A scene starts here, after a heading, a code fence or other text. Remove that, or put // before each of its lines.",
        zh: "场景从这里开始，但前面有标题、代码围栏或其他文字。请删掉它们，或在每行前加上 //。")
    case .noViewInDump:
      Phrase(
        en:
          "This is not a scene or a storyboard, and no line describes a view with a frame. To make a view dump, pause the app and type in lldb: expr -l objc -O -- [[UIWindow keyWindow] recursiveDescription], or in Swift: po view.value(forKey: \"recursiveDescription\")!",
        zh:
          "这不是场景或 storyboard，也没有哪一行是带 frame 的视图。要生成视图转储，请暂停应用并在 lldb 中输入：expr -l objc -O -- [[UIWindow keyWindow] recursiveDescription]，Swift 中用：po view.value(forKey: \"recursiveDescription\")!"
      )
    case .badConstraint(let text):
      Phrase(
        en:
          "\"\(text)\" is not a constraint. Write it like \"gap: pay.top >= 0.5 * list.bottom + 8 @750\", with only the parts that you need.",
        zh: "\"\(text)\" 不是约束。写法如 \"gap: pay.top >= 0.5 * list.bottom + 8 @750\"，不需要的部分可以省略。")
    case .badPairing(let text):
      Phrase(
        en:
          "UIKit would refuse \"\(text)\". Tie a size to a size or a number, and an edge or centre to another on the same axis, such as the superview's.",
        zh: "UIKit 会拒绝 \"\(text)\"。尺寸只能关联尺寸或数字；边或中心只能关联同一方向的边或中心，比如父视图的。")
    case .noCommonAncestor(let text):
      Phrase(
        en:
          "The two sides of \"\(text)\" are not in one tree of views, for which iOS raises an exception. Add the views before the constraint is made active.",
        zh: "\"\(text)\" 的两端不在同一棵视图树中，iOS 会因此抛出异常。请先添加视图，再激活约束。")
    case .cellsAndRows:
      Phrase(
        en: "A list has either cells, or rows of one cell. Take one of the two away.",
        zh: "列表要么用 cells，要么用 rows 和 cell。请去掉其中一种。")
    case .noViewInNib: Phrase(en: "The file has no view to import.", zh: "文件中没有可导入的视图。")
    case .badXML(true):
      Phrase(en: "The XML is broken by the marks of a merge conflict. Resolve it first.", zh: "XML 中有合并冲突的标记。请先解决冲突。")
    case .badXML:
      Phrase(
        en: "The XML is broken or cut off here. Check that Xcode opens the file.", zh: "XML 在这里损坏或被截断。请确认 Xcode 能打开该文件。"
      )
    case .documentType:
      Phrase(
        en: "A storyboard or xib has no DOCTYPE, and none is read. Remove it.",
        zh: "storyboard 和 xib 不含 DOCTYPE，touchlab 也不读取。请删掉它。")
    case .oldXib:
      Phrase(
        en: "This xib is in the old archive format. Open and save it in Xcode 5 or later.",
        zh: "这个 xib 是旧的 archive 格式。请用 Xcode 5 或更新版本打开并保存。")
    case .notInterfaceBuilder(let tag):
      Phrase(
        en: "This XML is <\(tag)>, and a storyboard or xib is <document>.",
        zh: "这个 XML 的根是 <\(tag)>，而 storyboard 或 xib 的根是 <document>。")
    case .otherPlatform(let runtime):
      Phrase(en: "The file is for \(runtime), and touchlab knows only iOS.", zh: "该文件面向 \(runtime)，而 touchlab 只支持 iOS。")
    case .newerFormat(let format):
      Phrase(
        en: "The scene is in format \(format), and this touchlab reads format \(Scene.format). Get a newer touchlab.",
        zh: "场景的格式是 \(format)，而这个 touchlab 只能读格式 \(Scene.format)。请升级 touchlab。")
    case .unknownKey(let key, let suggestion):
      Phrase(en: "Unknown key \"\(key)\".", zh: "未知的键 \"\(key)\"。").then(.didYouMean(suggestion))
    case .keyOfAnotherClass(let key, let here, let owners):
      Phrase(
        en: "\(here) has no \"\(key)\". It belongs to \(Phrase.list(owners).en).",
        zh: "\(here) 没有 \"\(key)\"。它属于 \(Phrase.list(owners).zh)。")
    case .notSettable(let key): Phrase(en: "\"\(key)\" cannot be set here.", zh: "这里不能设置 \"\(key)\"。")
    case .missingKey(let key): Phrase(en: "This needs the key \"\(key)\".", zh: "这里缺少键 \"\(key)\"。")
    case .wrongType(let expected, let found):
      Phrase(en: "Expected \(expected.en), but found \(found).", zh: "这里应是\(expected.zh)，却是 \(found)。")
    case .outOfRange(let value, let least, let most):
      value < least
        ? Phrase(
          en: "\(value.trimmed(6)) is too small; the least is \(least.trimmed(6)).",
          zh: "\(value.trimmed(6)) 太小，最小是 \(least.trimmed(6))。")
        : Phrase(
          en: "\(value.trimmed(6)) is too large; the most is \(most.trimmed(6)).",
          zh: "\(value.trimmed(6)) 太大，最大是 \(most.trimmed(6))。")
    case .unknownName(let name, let choices, let suggestion):
      Phrase(en: "\"\(name)\" is not known here.", zh: "这里不能用 \"\(name)\"。").then(
        .didYouMean(suggestion)
          ?? Phrase(en: "Use one of: \(Phrase.list(choices).en).", zh: "可选：\(Phrase.list(choices).zh)。"))
    case .badID(let id):
      Phrase(
        en: "\"\(id)\" cannot be an id. An id is not empty, \"nil\" or \"script\", and has no . or /.",
        zh: "\"\(id)\" 不能用作 id。id 不能为空，不能是 \"nil\" 或 \"script\"，也不能含有 . 或 /。")
    case .fixedID(let id):
      Phrase(
        en: "This object's id is always \"\(id)\". Use className to name it.",
        zh: "这个对象的 id 固定为 \"\(id)\"。想命名请用 className。")
    case .repeatedID(let id):
      Phrase(en: "The id \"\(id)\" is already in use. Choose another.", zh: "id \"\(id)\" 已被使用。请换一个。")
    case .unknownID(let id, let suggestion):
      Phrase(en: "Nothing has the id \"\(id)\".", zh: "没有 id 为 \"\(id)\" 的对象。").then(.didYouMean(suggestion))
    case .wrongKindOfObject(let id, let expected):
      Phrase(en: "\"\(id)\" is not \(expected.en).", zh: "\"\(id)\" 不是\(expected.zh)。")
    case .notAPath(let text):
      Phrase(
        en: "\"\(text)\" needs an id, a dot and a name, as in \"box.alpha\".",
        zh: "\"\(text)\" 应由 id、点和名称组成，如 \"box.alpha\"。")
    case .notAStep(let suggestion):
      Phrase(
        en: "A step needs one key that says what it does, such as tap, wait or set.",
        zh: "步骤需要一个表示动作的键，如 tap、wait 或 set。"
      )
      .then(.didYouMean(suggestion))
    case .stepNotAllowed(let step, let allowed):
      Phrase(
        en: "A \(step) step cannot stand here. Use one of: \(Phrase.list(allowed).en).",
        zh: "这里不能用 \(step) 步骤。可用：\(Phrase.list(allowed).zh)。")
    case .repeatedScript(let name):
      Phrase(en: "Another script is already called \"\(name)\".", zh: "已有名为 \"\(name)\" 的脚本。")
    case .unknownScript(let name, let names):
      Phrase(en: "No script is called \"\(name)\".", zh: "没有名为 \"\(name)\" 的脚本。").then(
        .didYouMean(names.closest(to: name))
          ?? (names.isEmpty
            ? nil
            : Phrase(en: "There are: \(Phrase.list(names.map { "\"\($0)\"" }).en).", zh: "现有：\(Phrase.list(names).zh)。"))
      )
    case .watchWithoutExpect:
      Phrase(
        en: "\"watch\" and \"expect\" come together. Add the other, or remove this one.",
        zh: "\"watch\" 和 \"expect\" 必须同时出现。请补上另一个，或删掉这个。")
    case .patternMatchesNothing(let pattern, let suggestion):
      Phrase(
        en: "The pattern \"\(pattern)\" matches no object of the scene. Patterns look like \"box.touches*\".",
        zh: "模式 \"\(pattern)\" 匹配不到场景中的任何对象。模式形如 \"box.touches*\"。"
      )
      .then(.didYouMean(suggestion))
    case .badExpectation:
      Phrase(
        en:
          "An expected line looks like \"@0.15 box.touchesBegan(1) -> result ...\", of which only box.touchesBegan is needed.",
        zh: "期望行形如 \"@0.15 box.touchesBegan(1) -> result ...\"，其中只有 box.touchesBegan 是必需的。")
    case .fingerNotDown(let finger):
      Phrase(
        en: "Finger \(finger) is not down. Put it down first with a down step.", zh: "手指 \(finger) 没有按下。请先用 down 步骤按下。")
    case .fingerAlreadyDown(let finger):
      Phrase(
        en: "Finger \(finger) is already down. Lift it first, or name another finger.",
        zh: "手指 \(finger) 已经按下。请先抬起，或换一根手指。")
    case .fingerTwice(let finger):
      Phrase(
        en: "Finger \(finger) can do only one thing in a together step.", zh: "在一个 together 步骤里，手指 \(finger) 只能做一件事。")
    case .noSuchObjectNow(let id):
      Phrase(
        en: "\"\(id)\" does not exist at this point of the script. Items count from 0.",
        zh: "脚本执行到这里时 \"\(id)\" 不存在。列表项从 0 开始编号。")
    case .notOnScreen(let id):
      Phrase(
        en: "\"\(id)\" is in no window at this point, so it has no place. Give [x, y].",
        zh: "\"\(id)\" 此时不在任何窗口中，没有位置。请改用 [x, y]。")
    case .ownSubtree(let view, let parent):
      Phrase(
        en: "\(view) cannot go into \(parent), which is part of it. iOS would raise an exception.",
        zh: "不能把 \(view) 加入它自己的子树 \(parent)。iOS 会抛出异常。")
    case .actionCycle(let calls):
      Phrase(
        en:
          "An action sends itself again and again: \(calls.asCycle). On iOS the stack would overflow.",
        zh: "action 不断触发自己：\(calls.asCycle)。在 iOS 上会栈溢出。")
    case .endlessLayout(let view):
      Phrase(
        en:
          "Laying out \(view) keeps asking for another layout, so iOS would hang. Look for two views that resize each other.",
        zh: "\(view) 的布局不断触发新的布局，iOS 会卡死。请检查是否有两个视图互相修改大小。")
    case .unregisteredCell(let identifier):
      Phrase(
        en: "No cell class is registered for \"\(identifier)\". iOS would raise an exception. Call register first.",
        zh: "没有为 \"\(identifier)\" 注册 cell 类，iOS 会抛出异常。请先调用 register。")
    case .unrecognizedSelector(let name, let target):
      Phrase(
        en:
          "\(name) is not a method of its target, a \(target), or takes another kind of sender. iOS would raise an exception.",
        zh: "\(name) 不是其 target（\(target)）的方法，或者 sender 的类型不符。iOS 会抛出异常。")
    case .foreignObject(let id):
      Phrase(
        en:
          "\(id) was made in another world, and goes by that one's clock. Make it inside the same test or closure, and not in a global, a setUp or a dispatch block.",
        zh: "\(id) 是在另一个 world 里创建的，用的是那边的时钟。请在同一个测试或闭包里创建它，不要放在全局变量、setUp 或 dispatch block 里。")
    case .unusableAnimationValue(let keyPath, let type):
      Phrase(
        en: "This \(type) is no value for an animation of \"\(keyPath)\". Give one of that property's own type.",
        zh: "这个 \(type) 不能作为 \"\(keyPath)\" 动画的值。请给出该属性自身类型的值。")
    case .containerWithSubviews(let id):
      Phrase(
        en:
          "\(id) is the view of a container or an alert, so UIKit fills it. Put these subviews in one of `screens`, or in the controller's `bar`.",
        zh: "\(id) 是容器或 alert 的视图，内容由 UIKit 负责。请把这些子视图放进 `screens` 里的页面，或控制器的 `bar` 中。")
    case .screenUsedTwice(let id):
      Phrase(
        en: "The screen \(id) can be in only one container, once, and not in its own. Make a second screen.",
        zh: "页面 \(id) 只能放进一个容器一次，也不能放进它自己。请另建一个页面。")
    case .screenAndDevice:
      Phrase(
        en: "`screen` and `device` give different sizes. Leave one of them out.",
        zh: "`screen` 和 `device` 给出的尺寸不同，请去掉其中一个。")
    case .unknownLayerClass(let name):
      Phrase(
        en:
          "A view's layer cannot be made from the type \(name) alone. In layerClass, return layerClass(making: { \(name)() }).",
        zh: "无法仅凭类型 \(name) 创建视图的图层。请在 layerClass 中返回 layerClass(making: { \(name)() })。")
    case .nestedAutostart:
      Phrase(
        en: "An animation that is inside another starts with that one. Move autostart there.",
        zh: "嵌套在另一个动画里的动画随外层一起开始。请把 autostart 移到外层。")
    case .nestedTooDeep(let id, let most):
      Phrase(
        en: "\(id) is inside itself, or inside more than \(most) others. Remove an `inside`.",
        zh: "\(id) 嵌套在自己里面，或者嵌套超过 \(most) 层。请去掉一个 `inside`。")
    case .setTooLate(let animation, let key):
      Phrase(
        en:
          "It is too late to set \(key): \(animation) has started already, and nothing starts it again. Move this step into the scene's \"setup\", or give \(animation) autostart: false and call startAnimation after it.",
        zh:
          "现在设置 \(key) 已经太晚：\(animation) 已经开始，之后也不会再启动。请把这一步移到场景的 \"setup\" 里，或给 \(animation) 加上 autostart: false，并在这一步之后调用 startAnimation。"
      )
    case .endlessLoop:
      Phrase(
        en:
          "Callbacks keep setting each other off with little or no time passing, so iOS would hang. Look for a completion that restarts a very short animation, or actions that send each other.",
        zh: "回调不断互相触发而时间几乎不前进，iOS 会卡死。请检查是否有 completion 重启了极短的动画，或 action 互相触发。")
    }
  }

  private static let literals = [
    "yes": "true", "no": "false", "nil": "null", "none": "null", "true": "true", "false": "false",
  ]
}

extension Fault.Expected {
  fileprivate var name: Phrase {
    switch self {
    case .value: Phrase(en: "a value", zh: "一个值")
    case .key: Phrase(en: "a key", zh: "一个键")
    case .colon: Phrase(en: "a colon after the key", zh: "键后面的冒号")
    case .endOfFile: Phrase(en: "the end of the file", zh: "文件结尾")
    case .comma(let closer): Phrase(en: "a comma or \(closer)", zh: "逗号或 \(closer)")
    }
  }
}

extension Fault.Limit {
  fileprivate var sentence: Phrase {
    switch self {
    case .fileBytes:
      Phrase(en: "A file may have at most \(Limits.fileBytes >> 20) MB.", zh: "文件最大 \(Limits.fileBytes >> 20) MB。")
    case .views: Phrase(en: "A scene may have at most \(Limits.views) views.", zh: "一个场景最多 \(Limits.views) 个视图。")
    case .levels: Phrase(en: "Views may be nested at most \(Limits.levels) deep.", zh: "视图最多嵌套 \(Limits.levels) 层。")
    case .fingers:
      Phrase(en: "At most \(Limits.fingers) fingers can be down at once.", zh: "最多同时按下 \(Limits.fingers) 根手指。")
    case .visibleCells:
      Phrase(
        en: "A list may show at most \(Limits.visibleCells) cells at once. Make its rows higher.",
        zh: "列表最多同时显示 \(Limits.visibleCells) 个 cell。请增大行高。")
    case .values: Phrase(en: "A file may have at most \(Limits.values) values.", zh: "一个文件最多 \(Limits.values) 个值。")
    case .constraints:
      Phrase(
        en:
          "The constraints are too many, or too tightly interwoven, to be solved. Split the screen, or give some views a frame.",
        zh: "约束太多或关联太复杂，无法求解。请拆分界面，或给部分视图指定 frame。")
    case .animations:
      Phrase(en: "A scene may have at most \(Limits.animations) animations.", zh: "一个场景最多 \(Limits.animations) 个动画。")
    case .recognizers:
      Phrase(
        en: "One touch may go to at most \(Limits.recognizers) recognizers.", zh: "一个触摸最多交给 \(Limits.recognizers) 个识别器。"
      )
    case .events: Phrase(en: "A script may have at most \(Limits.events) events.", zh: "一个脚本最多 \(Limits.events) 个事件。")
    case .seconds: Phrase(en: "A script may last at most a day of virtual time.", zh: "一个脚本最长一天的虚拟时间。")
    }
  }
}
