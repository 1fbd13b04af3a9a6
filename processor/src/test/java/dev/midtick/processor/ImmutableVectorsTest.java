package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import org.junit.jupiter.api.Test;

class ImmutableVectorsTest {
  @Test
  void aClassWithFinalNumbersIsBlendedThroughItsConstructor() {
    String world =
        """
        @GameState class World {
          static final class Size {
            private final float width;
            private final double height;
            private Size(float width, double height) { this.width = width; this.height = height; }
            Size(Size other) { this(other.width, other.height); }
            @Override public String toString() { return width + "x" + height; }
          }
          @Interpolate Size size = new Size(0, 0);

          static String run() {
            World world = new World();
            Size next = new Size(10, 20);
            GameLoop<World> loop =
                GameLoop.builder(new WorldOps(), world, (w, tick) -> w.size = next).tickRate(10).build();
            loop.update(0.15);
            List<Size> seen = new ArrayList<>();
            loop.render(w -> seen.add(w.size));
            World out = new World();
            new WorldOps().lerp(new World(), world, 0.25f, out);
            return seen + " " + (world.size == next) + " " + out.size;
          }
        }
        """;
    assertThat(Fixture.of(world).run("World")).isEqualTo("[5.0x10.0] true 2.5x5.0");
  }

  @Test
  void aConstructorThatTakesOtherNumbersIsNotUsed() {
    String world =
        """
        @GameState class World {
          static final class Polar {
            final double x, y;
            Polar(double angle, double length) { x = Math.cos(angle) * length; y = Math.sin(angle) * length; }
          }
          @Interpolate Polar aim;
        }
        """;
    assertThat(Fixture.of(world).compile()).hadErrorContaining("Polar.x is final");
  }
}
