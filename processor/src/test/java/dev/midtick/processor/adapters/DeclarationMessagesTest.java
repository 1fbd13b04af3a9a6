package dev.midtick.processor.adapters;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.midtick.processor.adapters.Sources.COUNTER;
import static dev.midtick.processor.adapters.Sources.COUNTER_METHODS;
import static dev.midtick.processor.adapters.Sources.PILE;
import static dev.midtick.processor.adapters.Sources.PILE_METHODS;
import static dev.midtick.processor.adapters.Sources.counterAdapter;
import static dev.midtick.processor.adapters.Sources.pileAdapter;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each misuse of an adapter or a rule is one error of ours, and no other. */
class DeclarationMessagesTest {
  private static final String WORLD = "@GameState class World { Counter counter; }";
  private static final String ADAPTER = counterAdapter("@Adapts(Counter.class)", COUNTER_METHODS);

  private static void assertOnlyError(String text, String... files) {
    assertOnlyError(Sources.of(files).compile(), text);
  }

  private static void assertOnlyError(Compilation compiled, String text) {
    assertThat(compiled).hadErrorContaining(text);
    assertThat(compiled).hadErrorCount(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          Counter.class # CounterAdapter(int size) {} # it has no no-arg constructor
          Counter.class # private CounterAdapter() {} # it has no no-arg constructor
          Counter.class # CounterAdapter() throws IOException {} # it has no no-arg constructor
          '' # '' # it adapts nothing
          byName = "no.Such" # '' # there is no class no.Such
          int[].class # '' # Midtick saves int[] itself
          StringBuilder.class # '' # it adapts java.lang.StringBuilder, but its type argument is Counter
          value = Counter.class, items = String.class # '' # traits and items are for a ContainerAdapter
          """)
  void aBadValueAdapter(String elements, String member, String cause) {
    assertOnlyError(
        "[BadAdapter] The adapter CounterAdapter is not valid: " + cause,
        WORLD,
        COUNTER,
        counterAdapter("@Adapts(" + elements + ")", member + COUNTER_METHODS));
  }

  @Test
  void anAdapterIsCheckedInAModuleWithoutRoots() {
    assertOnlyError("exactly one of ValueAdapter", COUNTER, "@Adapts(Counter.class) class A {}");
    assertOnlyError("cannot create it", COUNTER, ADAPTER.replace(" class ", " abstract class "));
  }

  @Test
  void anAdapterOfAnAbstractClassNeedsSubclasses() {
    assertOnlyError(
        "no object has exactly the class Counter",
        "abstract " + COUNTER,
        ADAPTER.replace("new Counter()", "null"));
  }

  @Test
  void anAdapterCannotHideBlendedFields() {
    assertOnlyError(
        "which an adapter would hide", "class Counter { @Interpolate int count; }", ADAPTER);
  }

  @Test
  void anAdapterMustBeVisibleFromTheRoot() {
    assertOnlyError(
        "the code for b.World is in another package",
        "package a; public " + COUNTER,
        "package a;" + ADAPTER,
        "package b; @GameState class World { a.Counter counter; }");
  }

  @ParameterizedTest
  @CsvSource({"HASHED, Override finds", "READ_ONLY, its traits do not go together"})
  void badTraits(String trait, String text) {
    String annotation =
        "@Adapts(value = Pile.class, traits = ContainerAdapter.Trait." + trait + ")";
    assertOnlyError(text, PILE, pileAdapter(annotation, PILE_METHODS));
  }

  @Test
  void aSubclassOfAnAdaptedClass(@TempDir Path directory) throws IOException {
    String text = "cannot save what Timer inherits from Counter, which has an adapter, reached by";
    String timer = "class Timer extends Counter { int left; }";
    assertOnlyError(text + " World.counter", WORLD, COUNTER, ADAPTER, timer);

    assertOnlyError(
        Sources.of("@GameState class World { Timer timer; }", ADAPTER)
            .withLibrary(directory, Sources.of(COUNTER, timer))
            .compile(),
        text + " World.timer");
  }

  @Test
  void twoDeclarationsForOneClass() {
    assertOnlyError(
        "[TypeConflict] Both CounterAdapter and Rules say how to save Counter",
        WORLD,
        COUNTER,
        ADAPTER,
        "@LibraryRules(type = \"Counter\") class Rules {}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          type = "Cuonter" # there is no class Cuonter
          type = {} # it names no class
          type = "Counter", ignore = "cuont" # ignore names "cuont", but Counter declares no such field
          type = "Counter", derived = "a|b" # derived names "a|b"
          type = "Counter", statics = "count" # statics names "count", but Counter declares no such static field
          type = "Counter", dirtyFlags = "count?" # dirtyFlags names "count"
          type = "Counter", afterWrite = "flush" # afterWrite names "flush"
          type = "Counter", as = As.SHARED, ignore = "count" # it names fields of Counter, which is SHARED
          type = "Counter", as = As.VALUE # the VALUE Counter lacks its own equals or toString
          type = "Counter", layout = @Layout(elements = "count", size = "count") # elements names "count"
          type = "Counter", layout = @Layout(elements = "all") # its layout does not suit the style ARRAY
          type = "java.util.zip.CRC32" # the JDK keeps the private fields of java.util.zip.CRC32 closed
          """)
  void aBadRule(String elements, String cause) {
    assertOnlyError(
        "[BadRule] A @LibraryRules on Rules is not valid: " + cause,
        WORLD,
        "class Counter { int count; int[] all; }",
        "@LibraryRules(" + elements + ") class Rules {}");
  }

  @Test
  void aBuiltInRuleThatDoesNotSuitTheLibrarySaysHowToReplaceIt(@TempDir Path directory)
      throws IOException {
    assertOnlyError(
        Sources.of("@GameState class World { com.jme3.bounding.BoundingVolume volume; }")
            .withLibrary(
                directory, Sources.of("package com.jme3.bounding; public class BoundingVolume {}"))
            .compile(),
        "This release of the library differs from those that Midtick knows");
  }
}
