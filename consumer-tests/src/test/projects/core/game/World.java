package game;

import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

@GameState
public class World {
  public record Spawn(float x, List<String> tags) {}

  public final Player player = new Player();
  public final List<Enemy> enemies = new ArrayList<>();
  private final Map<String, float[]> paths = new LinkedHashMap<>();
  private final Random random = new Random(1);
  private Spawn spawn = new Spawn(3, new ArrayList<>());

  public World() {}

  public void update(float dt) {
    player.x += 100 * dt;
    paths.put("last", new float[] {spawn.x() + random.nextFloat()});
  }
}
