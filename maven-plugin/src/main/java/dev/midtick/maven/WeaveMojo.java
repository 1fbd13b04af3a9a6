package dev.midtick.maven;

import dev.midtick.weaver.WeaveJob;
import dev.midtick.weaver.model.WeaveException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Weaves class files that javac did not weave, and prints their warnings. */
@Mojo(
    name = "weave",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // Maven sets the fields.
public final class WeaveMojo extends AbstractMojo {
  /** The directory or jar to weave. By default, the module's classes. */
  @Parameter(property = "midtick.input")
  private @Nullable File input;

  /** Where the result goes. By default, in the place of the input. */
  @Parameter(property = "midtick.output")
  private @Nullable File output;

  /** Whether to weave a signed jar, which loses its signature. */
  @Parameter(property = "midtick.removeSignature", defaultValue = "false")
  private boolean removeSignature;

  /** The tags of the warnings to leave out. */
  @Parameter(property = "midtick.suppress")
  private List<String> suppress = List.of();

  @Parameter(defaultValue = "${project.build.outputDirectory}", readonly = true, required = true)
  private File classes;

  @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true, required = true)
  private List<String> classPath;

  /** For Maven. */
  public WeaveMojo() {}

  @Override
  public void execute() throws MojoFailureException {
    if (input == null && !classes.exists()) {
      getLog().info("No classes to weave");
      return;
    }
    Path from = (input != null ? input : classes).toPath();
    // Maven lists the output directories of modules that have no classes, too.
    List<Path> libraries = classPath.stream().map(Path::of).filter(Files::exists).toList();
    try {
      new WeaveJob(
              from,
              output != null ? output.toPath() : from,
              libraries,
              removeSignature,
              Set.copyOf(suppress))
          .run(getLog()::warn);
    } catch (WeaveException e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }
}
