package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;
import static dev.midtick.behaviour.doctor.Clinic.headings;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Pools;
import dev.midtick.Finding;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.behaviour.doctor.Keep.Guard;
import dev.midtick.behaviour.doctor.Keep.Link;
import dev.midtick.behaviour.doctor.Keep.Weapon;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The doctor names each write that an undo leaves behind, and takes it back. */
@SuppressWarnings({"UnsavedStatic", "UnsavedEnum", "UnsavedClosure"}) // The faults to be found.
final class SurvivingWritesTest {
  private final Keep keep = new Keep();

  static final class Ids {
    private static int next;

    static int take() {
      return next++;
    }
  }

  /** No code has used this class when the doctor starts. */
  static final class Trophies {
    static final Set<String> WON = new HashSet<>();
  }

  /** Neither has any used this, whose initialiser only the game may run. */
  static final class Waves {
    static int count = Integer.parseInt("7");
  }

  static class Numbered {
    static int next = Integer.parseInt("1");
  }

  static final class Ticket extends Numbered {}

  static final class Camera {
    static final Vector2 LAST = new Vector2();
  }

  static final class Rules implements Simulation<Keep> {
    static boolean over;
    int steps;

    @Override
    public void tick(Keep state, Tick tick) {
      steps++;
      over |= tick.number() == 9;
    }
  }

