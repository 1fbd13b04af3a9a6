package dev.midtick.processor.packages;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.processor.Fixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageMessagesTest {
  private static final String POSITION =
      "package p; class Position implements com.acme.ecs.core.Component {\n @Interpolate float x, y; }";

  @TempDir Path folder;

  private Fixture game(String... files) throws IOException {
    return Fixture.of(files)
        .withLibrary(
            folder,
            Fixture.of(
                """
                package com.acme.ecs.core; public class Engine {
                  private final Entities entities = new Entities();
                  private final Systems systems = new Systems();
                  public void add(Component c) { entities.all.items[0] = c; } }
                class Entities { com.acme.ecs.utils.Bag<Component> all = new com.acme.ecs.utils.Bag<>(); }
                class Systems {}
                """,
                "package com.acme.ecs.core; public interface Component {}",
                "package com.acme.ecs.utils; public class Bag<E> { public Object[] items = {null}; }"));
  }

  private static String world(String options) {
    return "package p; @GameState(%s) class World {\n com.acme.ecs.core.Engine engine; }"
        .formatted(options);
  }

  @ParameterizedTest
  @CsvSource({"''", "include = com.acme.ecs.core.Engine.class"})
  void libraryClassGetsOneErrorThatNamesTheWholeLibrary(String options) throws IOException {
    List<String> messages = game(world(options), POSITION).messages();

    assertThat(messages).hasSize(1);
    assertThat(messages.get(0)).startsWith("2: [UnknownState]");
    assertThat(messages.get(0)).contains("@GameState(includePackages = \"com.acme.ecs\")");
  }

  @ParameterizedTest
  @CsvSource({
    "com.acme.esc, there is no class in or below",
    "com.acme.ec, there is no class in or below",
    "com.acme.ecs.core.Engine, is a class",
    "com.acme.*, not the name of a package",
    "'', not the name of a package",
    "java.util, belongs to the JDK",
    "java, belongs to the JDK"
  })
  void packageThatCannotBeIncludedIsAnError(String name, String cause) throws IOException {
    String root = "package p; @GameState(includePackages = \"%s\") class World {}".formatted(name);

    List<String> messages = game(root).messages();

    assertThat(messages).hasSize(1);
    assertThat(messages.get(0)).startsWith("1: [BadPackage]");
    assertThat(messages.get(0)).contains(cause);
  }

  @Test
  void portableBuildGetsOneErrorForALibrary() throws IOException {
    List<String> messages =
        game(world("includePackages = \"com.acme\"")).withOptions("-Amidtick.portable").messages();

    assertThat(messages).hasSize(1);
    assertThat(messages.get(0)).startsWith("2: [NotPortable]");
  }

  @Test
  void interpolateOnlyBlendsWhatALibraryHolds() throws IOException {
    String world =
        """
        package p; @GameState(interpolateOnly = true) class World {
          final com.acme.ecs.core.Engine engine = new com.acme.ecs.core.Engine();
          static float run() {
            World world = new World();
            Position position = new Position();
            world.engine.add(position);
            GameLoop<World> loop = GameLoop.builder(new WorldOps(), world, (w, tick) -> position.x += 8)
                .tickRate(10).build();
            loop.update(0.225);
            float[] drawn = {0};
            loop.render(w -> drawn[0] = position.x);
            return drawn[0];
          } }
        """;

    assertThat(game(world, POSITION).run("p.World")).isEqualTo("10.0");
  }

  @Test
  void whatAnInterfaceWithNoKnownClassHoldsIsBlended() throws IOException {
    String api =
        """
        package api; public interface Store {
          void put(Object thing);
          int size();
          static Store create() {
            return new Store() {
              Object held;
              public void put(Object thing) { held = thing; }
              public int size() { return 1; } }; } }
        """;
    String world =
        """
        package p; @GameState(includePackages = "api") class World {
          static class Place { @Interpolate float x; }
          final api.Store store = api.Store.create();
          static float run() {
            World world = new World();
            Place place = new Place();
            world.store.put(place);
            GameLoop<World> loop = GameLoop.builder(new WorldOps(), world, (w, tick) -> place.x += 8)
                .tickRate(10).build();
            loop.update(0.225);
            float[] drawn = {0};
            loop.render(w -> drawn[0] = place.x);
            return drawn[0];
          } }
        """;

    assertThat(Fixture.of(world).withLibrary(folder, Fixture.of(api)).run("p.World"))
        .isEqualTo("10.0");
  }

  @Test
  void blendThatNoRootReachesIsOneWarning() throws IOException {
    List<String> messages =
        game(world("interpolateOnly = true"), POSITION)
            .withOptions("-Amidtick.portable")
            .messages();

    assertThat(messages).hasSize(1);
    assertThat(messages.get(0))
        .startsWith(
            "2: [UnreachedBlend] Position.x is marked @Interpolate, but no @GameState class");
  }

  @Test
  void thatWarningCanBeSilencedAndSparesAModuleWithoutARoot() throws IOException {
    String silenced = POSITION.replace("class", "@SuppressWarnings(\"UnreachedBlend\") class");

    assertThat(game("package p; @GameState class World {}", silenced).messages()).isEmpty();
    assertThat(game(POSITION).messages()).isEmpty();
  }

  @Test
  void thatWarningSparesAnEnumThatIsState() throws IOException {
    String weapon = "package p; @GameState enum Weapon { GUN; @Interpolate float heat; }";

    assertThat(game("package p; @GameState class World {}", weapon).messages()).isEmpty();
  }

  @Test
  void qualifiedNameInInterpolateMustBeAField() throws IOException {
    List<String> messages =
        game(world("includePackages = \"com.acme\", interpolate = \"Engine.items\"")).messages();

    assertThat(messages).hasSize(1);
    assertThat(messages.get(0)).startsWith("1: [UnknownField]");
  }
}
