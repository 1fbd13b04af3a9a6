package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IdentityMap;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.Pools;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.ReflectionPool;
import dev.midtick.Loaded;
import dev.midtick.SaveFormat;
import dev.midtick.StateOps;
import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

@SuppressWarnings("deprecation") // Pools and ReflectionPool are, from libGDX 1.14 on.
class GdxSavesTest {
  private static final Texture TEXTURE = new GdxTexture();

  /** Neither is reset, so a run depends on which free one it gets. */
  public static final class Coin {
    int uses;
  }

  public static final class Puff {
    int uses;
  }

  @GameState(include = {Pools.class, MathUtils.class})
  static final class Fair {
    final Group stalls = new Group();
    final Pool<Coin> coinPool = new ReflectionPool<>(Coin.class);
    final Pool<Puff> puffPool = Pools.get(Puff.class);
    final Array<Coin> coins = new Array<>();
    final Array<Puff> puffs = new Array<>();

    static Fair start() {
      MathUtils.random = new RandomXS128(7);
      Pools.get(Puff.class).clear();
      return new Fair();
    }

    void tick(Tick tick) {
      if (tick.number() % 6 == 0) {
        Image image = new Image(new TextureRegion(TEXTURE, 8, 0, MathUtils.random(1, 32), 16));
        image.addAction(
            Actions.sequence(
                Actions.moveBy(MathUtils.random(90f), 5, 0.9f, Interpolation.bounceOut),
                Actions.parallel(
                    Actions.fadeOut(0.7f, Interpolation.linear),
                    Actions.repeat(3, Actions.rotateBy(10, 0.2f, Interpolation.pow2))),
                Actions.removeActor()));
        stalls.addActor(image);
      }
      stalls.act(tick.dt());
      coins.add(coinPool.obtain());
      puffs.add(Pools.obtain(Puff.class));
      coins.random().uses++;
      puffs.random().uses++;
      while (tick.number() % 9 == 8 && coins.size > 2) {
        coinPool.free(coins.removeIndex(0));
        puffPool.free(puffs.removeIndex(0));
      }
    }

    Object describe() {
      StringBuilder text = new StringBuilder();
      for (Actor actor : stalls.getChildren()) {
        Image image = (Image) actor;
        image.validate();
        TextureRegion region = ((TextureRegionDrawable) image.getDrawable()).getRegion();
        assertThat(region.getTexture()).isSameInstanceAs(TEXTURE);
        text.append(Arrays.asList(image.getX(), image.getRotation(), image.getColor().a));
        text.append(Arrays.asList(image.getImageWidth(), image.getPrefWidth(), region.getU2()));
      }
      coins.forEach(coin -> text.append(' ').append(coin.uses));
      puffs.forEach(puff -> text.append(' ').append(puff.uses));
      return text.toString();
    }
  }

  @Test
  void sceneWithActionsAndPoolsNeedsOnlyANameForItsTexture() throws IOException {
    StateOps<Fair> ops = new GdxSavesTest_FairOps();
    SaveFormat<Fair> format = SaveFormat.builder(ops).shared("atlas", TEXTURE).build();

    Checks.goesOnAfterALoad(ops, format, Fair::start, Fair::tick, Fair::describe);
  }

  @Test
  void imageWhoseTextureHasNoNameIsRefused() {
    Fair fair = Fair.start();
    fair.tick(Tick.of(0, 0.1f));

    assertThat(refusal(new GdxSavesTest_FairOps(), fair))
        .containsMatch("drawable.region..texture. to a save file: .*GdxTexture is shared");
  }

  @GameState
  static final class Sign {
    TextureRegion region = new TextureRegion(TEXTURE);
  }

  @Test
  void regionInAFieldOfTheGameNeedsAName() {
    SaveFormat<Sign> format =
        SaveFormat.builder(new GdxSavesTest_SignOps()).shared("atlas", TEXTURE).build();

    assertThat(assertThrows(IllegalStateException.class, () -> Checks.saved(format, new Sign())))
        .hasMessageThat()
        .containsMatch("Sign.region to a save file: .*TextureRegion is shared");
  }

  public static final class Ticket {}

