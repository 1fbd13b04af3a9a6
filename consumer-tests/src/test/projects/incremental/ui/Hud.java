package ui;

import game.World;
import java.util.function.Supplier;

public class Hud {
  static Supplier<String> label(World world) {
    return () -> "Foes: " + world.foes.size();
  }

  static int beep() {
    return 1;
  }
}
