package dev.midtick.processor;

import com.google.auto.service.AutoService;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Claims Midtick's annotations, so that {@code -Xlint:processing} does not warn about them. It must
 * be listed after {@link GameStateProcessor}, as it is by the order of their names.
 */
@AutoService(Processor.class)
public final class MarkerProcessor extends AbstractProcessor {
  /** For the compiler. */
  public MarkerProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("dev.midtick.annotation.*", "dev.midtick.adapter.*", "dev.midtick.internal.*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // They are ours, and unclaimed ones fail -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    return true;
  }
}
