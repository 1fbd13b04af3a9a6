package dev.midtick.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.midtick.weaver.Weaver;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/** Compiles sources with the processor under {@code -Xlint:all -Werror}, and runs the result. */
public final class Fixture {
  private static final Pattern PACKAGE = Pattern.compile("^package ([\\w.]+);");
  private static final Pattern TYPE =
      Pattern.compile("(?:class|record|interface|enum) ([^\\s<({]+)");
  private static final String WEAVE = "-Amidtick.weave";
  private static final String IMPORTS =
      "import dev.midtick.*; import dev.midtick.annotation.*; import java.util.*; ";

  private final List<JavaFileObject> sources = new ArrayList<>();
  private final List<String> options = new ArrayList<>(List.of("-Xlint:all", "-Werror"));
  private final List<Path> libraries = new ArrayList<>();

  /** Takes one string per file, which is named after its first type and imports the usual. */
  public static Fixture of(String... files) {
    Fixture fixture = new Fixture();
    for (String file : files) {
      Matcher inPackage = PACKAGE.matcher(file);
      boolean named = inPackage.find();
      int start = named ? inPackage.end() : 0;
      String name =
          (named ? inPackage.group(1) + "." : "")
              + TYPE.matcher(file).results().findFirst().orElseThrow().group(1);
      fixture.sources.add(
          JavaFileObjects.forSourceString(
              name, file.substring(0, start) + IMPORTS + file.substring(start)));
    }
    return fixture;
  }

  public Fixture withOptions(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  /** Makes {@link #load} weave the classes, which javac's plugin cannot do in memory. */
  public Fixture woven() {
    return withOptions(WEAVE);
  }

  /** Compiles {@code library} without the processor into {@code folder}, as a jar would be. */
  public Fixture withLibrary(Path folder, Fixture library) throws IOException {
    Compilation compiled = Compiler.javac().withOptions("-proc:none").compile(library.sources);
    assertThat(compiled).succeeded();
    for (Map.Entry<String, byte[]> type : classes(compiled).entrySet()) {
      Path file = folder.resolve(type.getKey().replace('.', '/') + ".class");
      Files.createDirectories(file.getParent());
      Files.write(file, type.getValue());
    }
    libraries.add(folder);
    return this;
  }

  public Compilation compile() {
    Compiler compiler =
        Compiler.javac()
            .withProcessors(new GameStateProcessor(), new MarkerProcessor())
            .withOptions(options);
    if (!libraries.isEmpty()) {
      Stream<File> own =
          Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
              .map(File::new);
      compiler =
          compiler.withClasspath(Stream.concat(own, libraries.stream().map(Path::toFile)).toList());
    }
    return compiler.compile(sources);
  }

  /** Compiles, and returns each error and warning as its line number and its text. */
  public List<String> messages() {
    return compile().diagnostics().stream()
        .filter(diagnostic -> !diagnostic.getCode().equals("compiler.err.warnings.and.werror"))
        .map(diagnostic -> diagnostic.getLineNumber() + ": " + diagnostic.getMessage(Locale.ROOT))
        .toList();
  }

  /** Compiles without a warning, and returns a loader for the result. */
  public ClassLoader load() {
    Map<String, byte[]> classes = classFiles();
    return new ClassLoader(Fixture.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.containsKey(name) ? classes.get(name) : fromLibrary(name);
        return defineClass(name, bytes, 0, bytes.length);
      }

      @Override
      public InputStream getResourceAsStream(String path) {
        try {
          return new ByteArrayInputStream(fromLibrary(path.replaceFirst("\\.class$", "")));
        } catch (ClassNotFoundException notOfALibrary) {
          return super.getResourceAsStream(path);
        }
      }
    };
  }

  /** Compiles without a warning, and returns the bytes of each class by its binary name. */
  public Map<String, byte[]> classFiles() {
    Compilation compiled = compile();
    assertThat(compiled).succeededWithoutWarnings();
    Map<String, byte[]> classes = classes(compiled);
    if (options.contains(WEAVE)) {
      List<ClassFile> files = new ArrayList<>();
      classes.forEach(
          (name, bytes) -> files.add(new ClassFile(name.replace('.', '/'), name, bytes)));
      Weaver.weave(new Build(files, this::fromClassPath, List.of(), true))
          .written()
          .forEach((name, bytes) -> classes.put(name.replace('/', '.'), bytes));
    }
    return classes;
  }

  private byte[] fromClassPath(String name) throws IOException {
    try (InputStream in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
      return in != null ? in.readAllBytes() : fromLibrary(name);
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  /** Compiles, and returns what the static method {@code run()} of a class returns, as text. */
  public String run(String className) {
    try {
      Method run = load().loadClass(className).getDeclaredMethod("run");
      run.setAccessible(true);
      return String.valueOf(run.invoke(null));
    } catch (InvocationTargetException e) {
      throw new AssertionError(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(className, e);
    }
  }

  private byte[] fromLibrary(String name) throws ClassNotFoundException {
    for (Path folder : libraries) {
      Path file = folder.resolve(name.replace('.', '/') + ".class");
      try {
        if (Files.exists(file)) {
          return Files.readAllBytes(file);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    throw new ClassNotFoundException(name);
  }

  /** Returns the bytes of each class by its binary name. */
  public static Map<String, byte[]> classes(Compilation compiled) {
    Map<String, byte[]> classes = new TreeMap<>();
    for (JavaFileObject file : compiled.generatedFiles()) {
      if (file.getKind() == JavaFileObject.Kind.CLASS) {
        String path = file.toUri().getPath();
        try (InputStream in = file.openInputStream()) {
          classes.put(
              path.substring("/CLASS_OUTPUT/".length(), path.length() - ".class".length())
                  .replace('/', '.'),
              in.readAllBytes());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return classes;
  }

  /** Returns the text of each generated source file by its path. */
  public static Map<String, String> generatedSources(Compilation compiled) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (JavaFileObject file : compiled.generatedSourceFiles()) {
      texts.put(file.toUri().getPath(), file.getCharContent(true).toString());
    }
    return texts;
  }
}
