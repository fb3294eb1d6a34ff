import Foundation
import TouchFiles
import TouchScenes
import TouchTrace

// A write that fails is then an error to report, and not the end of the program.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

let arguments = Array(CommandLine.arguments.dropFirst())
let language = Invocation.requestedLanguage(in: arguments) ?? .ofLocale

do {
  let invocation = try Invocation(arguments)
  guard !invocation.has(.help) else {
    Console.print(invocation.command.help(in: language))
    exit(ExitStatus.fine.rawValue)
  }
  // The window shows its own progress, and someone typing into standard input is not to be interrupted.
  if !invocation.command.name.isEmpty, !invocation.operands.contains("-") { ProgressLine.start(in: language) }
  let status = try invocation.command.run(invocation)
  ProgressLine.clear()
  exit(status.rawValue)
} catch let error as SceneError {
  Console.tell(error.message(in: language))
} catch let error as UsageError {
  Console.tell(error.sentence, in: language)
  for line in error.details { Console.tell("  " + line.printable) }
} catch let error as WriteError {
  Console.tell(error.sentence, in: language)
} catch {
  Console.tell(Phrase(verbatim: "\(error)"), in: language)
}
exit(ExitStatus.badInput.rawValue)
