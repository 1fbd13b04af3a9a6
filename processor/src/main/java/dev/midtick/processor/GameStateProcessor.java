package dev.midtick.processor;

import com.google.auto.service.AutoService;
import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.diagnostic.Reporter;
import dev.midtick.processor.emit.SourceWriter;
import dev.midtick.processor.emit.TypeFileWriter;
import dev.midtick.processor.scan.Outcome;
import dev.midtick.processor.scan.Planner;
import dev.midtick.processor.scan.Program;
import dev.midtick.processor.scan.SourceNotes;
import dev.midtick.weaver.javac.ProcessorRun;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Generates the code for every {@code @GameState} class. It listens to all annotations and claims
 * none, because only then does an incremental build show it subclasses that carry no annotation.
 */
@AutoService(Processor.class)
public final class GameStateProcessor extends AbstractProcessor {
  private static final String PORTABLE = "midtick.portable";
  private static final String WEAVE = "midtick.weave";
  private static final String INCREMENTAL = "midtick.incremental";
  private static final String GRADLE_KIND = "org.gradle.annotation.processing.";

  // The module's top-level classes, each with the notes on its source.
  private final Map<String, List<String>> ownClasses = new TreeMap<>();
  private final Map<String, List<String>> withoutSource = new HashMap<>();

  private final Set<String> finishedRoots = new HashSet<>();
  private @Nullable Filer gradleFiler;
  private int round;

  /** For the compiler. */
  public GameStateProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    gradleFiler = AggregatingProcessor.takeFiler(environment);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    // kapt reads the kind too, and shows an aggregating processor every class.
    String kind = gradleFiler == null ? "aggregating" : "isolating";
    return Set.of(PORTABLE, WEAVE, INCREMENTAL, GRADLE_KIND + kind);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    round++;
    ClassIndex index = new ClassIndex(processingEnv.getFiler());
    if (round == 1) {
      withoutSource.putAll(index.read());
      ownClasses.putAll(withoutSource);
    }
    // Elements do not outlive their round, so only names are kept.
    List<TypeElement> sources =
        ElementFilter.typesIn(environment.getRootElements()).stream()
            // javac still shows an Ops class as missing once a class file has named it too early.
            .filter(type -> type.asType().getKind() != TypeKind.ERROR && !Program.isGenerated(type))
            .toList();
    for (TypeElement type : sources) {
      String name = type.getQualifiedName().toString();
      // Gradle deletes the classes that it compiles again, and shows some others as class files.
      if (gradleFiler == null || !withoutSource.containsKey(name)) {
        ownClasses.put(name, SourceNotes.take(type));
        withoutSource.remove(name);
      }
    }
    Program program =
        new Program(processingEnv, ownClasses.keySet(), withoutSource, isOn(PORTABLE), isOn(WEAVE));
    Reporter reporter = new Reporter(processingEnv.getMessager(), program.suppressions());
    program.checkDeclarationsIn(sources).forEach(reporter::report);
    program.checkFormerNamesIn(sources).forEach(reporter::report);
    TypeFileWriter types = new TypeFileWriter(filer(), reporter);
    program.indexOf(sources).forEach(types::writeIndex);
    generate(program, reporter, types, environment.processingOver());
    if (environment.processingOver()) {
      save(index, reporter);
      // Woven closures need the runtime, and a parent project may give every module the option.
      boolean weaves = isOn(WEAVE) && program.hasRuntime();
      boolean isIncremental = gradleFiler != null || isOn(INCREMENTAL);
      new ProcessorRun(processingEnv, ownClasses.keySet(), weaves, isIncremental).announce();
    }
    return false;
  }

  private void generate(
      Program program, Reporter reporter, TypeFileWriter types, boolean isLastRound) {
    List<TypeElement> roots =
        program.roots().stream()
            .filter(root -> !finishedRoots.contains(root.getQualifiedName().toString()))
            .toList();
    if (roots.isEmpty()) {
      return;
    }
    Problem noRuntime = program.runtimeProblem(roots.get(0));
    if (noRuntime != null) {
      roots.forEach(root -> finishedRoots.add(root.getQualifiedName().toString()));
      reporter.report(noRuntime);
      return;
    }
    Outcome outcome = new Planner(program).plan(roots);
    SourceWriter writer =
        new SourceWriter(
            filer(), processingEnv.getFiler(), reporter, processingEnv.getSourceVersion());
    if (round == 1 && program.usesLombok()) {
      outcome.roots().limit(1).forEach(writer::writeRoundMarker);
    } else if (isLastRound || !outcome.hasUnresolvedTypes()) {
      roots.forEach(root -> finishedRoots.add(root.getQualifiedName().toString()));
      outcome.problems().forEach(reporter::report);
      outcome.families().forEach(writer::write);
      outcome.families().forEach(types::writeJdkTypes);
      outcome.failedRoots().forEach(writer::writePlaceholder);
    }
  }

  /** Returns the {@code Filer} for what a change to any class may change. */
  private Filer filer() {
    return gradleFiler == null ? processingEnv.getFiler() : gradleFiler;
  }

  private void save(ClassIndex index, Reporter reporter) {
    try {
      if (gradleFiler == null) {
        index.write(ownClasses);
      } else {
        index.writeDirectly(ownClasses);
      }
    } catch (IOException e) {
      reporter.report(Message.CANNOT_WRITE, ClassIndex.PATH, String.valueOf(e.getMessage()));
    }
  }

  private boolean isOn(String option) {
    Map<String, String> options = processingEnv.getOptions();
    return options.containsKey(option) && !"false".equals(options.get(option));
  }
}