  @GameState(bypassConstructors = true)
  static final class Booth {
    final Array<Pool<Ticket>> pools = new Array<>();
  }

  @Test
  void poolThatNoConstructorMakesStillCreatesItsObjects() throws IOException {
    SaveFormat<Booth> format = SaveFormat.builder(new GdxSavesTest_BoothOps()).build();
    Booth booth = new Booth();
    booth.pools.add(new ReflectionPool<>(Ticket.class));

    Loaded<Booth> loaded = format.read(new ByteArrayInputStream(Checks.saved(format, booth)));

    assertThat(loaded.changes()).isEmpty();
    assertThat(loaded.state().pools.first().obtain()).isInstanceOf(Ticket.class);
  }

  @GameState(include = MathUtils.class)
  static final class Ledger {
    final ObjectMap<String, Integer> byName = new ObjectMap<>(2);
    final ObjectIntMap<String> counts = new ObjectIntMap<>(2);
    final OrderedMap<String, Integer> ordered = new OrderedMap<>(2);
    final ObjectSet<String> names = new ObjectSet<>(2);
    final IntMap<String> byNumber = new IntMap<>(2);
    final Queue<String> recent = new Queue<>(2);

    static Ledger start() {
      MathUtils.random = new RandomXS128(3);
      return new Ledger();
    }

    void tick(Tick tick) {
      int number = MathUtils.random(300);
      // These collide, and so fill a cuckoo table's stash.
      String name = (number % 2 == 0 ? "Aa" : "BB") + (number % 3 == 0 ? "Aa" : "BB") + number / 6;
      byName.put(name, number);
      counts.getAndIncrement(name, 0, 1);
      ordered.put(name, number);
      names.add(name);
      byNumber.put(number, name);
      recent.addLast(name);
      if (tick.number() % 3 == 2) {
        byName.remove(recent.first());
        ordered.remove(recent.first());
        names.remove(recent.removeFirst());
      }
    }

    Object describe() {
      return Arrays.asList(byName, counts, ordered, names, byNumber, recent).toString();
    }
  }

  @Test
  void collectionsKeepTheirOrder() throws IOException {
    StateOps<Ledger> ops = new GdxSavesTest_LedgerOps();

    Checks.goesOnAfterALoad(
        ops, SaveFormat.builder(ops).build(), Ledger::start, Ledger::tick, Ledger::describe);
  }

  static final class Guest {}

  @GameState
  @SuppressWarnings("HashOrder")
  static final class Seats {
    final Array<Guest> guests = new Array<>();
    final ObjectMap<Guest, Integer> seats = new ObjectMap<>(4);
    final IdentityMap<Guest, Integer> tables = new IdentityMap<>(4);
  }

  @Test
  void keysThatHashByIdentityAreFoundAgainUnlessTheTableIsACuckooTable() throws IOException {
    StateOps<Seats> ops = new GdxSavesTest_SeatsOps();
    SaveFormat<Seats> format = SaveFormat.builder(ops).build();
    boolean isCuckoo =
        Arrays.stream(ObjectMap.class.getDeclaredFields())
            .anyMatch(field -> field.getName().equals("pushIterations"));
    Seats seats = new Seats();
    assertThat(Checks.saved(format, seats)).isNotEmpty();
    for (int count = 0; count < 40; count++) {
      seats.guests.add(new Guest());
      seats.seats.put(seats.guests.peek(), count);
      seats.tables.put(seats.guests.peek(), -count);
      if (isCuckoo) {
        assertThat(refusal(ops, seats)).containsMatch("Seats.seats .* by identity.* ArrayMap");
        continue;
      }
      Seats loaded = format.read(new ByteArrayInputStream(Checks.saved(format, seats))).state();
      for (int i = 0; i <= count; i++) {
        assertThat(loaded.seats.get(loaded.guests.get(i))).isEqualTo(i);
        assertThat(loaded.tables.get(loaded.guests.get(i))).isEqualTo(-i);
      }
    }
  }

  private static <T> String refusal(StateOps<T> ops, T state) {
    SaveFormat<T> format = SaveFormat.builder(ops).build();
    return assertThrows(IllegalStateException.class, () -> Checks.saved(format, state))
        .getMessage();
  }
}
