package dev.midtick.processor;

import com.google.auto.service.AutoService;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Lends its {@code Filer} to {@link GameStateProcessor} under Gradle, which regenerates what an
 * aggregating processor wrote after every change. That processor cannot be aggregating itself: it
 * listens to all annotations, and Gradle recompiles everything once an aggregating one has seen an
 * {@code @Override}.
 *
 * <p>This one must be listed first, as it is by the order of their names.
 */
@AutoService(Processor.class)
public final class AggregatingProcessor extends AbstractProcessor {
  /** By compilation, since a daemon runs several. Each is taken out again in its first round. */
  private static final Map<Elements, Filer> LENT = new ConcurrentHashMap<>();

  /** For the compiler. */
  public AggregatingProcessor() {}

  /** Returns the {@code Filer} for a compilation once, or null unless Gradle runs it. */
  static @Nullable Filer takeFiler(ProcessingEnvironment environment) {
    return LENT.remove(environment.getElementUtils());
  }

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    if (environment.getFiler().getClass().getName().startsWith("org.gradle.")) {
      LENT.put(environment.getElementUtils(), environment.getFiler());
    }
  }

  /** Gradle shows the processors each class that has one of these, whatever has changed. */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("dev.midtick.annotation.GameState", "dev.midtick.adapter.*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    return false;
  }
}
