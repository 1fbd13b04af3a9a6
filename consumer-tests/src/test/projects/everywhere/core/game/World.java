package game;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IntArray;
import dev.midtick.GameRandom;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Shared;
import game.items.Bag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;

/** A game with every kind of name that a file or a checksum can hold. */
@GameState
public final class World {
  public enum Key {
    LEFT,
    FIRE
  }

  /** Something that waits. It returns whether it is over. */
  public interface Job {
    boolean run(World world);
  }

  /** A shared type that is named by a function. */
  @Shared
  public static final class Sound {
    public final String name;

    public Sound(String name) {
      this.name = name;
    }
  }

  private enum Mood {
    CALM,
    ANGRY {
      @Override
      int bite() {
        return 3;
      }
    };

    int bite() {
      return 1;
    }
  }

  /** Only a field of the type Object and a lambda hold it, so the processor may not know it. */
  enum Luck {
    GOOD,
    BAD
  }

  /** It has no fields, and only anonymous subclasses. */
  abstract static class Chore implements Job {}

  private record Cell(int column, int row) {}

  /** It has one subclass, with which a shrinker would like to merge it. */
  abstract static class Foe {
    private int health = 5;

    abstract String text();
  }

  private final class Bat extends Foe {
    @Interpolate private final Vector2 at = new Vector2();
    private Mood mood = Mood.CALM;
    private int id = nextId++;

    @Override
    String text() {
      return "bat" + id + at + mood + super.health + "/" + ticks;
    }
  }

  @GameState private static int nextId;

  @Interpolate private float x;
  private int ticks;
  private long score;
  private final Dot dot = new Dot();
  private final Array<Bat> bats = new Array<>();
  private final Foe[] lastHit = new Foe[2];
  private final IntArray shots = new IntArray();
  private final Random random = new Random(1);
  private final GameRandom exact = new GameRandom(2);
  private final RandomXS128 quick = new RandomXS128(3);
  private final List<Job> jobs = new ArrayList<>();
  private final TreeSet<Cell> cells =
      new TreeSet<>(Comparator.comparingInt(Cell::row).thenComparing(cell -> -cell.column()));
  private final Containers containers = new Containers();
  private final Bag bag = new Bag();
  private Object anything = Luck.GOOD;
  private Class<?> wanted = Foe.class;
  private Interpolation easing = Interpolation.linear;
  private Sound sound = new Sound("step");

  public void add(Job job) {
    jobs.add(job);
  }

  public void earn(int points) {
    score += points;
  }

  public void tick(boolean goesLeft, boolean fires, float dt) {
    ticks++;
    x += (goesLeft ? -10 : 10) * dt;
    dot.step();
    if (fires) {
      fire();
    }
    for (int i = 0; i < bats.size; i++) {
      bats.get(i).at.add(easing.apply(random.nextFloat()), quick.nextInt(3));
    }
    for (Job job : new ArrayList<>(jobs)) {
      if (job.run(this)) {
        jobs.remove(job);
      }
    }
    cells.add(new Cell(exact.nextInt(4), exact.nextInt(4)));
    containers.step(ticks);
    bag.step(ticks);
  }

  private void fire() {
    Bat bat = new Bat();
    bats.add(bat);
    shots.add(ticks);
    lastHit[ticks % 2] = bat;
    wanted = Bat.class;
    easing = ticks % 2 == 0 ? Interpolation.pow2 : Interpolation.smooth;
    sound = new Sound("shot" + ticks);
    Luck luck = random.nextBoolean() ? Luck.GOOD : Luck.BAD;
    anything = luck;
    // Alike enough for a shrinker to merge their classes.
    jobs.add(world -> (((Foe) bat).health -= bat.mood.bite()) < -90);
    jobs.add(world -> (bat.mood = world.ticks % 7 == 0 ? Mood.ANGRY : Mood.CALM) == null);
    jobs.add(world -> (world.score += luck.ordinal()) < 0);
    Chore[] chores = new Chore[1];
    chores[0] =
        new Chore() {
          @Override
          public boolean run(World world) {
            return bat.mood == Mood.ANGRY && chores[0] == this;
          }
        };
    jobs.add(chores[0]);
    jobs.add(
        new Job() {
          private int left = 45;

          @Override
          public boolean run(World world) {
            score += left;
            return --left == 0;
          }
        });
  }

  /** Says all that the state holds, with no help from Midtick. */
  public String text() {
    StringBuilder text = new StringBuilder();
    text.append(x + " " + ticks + " " + score + " " + nextId + " " + dot.text() + " " + shots);
    for (int i = 0; i < bats.size; i++) {
      text.append(' ').append(bats.get(i).text());
    }
    for (Foe foe : lastHit) {
      text.append(' ').append(foe == null ? "none" : foe.text());
    }
    for (Cell cell : cells) {
      text.append(" " + cell.column() + "," + cell.row());
    }
    text.append(" " + jobs.size() + anything + (wanted == Bat.class) + easing.apply(0.3f));
    return text + sound.name + containers.text() + bag.text();
  }
}
