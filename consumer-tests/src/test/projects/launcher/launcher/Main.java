package launcher;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Snapshot;
import game.Enemy;
import game.World;
import game.WorldOps;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Prints what the loop draws, and which int fields a snapshot restores. Takes enemy classes. */
public final class Main {
  private Main() {}

  public static void main(String[] enemies) throws ReflectiveOperationException {
    for (Mode mode : List.of(Mode.INTERPOLATE, Mode.RENDER_TICK)) {
      GameLoop<World> loop =
          GameLoop.builder(new WorldOps(), new World(), (world, tick) -> world.update(tick.dt()))
              .tickRate(10)
              .mode(mode)
              .build();
      loop.update(0.125);
      loop.render(world -> System.out.print("x=" + world.player.x + " "));
    }

    Session session = new Session();
    for (String name : enemies) {
      session.world.enemies.add((Enemy) Class.forName(name).getConstructor().newInstance());
    }
    Snapshot<Session> snapshot = new SessionOps().newSnapshot();
    snapshot.capture(session);
    List<Object> objects = new ArrayList<>(session.world.enemies);
    objects.add(session.world.player);
    Set<String> restored = new TreeSet<>();
    for (Object object : objects) {
      for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (field.getType() == int.class) {
            field.setAccessible(true);
            field.setInt(object, 1);
            snapshot.restore();
            restored.add(field.getInt(object) == 0 ? field.getName() : "lost " + field.getName());
          }
        }
      }
    }
    System.out.println(restored);
  }
}
