package dev.midtick.weaver.capture;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.internal.OpenFields;
import dev.midtick.internal.SharedClosure;
import dev.midtick.weaver.model.ClassFile;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Weaves {@code Forms.java} as each compiler writes it. The unwoven classes are the oracle. */
class CaptureStepTest {
  private static final String NEWEST = "javac -g --release " + Runtime.version().feature();
  private static final Map<String, Compiled> WOVEN = new LinkedHashMap<>();
  private static final Map<String, List<String>> PLAIN_RESULTS = new LinkedHashMap<>();

  @TempDir static Path folder;

  static List<String> compilers() {
    return List.of(NEWEST, "javac --release 8", "ecj -17", "ecj -8");
  }

  @BeforeAll
  static void compileAndWeave() throws Exception {
    for (String compiler : compilers()) {
      Compiled compiled = compile(compiler, Compiled.source("Forms.java"));
      PLAIN_RESULTS.put(compiler, results(compiled, closure -> closure));
      compiled.weave();
      WOVEN.put(compiler, compiled);
    }
  }

  private static Compiled compile(String compiler, String forms) throws IOException {
    return Compiled.by(
        compiler, Map.of("Forms.java", forms, "Base.java", Compiled.source("Base.java")), folder);
  }

  private static List<?> closures(ClassLoader loader) throws ReflectiveOperationException {
    return (List<?>) loader.loadClass("game.Forms").getMethod("all").invoke(null);
  }

  /** Calls each closure, then calls what {@code next} makes of it. */
  private static List<String> results(Compiled compiled, UnaryOperator<Object> next)
      throws IOException, ReflectiveOperationException {
    try (URLClassLoader loader = compiled.load()) {
      List<String> results = new ArrayList<>();
      for (Object closure : closures(loader)) {
        results.add(
            ((Supplier<?>) closure).get() + ", " + ((Supplier<?>) next.apply(closure)).get());
      }
      return results;
    }
  }

  @ParameterizedTest
  @MethodSource("compilers")
  void everyClosureGivesWhatItDidBefore(String compiler) throws Exception {
    assertThat(results(WOVEN.get(compiler), closure -> closure))
        .containsExactlyElementsIn(PLAIN_RESULTS.get(compiler))
        .inOrder();
  }

  @ParameterizedTest
  @MethodSource("compilers")
  void aClosureRebuiltFromItsFieldsGoesOnWhereItWas(String compiler) throws Exception {
    assertThat(results(WOVEN.get(compiler), CaptureStepTest::rebuilt))
        .containsExactlyElementsIn(PLAIN_RESULTS.get(compiler))
        .inOrder();
  }

  /** Rebuilds the immutable closures that one holds too. */
  private static Object rebuilt(Object closure) {
    if (!(closure instanceof OpenFields source)) {
      return closure;
    }
    List<String> entries = List.of(source.midtickFields().split(";", -1));
    boolean isImmutable = entries.get(0).startsWith("immutable");
    Object[] objects = new Object[entries.size() - 2];
    long[] bits = new long[objects.length];
    for (int i = 0; i < objects.length; i++) {
      if (entries.get(i + 1).matches("(LINK|CAPTURED|SHARED) .*")) {
        objects[i] = isImmutable ? rebuilt(source.midtickObject(i)) : source.midtickObject(i);
      } else {
        bits[i] = source.midtickBits(i);
      }
    }
    OpenFields copy = (OpenFields) source.midtickCreate(bits, objects);
    for (int i = 0; !isImmutable && i < objects.length; i++) {
      copy.midtickSet(i, bits[i], objects[i]);
    }
    assertThat(copy == source).isEqualTo(source instanceof SharedClosure && objects.length == 0);
    return copy;
  }

  @ParameterizedTest
  @MethodSource("compilers")
  void noLambdaIsLeft(String compiler) throws IOException {
    for (ClassFile file : WOVEN.get(compiler).read().classes()) {
      for (MethodNode method : CallSites.compiledMethods(file.node())) {
        for (AbstractInsnNode instruction : method.instructions) {
          assertWithMessage(method.name).that(Lambda.at(instruction)).isNull();
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("compilers")
  void weavingAgainChangesNothing(String compiler) throws IOException {
    assertThat(WOVEN.get(compiler).weave()).isEqualTo(0);
  }

  @ParameterizedTest
  @MethodSource("compilers")
  void aStackTraceHasTheLineInTheLambda(String compiler) throws Exception {
    String source = Compiled.source("Forms.java");
    long line = source.substring(0, source.indexOf("The line of the throw")).lines().count();
    try (URLClassLoader loader = WOVEN.get(compiler).load()) {
      assertThat(loader.loadClass("game.Forms").getMethod("lineOfThrow").invoke(null))
          .isEqualTo((int) line);
    }
  }

  @ParameterizedTest
  @MethodSource("compilers")
  void namesAndFieldsDoNotDependOnTheCompiler(String compiler) throws Exception {
    assertThat(descriptions(WOVEN.get(compiler)))
        .containsExactlyElementsIn(descriptions(WOVEN.get(NEWEST)));
  }

  @Test
  void namesSurviveClosuresThatAreAddedBefore() throws Exception {
    String added =
        "ALL.add(() -> widen(count));"
            + "ALL.add(new Supplier<Long>() { public Long get() { return widen(count); } });";
    String source =
        Compiled.source("Forms.java").replaceAll("void (targets|classes)\\(.*\\{", "$0" + added);
    Compiled changed = compile(NEWEST, source);
    changed.weave();

    List<String> before = descriptions(WOVEN.get(NEWEST));
    assertThat(descriptions(changed)).containsAtLeastElementsIn(before);
    assertThat(descriptions(changed)).hasSize(before.size() + 4);
  }

  /** Describes each closure and those that it holds, with the values of its primitives. */
  private static List<String> descriptions(Compiled compiled) throws Exception {
    try (URLClassLoader loader = compiled.load()) {
      List<Object> found = new ArrayList<>(closures(loader));
      List<String> descriptions = new ArrayList<>();
      for (int next = 0; next < found.size(); next++) {
        if (found.get(next) instanceof OpenFields closure) {
          StringBuilder description = new StringBuilder(closure.midtickFields());
          String[] entries = closure.midtickFields().split(";", -1);
          for (int i = 0; i < entries.length - 2; i++) {
            if (!entries[i + 1].matches("(LINK|CAPTURED|SHARED) .*")) {
              description.append(' ').append(closure.midtickBits(i));
            } else if (!found.contains(closure.midtickObject(i))) {
              found.add(closure.midtickObject(i));
            }
          }
          descriptions.add(description.toString());
        }
      }
      assertThat(descriptions.size()).isGreaterThan(50);
      return descriptions;
    }
  }
}
