package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.behaviour.state.Bag.Suit;
import dev.midtick.behaviour.state.Bag.Token;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OtherJvmTest {
  /** Prints the checksum of containers whose order follows identity hashes or the JVM's salt. */
  static final class Child {
    private Child() {}

    static long checksum() {
      Bag bag = new Bag();
      bag.suits = new HashMap<>();
      bag.links = new HashMap<>();
      bag.trumps = Set.of(Suit.values());
      bag.named = Map.of("a", new Token(1), "b", new Token(2), "c", new Token(3));
      for (Suit suit : Suit.values()) {
        bag.suits.put(suit, new Token(suit.name().length()));
        bag.links.put(new Token(suit.name().charAt(0)), bag.suits.get(suit));
      }
      return Bag.OPS.checksum(bag);
    }

    public static void main(String[] args) {
      System.out.print(checksum());
    }
  }

  @Test
  void enumAndIdentityHashedKeysGiveOneChecksumInTwoJvms() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // The flag makes identity hashes count up, so they surely differ from this JVM's.
    Process child =
        new ProcessBuilder(
                java,
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:hashCode=3",
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName())
            .start();

    assertThat(new String(child.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(Long.toString(Child.checksum()));
  }
}
