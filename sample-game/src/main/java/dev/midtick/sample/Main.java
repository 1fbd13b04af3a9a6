package dev.midtick.sample;

import java.io.PrintWriter;
import picocli.CommandLine;

/** Starts the sample game. */
public final class Main {
  private Main() {}

  /** Exits with 0 on success, 1 on a failure and 2 on bad arguments. */
  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  /** Returns a parser that reports a user's mistakes in one line, and only bugs in full. */
  static CommandLine commandLine() {
    return new CommandLine(new Launcher())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (mistake, args) -> {
              report(mistake.getCommandLine(), mistake.getMessage() + " (see --help)");
              return CommandLine.ExitCode.USAGE;
            })
        .setExecutionExceptionHandler(
            (exception, commandLine, parsed) -> {
              if (!(exception instanceof Failure failure)) {
                throw exception;
              }
              report(commandLine, String.valueOf(failure.getMessage()));
              return CommandLine.ExitCode.SOFTWARE;
            });
  }

  private static void report(CommandLine commandLine, String message) {
    PrintWriter err = commandLine.getErr();
    err.println("sample-game: " + message.replaceAll("\\R", " "));
    err.flush();
  }
}
