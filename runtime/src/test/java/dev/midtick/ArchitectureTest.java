package dev.midtick;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the arrows of {@code docs/architecture.md}. */
class ArchitectureTest {
  private static final String INTERNAL = "dev.midtick.internal";

  /** From the bottom up. A package may use those in the rows before its own. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of(in("platform")),
          List.of(
              "dev.midtick.adapter",
              "dev.midtick.gdx",
              in("array"),
              in("bytes"),
              in("time"),
              in("input")),
          List.of(INTERNAL),
          List.of(in("type")),
          List.of(in("track")),
          List.of(in("snapshot")),
          List.of(in("compare"), in("copy"), in("blend")),
          List.of(in("view"), in("codec")),
          List.of(in("loop")),
          List.of(in("replay"), in("doctor")),
          List.of("dev.midtick"),
          List.of(in("ops")));

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/dev/midtick/annotation/"))
          .importPackages("dev.midtick");

  private static String in(String room) {
    return INTERNAL + "." + room + "..";
  }

  @Test
  void aPackageUsesOnlyThoseBelowIt() {
    Architectures.LayeredArchitecture rule =
        Architectures.layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .withOptionalLayers(true)
            .ensureAllClassesAreContainedInArchitecture();
    List<String> below = new ArrayList<>();
    for (List<String> row : LAYERS) {
      for (String name : row) {
        var layer = rule.layer(name).definedBy(name).whereLayer(name);
        rule =
            below.isEmpty()
                ? layer.mayNotAccessAnyLayer()
                : layer.mayOnlyAccessLayers(below.toArray(String[]::new));
      }
      below.addAll(row);
    }
    rule.check(RUNTIME);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(RUNTIME);
  }
}
