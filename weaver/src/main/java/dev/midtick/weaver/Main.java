package dev.midtick.weaver;

import dev.midtick.weaver.model.WeaveException;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The command line of {@code midtick-weaver.jar}. */
public final class Main {
  private static final String HELP =
      """
      Usage: java -jar midtick-weaver.jar [OPTIONS] IN OUT

      Weaves the class files of a game that uses Midtick, and prints its warnings.
      IN is a directory or a jar. OUT is of the same kind, and may be IN.
      Compile the game with -Amidtick.weave. Under javac that option weaves by itself.

        -cp, --class-path PATH  The directories and jars that IN was compiled against.
                                For a library, also the game that holds it as state.
        --remove-signature      Weaves a signed jar, which loses its signature.
        --suppress TAG          Leaves out the warnings with a tag. May be repeated.
        -h, --help              Prints this.

      Exit status: 0 if woven, 1 if not, 2 for wrong arguments.
      """;

  private Main() {}

  /** Runs the command, and exits with its status. */
  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments), System.out, System.err));
  }

  /** Runs the command, and returns its status. */
  public static int run(List<String> arguments, PrintStream out, PrintStream errors) {
    if (arguments.contains("--help") || arguments.contains("-h")) {
      out.print(HELP);
      return 0;
    }
    WeaveJob job;
    try {
      job = parse(arguments.iterator());
    } catch (WeaveException | InvalidPathException e) {
      errors.println("error: " + e.getMessage() + ". See --help.");
      return 2;
    }
    try {
      job.run(errors::println);
      return 0;
    } catch (WeaveException e) {
      errors.println("error: " + e.getMessage());
      return 1;
    }
  }

  private static WeaveJob parse(Iterator<String> arguments) {
    List<Path> places = new ArrayList<>();
    List<Path> classPath = new ArrayList<>();
    Set<String> suppressed = new HashSet<>();
    boolean removesSignature = false;
    while (arguments.hasNext()) {
      String argument = arguments.next();
      if (List.of("-cp", "-classpath", "--class-path").contains(argument)) {
        if (!arguments.hasNext()) {
          throw new WeaveException(argument + " needs a path");
        }
        Pattern.compile(File.pathSeparator)
            .splitAsStream(arguments.next())
            .filter(entry -> !entry.isEmpty())
            .forEach(entry -> classPath.add(Path.of(entry)));
      } else if (argument.equals("--suppress")) {
        if (!arguments.hasNext()) {
          throw new WeaveException(argument + " needs a tag");
        }
        suppressed.add(arguments.next());
      } else if (argument.equals("--remove-signature")) {
        removesSignature = true;
      } else if (argument.startsWith("-") || argument.isEmpty()) {
        throw new WeaveException("\"" + argument + "\" is neither an option nor a path");
      } else {
        places.add(Path.of(argument));
      }
    }
    if (places.size() != 2) {
      throw new WeaveException("give two paths, IN and OUT");
    }
    return new WeaveJob(places.get(0), places.get(1), classPath, removesSignature, suppressed);
  }
}
