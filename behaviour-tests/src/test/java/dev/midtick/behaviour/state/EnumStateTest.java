package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Doctor;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.behaviour.PlainRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("ImmutableEnumChecker") // Games do keep state in enums.
class EnumStateTest {
  @GameState
  enum Weapon {
    GUN(0.3f),
    BOW(0.75f) {
      @Override
      int damage() {
        return 5;
      }
    };

    final float reload;
    final List<Integer> hits = new ArrayList<>();
    @Interpolate float heat;
    private float cooldown;

    Weapon(float reload) {
      this.reload = reload;
    }

    int damage() {
      return 1;
    }
  }

  @GameState
  static final class Hunter {
    @GameState
    private enum Purse {
      GOLD;

      long coins;
    }

    Weapon weapon = Weapon.GUN;
    Purse purse = Purse.GOLD;
    int shots;

    static Hunter start() {
      Purse.GOLD.coins = 0;
      for (Weapon weapon : Weapon.values()) {
        weapon.hits.clear();
        weapon.heat = 0;
        weapon.cooldown = 0;
      }
      return new Hunter();
    }

    void tick(float dt) {
      weapon.heat += dt;
      weapon.cooldown -= dt;
      if (weapon.cooldown <= 0) {
        weapon.cooldown = weapon.reload;
        weapon.hits.add(shots++);
        purse.coins += weapon.damage();
        weapon = shots % 3 == 0 ? Weapon.BOW : Weapon.GUN;
      }
    }

    Object describe() {
      return List.of(
          shots,
          purse.coins,
          Stream.of(Weapon.values()).map(w -> w.hits + " " + w.heat + " " + w.cooldown).toList());
    }
  }

  private final StateOps<Hunter> ops = new EnumStateTest_HunterOps();
  private final PlainRun<Hunter> game =
      new PlainRun<>(ops, Hunter::start, Hunter::tick, Hunter::describe);

  @Test
  void aCooldownInAConstantEqualsAPlainRun(@TempDir Path directory) throws IOException {
    game.assertEqualAfter(200, directory);
  }

  @Test
  void theChecksumSeesAConstantThatNoFieldHolds() {
    Hunter hunter = Hunter.start();
    long before = ops.checksum(hunter);
    Snapshot<Hunter> saved = ops.newSnapshot();
    saved.capture(hunter);

    Weapon.BOW.hits.add(1);
    assertThat(ops.checksum(hunter)).isNotEqualTo(before);
    saved.restore();
    assertThat(Weapon.BOW.hits).isEmpty();
  }

  @Test
  void aConstantsFieldIsBlended() {
    GameLoop<Hunter> loop = game.loop(Mode.INTERPOLATE).build();
    float[] drawn = new float[1];
    loop.update(0.075);
    loop.render(hunter -> drawn[0] = Weapon.GUN.heat);

    assertThat(drawn[0]).isWithin(1e-6f).of(0.025f);
    assertThat(Weapon.GUN.heat).isEqualTo(0.05f);
  }

  @Test
  void theDoctorFindsNoWriteThatSurvives() {
    assertThat(Doctor.examine(game.loop(Mode.RENDER_TICK).build(), 30).toString())
        .doesNotContainMatch("cooldown|hits|coins");
  }
}