  private static Arguments game(String path, String text, Simulation<Keep> game) {
    return arguments(path, text, game);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        game("SurvivingWritesTest.Ids.next", "from 0 to 1", (k, tick) -> Ids.take()),
        game("Keep.Weapon.GUN.cooldown", "enum", (k, tick) -> k.weapon.cooldown -= tick.dt()),
        game("Keep.Weapon.BOW.cooldown", "@GameState", (k, tick) -> Weapon.BOW.cooldown = 2),
        game("level.visits", "level is shared", (k, tick) -> k.level.visits++),
        game("level.gateOpen", "tick 7", (k, tick) -> k.level.gateOpen |= tick.number() == 7),
        game("level.tiles", "tiles[1][2]", (k, tick) -> k.level.tiles[1][2] = 1),
        game("level.checkpoint", "@Shared", (k, tick) -> k.level.checkpoint.set(3, 4)),
        game("level.seen", "size 0 to size 1", (k, tick) -> k.level.seen.add("hall")),
        game("level.kills", "further", (k, tick) -> k.level.kills.merge("bat", 1, Integer::sum)),
        game("level.dice", "further", (k, tick) -> k.level.dice.nextInt()),
        game("level.ids", "further", (k, tick) -> k.level.ids.incrementAndGet()),
        game("level.log", "effectsAllowed", (k, tick) -> k.level.log.append('.')),
        game("level.marker", "further", (k, tick) -> k.level.marker.translate(1, 1)),
        game("level.statues", "further", (k, tick) -> k.level.statues.add(new Guard())),
        game("spare.visits", "transient from spare", (k, tick) -> k.spare.visits++),
        game("guards[0].alerts", "transient", (k, tick) -> k.guards.forEach(g -> g.alerts++)),
        game("MathUtils.random", "include = MathUtils.class", (k, tick) -> MathUtils.random()),
        game("Pools.typePools", "include = Pools.class", SurvivingWritesTest::freeASpark),
        game(
            "SurvivingWritesTest.Trophies.WON",
            "Mark the static field",
            (k, tick) -> Trophies.WON.add("first")));
  }

  private static void freeASpark(Keep keep, Tick tick) {
    Pools.free(Pools.obtain(Vector2.class));
    Pools.free(new Vector2());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faults")
  void writeIsNamedWithItsFixAndPutBack(String path, String text, Simulation<Keep> game) {
    List<Finding> findings = keep.examine(game);

    assertOnly(findings, "[SurvivesUndo] " + path, text);
    // Had anything been left behind, the values in the text would differ, or nothing be found.
    assertThat(keep.examine(game).toString()).isEqualTo(findings.toString());
  }

  @Test
  void counterThatFeedsTheStateIsNamedBesideWhatItSpoils() {
    assertThat(headings(keep.examine((k, tick) -> k.score = Ids.take())))
        .containsExactly("[Unrepeatable] score", "[SurvivesUndo] SurvivingWritesTest.Ids.next");
    assertThat(Ids.next).isEqualTo(0);
  }

  @Test
  void generatorGoesOnAsIfNoDoctorHadBeen() {
    keep.examine((k, tick) -> k.sum += (float) k.level.dice.nextGaussian());

    assertThat(keep.level.dice.nextLong()).isEqualTo(new Keep().level.dice.nextLong());
  }

  @Test
  void fieldsOfTheSimulationAndOfItsClassAreWatched() {
    Rules rules = new Rules();

    assertThat(headings(keep.examine(rules)))
        .containsExactly(
            "[SurvivesUndo] simulation.steps", "[SurvivesUndo] SurvivingWritesTest.Rules.over");
    assertThat(rules.steps).isEqualTo(0);
    assertThat(Rules.over).isFalse();
  }

  @Test
  void whatTheSimulationCapturedIsWatched() {
    List<Long> numbers = new ArrayList<>();

    assertOnly(
        keep.examine((k, tick) -> numbers.add(tick.number())),
        "[SurvivesUndo] simulation.(ArrayList)",
        "Move it into the state");
    assertThat(numbers).isEmpty();
  }

  @Test
  void objectThatOnlyALambdaHoldsIsWatchedOnceItLeavesTheState() {
    List<Finding> findings =
        keep.examine(
            (k, tick) -> {
              if (tick.number() == 4) {
                Guard dead = k.guards.remove(0);
                k.onTick = () -> dead.health--;
              } else if (k.onTick != null) {
                k.onTick.run();
              }
            });

    assertOnly(findings, "[SurvivesUndo] onTick.(Guard).health", "tick 5", "-Amidtick.weave");
    assertThat(keep.guards.get(0).health).isEqualTo(100);
  }

  @Test
  void classThatATickFirstUsesIsWatchedFromThenOn() {
    assertOnly(
        keep.examine((k, tick) -> k.alive = tick.number() < 5 ? 0 : Waves.count++ * 0),
        "[SurvivesUndo] SurvivingWritesTest.Waves.count",
        "tick 5");
  }

  @Test
  void staticThatIsNamedThroughASubclassIsWatched() {
    assertOnly(
        keep.examine((k, tick) -> k.alive = Ticket.next++ * 0),
        "[SurvivesUndo] SurvivingWritesTest.Numbered.next");
  }

  @Test
  void objectThatMovesFromTheLevelIntoTheStateIsNamed() {
    Simulation<Keep> game =
        (k, tick) -> {
          k.guards.forEach(guard -> guard.health--);
          if (tick.number() == 3) {
            k.guards.add(k.level.boss);
          }
        };

    List<Finding> findings = keep.examine(game);

    assertThat(headings(findings))
        .containsExactly("[EntersState] level.boss", "[Unrepeatable] guards[2].health");
    assertThat(findings.get(0).toString()).contains("as guards[2]");
    assertThat(keep.level.boss.health).isEqualTo(100);
  }

  @Test
  void queueThatFeedsTheStateIsNamedAndRefilled() {
    List<Guard> reserves = List.copyOf(keep.level.reserves);
    Simulation<Keep> game =
        (k, tick) -> k.anything = tick.number() == 3 ? k.level.reserves.poll() : k.anything;

    assertThat(headings(keep.examine(game))).contains("[SurvivesUndo] level.reserves");
    assertThat(keep.level.reserves).containsExactlyElementsIn(reserves).inOrder();
  }

  @Test
  void vectorThatLooksLikeScratchSpaceIsNamedIfTicksReadIt() {
    Simulation<Keep> game =
        (k, tick) -> {
          k.sum += tick.number() == 2 ? Camera.LAST.x : 0;
          if (tick.number() == 10) {
            Camera.LAST.set(5, 5);
          }
        };

    assertThat(headings(keep.examine(game)))
        .containsExactly("[Unrepeatable] sum", "[SurvivesUndo] SurvivingWritesTest.Camera.LAST");
    assertThat(Camera.LAST.x).isEqualTo(0);
  }

  @Test
  void writeAtTheEndOfAVeryDeepGraphIsNamedInAShortLine() {
    for (int i = 0; i < 100_000; i++) {
      Link link = new Link();
      link.next = keep.level.chain;
      keep.level.chain = link;
    }
    List<Finding> findings =
        keep.examine(
            (k, tick) -> {
              Link last = k.level.chain;
              while (tick.number() == 0 && last.next != null) {
                last = last.next;
              }
              last.uses += tick.number() == 0 ? 1 : 0;
            });

    assertThat(findings).hasSize(1);
    assertThat(findings.get(0).path()).matches("level\\.chain\\.next.{300,400}\\.next\\.uses");
  }
}
