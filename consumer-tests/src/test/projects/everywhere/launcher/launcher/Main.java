package launcher;

import dev.midtick.SaveFormat;
import exchange.Exchange;
import exchange.Exchange.Key;
import game.World;
import game.WorldOps;
import java.io.IOException;

/** Takes the names of its own files and of another build's. */
public final class Main {
  private Main() {}

  public static void main(String[] names) throws IOException {
    World world = new World();
    // A closure that the code generated for World cannot refer to.
    int[] paid = {0};
    world.add(
        each -> {
          each.earn(paid[0]++);
          return false;
        });
    new Exchange<>(
            new WorldOps(),
            saves(),
            world,
            (state, keys, dt) -> state.tick(keys.isDown(Key.LEFT), keys.wasPressed(Key.FIRE), dt),
            World::text)
        .run(names[0], names[1]);
    Duel.play(world);
  }

  static SaveFormat<World> saves() {
    return SaveFormat.builder(new WorldOps())
        .sharedBy(World.Sound.class, sound -> sound.name, World.Sound::new)
        .build();
  }
}
