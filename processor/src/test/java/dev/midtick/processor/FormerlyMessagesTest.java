package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FormerlyMessagesTest {
  @Test
  void eachUseThatCanHaveNoEffectIsAnErrorAtItsLine() {
    List<String> messages =
        Fixture.of(
                """
                package p; @GameState class World {
                  @Formerly({}) int none;
                  @Formerly({"hp", ""}) int empty;
                  @Formerly("hp ") int padded;
                  @Formerly("same") int same;
                  @Formerly("old") transient int passing;
                  @Formerly("old") static int count;
                  @Formerly("old") final int fixed = 3;
                  @Formerly("p.World.Foe") static class Foe {}
                  @Formerly("Old") @interface Note {}
                  enum Kind { @Formerly(" ") BAT;
                    @Formerly("old") int seen; }
                }""")
            .messages();

    assertThat(
            messages.stream().map(each -> each.replaceAll("(?s) has no effect|\n.*", "")).toList())
        .containsExactly(
            "2: [BadFormerly] The @Formerly on none: it gives no name",
            "3: [BadFormerly] The @Formerly on empty: a name is empty",
            "4: [BadFormerly] The @Formerly on padded: the name \"hp \" has a space at one end",
            "5: [BadFormerly] The @Formerly on same: \"same\" is its present name",
            "6: [BadFormerly] The @Formerly on passing: a transient field is not saved",
            "7: [BadFormerly] The @Formerly on count: this static field is not saved",
            "8: [BadFormerly] The @Formerly on fixed: a compile-time constant is not saved",
            "9: [BadFormerly] The @Formerly on Foe: \"p.World.Foe\" is its present name",
            "10: [BadFormerly] The @Formerly on Note: no save file names an annotation",
            "11: [BadFormerly] The @Formerly on BAT: a name is empty",
            "12: [BadFormerly] The @Formerly on seen: the fields of this enum are not saved");
  }

  @Test
  void aUseThatAFileCanNeedPasses() {
    assertThat(
            Fixture.of(
                    """
                    package p; @Formerly("q.World") @GameState class World {
                      @Formerly("a") @Shared Thread shared;
                      @Formerly("b") @GameState static int count;
                      @Formerly("Task") interface Job {}
                      record Cell(@Formerly("c") int x) {}
                      @GameState enum Kind { @Formerly("BIRD") BAT; @Formerly("d") int seen; }
                    }""")
                .messages())
        .isEmpty();
  }
}
