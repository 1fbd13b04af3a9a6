package game;

import dev.midtick.Snapshot;
import dev.midtick.annotation.GameState;
import org.joml.Matrix4f;

/** Restores a matrix, whose fields JOML's module hides. */
@GameState
final class Turret {
  final Matrix4f aim = new Matrix4f().translate(3, 0, 0);

  public static void main(String[] arguments) {
    Turret turret = new Turret();
    Snapshot<Turret> saved = new TurretOps().newSnapshot();
    saved.capture(turret);
    turret.aim.translate(4, 0, 0);
    saved.restore();
    System.out.println(turret.aim.m30());
  }
}
