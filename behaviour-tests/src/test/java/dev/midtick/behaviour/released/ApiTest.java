package dev.midtick.behaviour.released;

import static com.google.common.truth.Truth.assertThat;
import static java.lang.invoke.MethodType.methodType;

import dev.midtick.LerpOps;
import dev.midtick.Snapshot;
import dev.midtick.SnapshotBuffer;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiMethod;
import java.io.File;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtNewMethod;
import javassist.LoaderClassPath;
import javassist.bytecode.AnnotationDefaultAttribute;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares the public API with the last release's, which {@code config/pin-api} stores. */
class ApiTest {
  private static final File BASELINE = new File("../config/api-baseline.jar");

  private final ClassPool today = new ClassPool(true);
  @TempDir Path directory;

  @GameState(interpolateOnly = true)
  static final class Ball {
    @Interpolate float height;
  }

  @BeforeEach
  void readTheClassPath() {
    today.appendClassPath(new LoaderClassPath(getClass().getClassLoader()));
  }

  @Test
  void sourcesAndBinariesOfTheReleasesUsersStillWork() throws Exception {
    assertThat(breaks()).isEmpty();
  }

  @Test
  void removedMethodIsABreak() throws Exception {
    CtClass loop = today.get("dev.midtick.GameLoop");
    loop.removeMethod(loop.getDeclaredMethod("pause"));

    assertThat(breaks()).containsExactly("dev.midtick.GameLoop.pause: METHOD_REMOVED");
  }

  @Test
  void abstractMethodAddedToAnInterfaceIsABreak() throws Exception {
    addAbstractMethod("dev.midtick.Snapshot");

    assertThat(breaks()).contains("dev.midtick.Snapshot.added: METHOD_ADDED_TO_INTERFACE");
  }

  @Test
  void annotationOptionWithoutADefaultIsABreak() throws Exception {
    addAbstractMethod("dev.midtick.annotation.Shared");

    assertThat(breaks().toString()).contains("dev.midtick.annotation.Shared.added");
  }

  @Test
  void processorTakesTheReleasedOptions() {
    List<String> options =
        ServiceLoader.load(Processor.class).stream()
            .filter(provider -> provider.type().getName().startsWith("dev.midtick."))
            .flatMap(provider -> provider.get().getSupportedOptions().stream())
            .toList();

    assertThat(options).contains("midtick.portable");
  }

  /** A generated class's superclass is internal, so this links to it as a caller's code would. */
  @Test
  void generatedClassesLinkAsTheReleasedOnesDid() throws Throwable {
    MethodHandles.Lookup caller = MethodHandles.publicLookup();
    Class<?> any = Object.class;
    Map<String, MethodType> methods =
        Map.of(
            "copy", methodType(any, any),
            "copyInto", methodType(void.class, any, any),
            "lerp", methodType(void.class, any, any, float.class, any),
            "newSnapshot", methodType(Snapshot.class),
            "newSnapshotBuffer", methodType(SnapshotBuffer.class, int.class),
            "checksum", methodType(long.class, any),
            "diff", methodType(List.class, any, any));
    for (Map.Entry<String, MethodType> method : methods.entrySet()) {
      assertThat(caller.findVirtual(GraphsOps.class, method.getKey(), method.getValue()))
          .isNotNull();
    }
    Object full = caller.findConstructor(GraphsOps.class, methodType(void.class)).invoke();
    Object blending =
        caller.findConstructor(ApiTest_BallOps.class, methodType(void.class)).invoke();

    assertThat(full).isInstanceOf(StateOps.class);
    assertThat(blending).isInstanceOf(LerpOps.class);
    assertThat(blending).isNotInstanceOf(StateOps.class);
  }

  private void addAbstractMethod(String typeName) throws Exception {
    CtClass type = today.get(typeName);
    type.addMethod(CtNewMethod.abstractMethod(CtClass.intType, "added", null, null, type));
  }

  private List<String> breaks() throws Exception {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    options
        .getIgnoreMissingClasses()
        .setIgnoreMissingClassRegularExpression(
            List.of(Pattern.compile("dev[.]midtick[.](net[.])?internal[.].*")));
    List<JApiClass> types =
        new JarArchiveComparator(options)
            .compare(
                new JApiCmpArchive(BASELINE, "released"),
                new JApiCmpArchive(jarOfToday(), "today"));
    List<String> breaks = new ArrayList<>();
    for (JApiClass type : types) {
      String name = type.getFullyQualifiedName();
      collect(name, type, breaks);
      collect(name, type.getSuperclass(), breaks);
      type.getInterfaces().forEach(each -> collect(name, each, breaks));
      type.getConstructors().forEach(each -> collect(name + ".new", each, breaks));
      type.getFields().forEach(each -> collect(name + "." + each.getName(), each, breaks));
      type.getMethods().stream()
          .filter(each -> !isNewOptionWithDefault(each))
          .forEach(each -> collect(name + "." + each.getName(), each, breaks));
    }
    return breaks;
  }

  private static boolean isNewOptionWithDefault(JApiMethod method) {
    return method.getOldMethod().isEmpty()
        && method
                .getNewMethod()
                .orElseThrow()
                .getMethodInfo2()
                .getAttribute(AnnotationDefaultAttribute.tag)
            != null;
  }

  private static void collect(String name, JApiCompatibility part, List<String> breaks) {
    for (JApiCompatibilityChange change : part.getCompatibilityChanges()) {
      if (!(change.isBinaryCompatible() && change.isSourceCompatible())
          && change.getType() != JApiCompatibilityChangeType.METHOD_NEW_DEFAULT) {
        breaks.add(name + ": " + change.getType());
      }
    }
  }

  /** Returns a jar with today's form of each class of the baseline. */
  private File jarOfToday() throws Exception {
    Path jar = directory.resolve("today.jar");
    try (ZipFile baseline = new ZipFile(BASELINE);
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (ZipEntry entry : Collections.list(baseline.entries())) {
        String name = entry.getName().replace(".class", "").replace('/', '.');
        CtClass type = entry.isDirectory() ? null : today.getOrNull(name);
        if (type != null) {
          out.putNextEntry(new ZipEntry(entry.getName()));
          out.write(type.toBytecode());
        }
      }
    }
    return jar.toFile();
  }
}
