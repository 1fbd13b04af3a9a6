package game;

import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.List;

/** Prints the right doors only if every class is woven. */
@GameState
public final class Castle {
  final List<Door> doors = new ArrayList<>();
  private final Runnable onPress = new Door(this, 1).opener();

  private Castle() {}

  public static void main(String[] arguments) {
    Castle source = new Castle();
    Castle copy = new CastleOps().copy(source);
    copy.onPress.run();
    int line = new Throwable().getStackTrace()[0].getLineNumber();
    System.out.println(source.doors + " " + copy.doors + " line " + line);
  }
}
