package dev.midtick.processor.warnings;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaticWarningsTest {
  @TempDir Path folder;

  @Test
  void warnsOfEachWayToChangeAStatic() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          static int nextId, level;
          static float temp;
          static boolean over;
          static final List<Integer> LOG = new ArrayList<>(), DECK = new ArrayList<>();
          static final List<Integer> SELDOM_CLEARED = new ArrayList<>();
          static final Map<String, List<Integer>> GROUPS = new TreeMap<>();
          static final Random DICE = new Random(1);
          static final int[] KILLS = new int[4];
          static final boolean[] SEEN = new boolean[4];
          static final Vector2 WIND = new Vector2();
          static final Own DRIFT = new Own(), PUSHED = new Own();
          static Own target;
          final Own own = new Own();
          final Vector2 pos = new Vector2();
          final List<Shot> shots = new ArrayList<>();
          int n;

          void tick() {
            shots.add(new Shot());
            temp += 1; // UnsavedStatic
            if (n > 9) over = true; // UnsavedStatic
            LOG.add(n); // UnsavedStatic
            Collections.reverse(DECK); // UnsavedStatic
            if (n == 5) SELDOM_CLEARED.clear(); // UnsavedStatic
            SELDOM_CLEARED.add(n);
            GROUPS.get("a").add(n); // UnsavedStatic
            n += DICE.nextInt(3); // UnsavedStatic
            KILLS[n & 3]++; // UnsavedStatic
            for (int i = 0; i < 4; i++) if (i == n) SEEN[i] = true; // UnsavedStatic
            if (SEEN[1]) n++;
            pos.add(WIND);
            WIND.scl(0.9f); // UnsavedStatic
            DRIFT.add(own); // UnsavedStatic
            push(PUSHED); // UnsavedStatic
            if (target == null) target = own; // UnsavedStatic
            Score.get().last = n;
            n += Score.get().last;
            Score.get().points++; // UnsavedStatic
            Vector2.Zero.add(pos); // UnsavedStatic
            shots.forEach(shot -> level += shot.id); // UnsavedStatic
          }

          private void push(Own what) { what.add(own); }
          void dice() { n += MathUtils.random(3); } // UnsavedStatic
          void chance() { n += Math.random() < 0.5 ? 1 : 0; } // UnsavedStatic
          void unseeded() { n += new Random().nextInt(3); } // UnsavedStatic
          void seeded() { n += new Random(n).nextInt(3); }
          void pool() { com.badlogic.gdx.utils.Pools.free(pos); } // UnsavedPools
        }
        class Shot { int id = World.nextId++; } // UnsavedStatic
        class Own { float x; void add(Own other) { x += other.x; } }
        class Score {
          private static Score only;
          int last, points;
          static Score get() { if (only == null) only = new Score(); return only; }
        }
        """);
  }

  @Test
  void passesOverScratchSpaceConstantsAssetsAndGuardedEffects() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          static final Vector2 GRAVITY = new Vector2(0, -9), step = new Vector2(), mid = new Vector2();
          static final Vector2 byParts = new Vector2(), handedOut = new Vector2();
          static final Own own = new Own(), result = new Own();
          static final List<Own> near = new ArrayList<>();
          static final float[] sums = new float[4], zeroed = new float[4];
          static final StringBuilder text = new StringBuilder();
          static final java.util.logging.Logger LOG = java.util.logging.Logger.getGlobal();
          static final Map<String, int[]> SHEETS = new TreeMap<>(), MAPS = new TreeMap<>();
          static com.badlogic.gdx.audio.Sound sound, playing;
          static int[] table, other;
          static boolean loaded;
          static int found, played, frames, worlds, loads;
          static World current;
          static Own hero;
          static transient int mine;
          @GameState static int saved;
          final Vector2 pos = new Vector2();
          final Rectangle box = new Rectangle();
          final List<Own> all = new ArrayList<>();
          final Own player = new Own();
          int n;

          World() { worlds++; current = this; hero = player; }

          void tick(Tick tick) {
            pos.add(step.set(GRAVITY).scl(tick.dt())).add(GRAVITY.cpy().scl(2));
            pos.add(box.getCenter(mid).scl(2));
            byParts.x = n;
            byParts.y = 2;
            pos.add(byParts);
            pos.add(direction().nor());
            player.add(own.set(n).add(player));
            measure(result);
            near.clear();
            collect();
            for (Own each : near) each.x++;
            for (int i = 0; i < 4; i++) sums[i] = i * n;
            Arrays.fill(zeroed, 0);
            zeroed[n & 3] += sums[n & 3];
            text.setLength(0);
            n += text.append(n).length();
            found = 0;
            count();
            n += found + saved++ + mine++;
            LOG.info("tick");
            System.out.println(n);
            sound.play();
            playing = sound;
            if (table == null) {
              table = new int[9];
              for (int i = 0; i < 9; i++) table[i] = i;
            }
            ensure();
            if (!SHEETS.containsKey("a")) SHEETS.put("a", new int[1]);
            n += table[1] + other[0] + MAPS.computeIfAbsent("a", key -> new int[1])[0];
            if (Tick.effectsAllowed()) play();
            if (n > 2 && !tick.isPredicted()) played++;
            boolean isReal = isAudible();
            if (isReal) played += MathUtils.random(2);
            boolean isLoud = n > 1 && !tick.isPredicted();
            if (isLoud) played++;
            current.n++;
            hero.x++;
            if (tick.isPredicted()) return;
            played++;
          }

          Vector2 direction() { return handedOut.set(pos); }
          void measure(Own into) { into.x = n; n += (int) into.x; }
          void collect() { for (Own each : all) if (each.x > 0) near.add(each); }
          void count() { found++; }
          void play() { played++; }
          boolean isAudible() { return Tick.effectsAllowed(); }
          static void ensure() { if (loaded) return; loaded = true; loads++; other = new int[1]; }
          static void reset() { worlds = 0; }
          void draw() { frames++; }
        }
        class Own {
          float x;
          Own set(float to) { x = to; return this; }
          Own add(Own other) { x += other.x; return this; }
        }
        """);
  }

  @Test
  void followsTheItemsOfAStaticIntoTheFunctionsThatGetThem() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          static final List<Star> A = List.of(), B = List.of(), C = List.of(), READ = List.of();
          static final List<Star> near = new ArrayList<>(), LOG = new ArrayList<>();
          static final Star[] ARRAY = {};
          static final Map<String, Star> NAMED = new TreeMap<>();
          static final List<Vector2> POINTS = List.of();
          final List<Star> own = new ArrayList<>();
          final Set<Integer> seen = new HashSet<>(); // HashOrder
          int n;
          void tick() {
            A.forEach(Star::move); // UnsavedStatic
            B.stream().filter(star -> star.x > n).findFirst().ifPresent(Star::move); // UnsavedStatic
            C.removeIf(star -> star.x++ > n); // UnsavedStatic
            Arrays.stream(ARRAY).forEach(star -> star.x += n); // UnsavedStatic
            NAMED.forEach((name, star) -> star.move()); // UnsavedStatic
            POINTS.forEach(Vector2::nor); // UnsavedStatic
            own.forEach(LOG::add); // UnsavedStatic
            List.of(n).forEach(seen::add);
            READ.forEach(star -> n += star.x);
            READ.forEach(own::add);
            READ.stream().map(Star::twin).forEach(Star::move);
            READ.stream().collect(java.util.stream.Collectors.toList()).add(new Star());
            own.removeIf(READ::contains);
            near.clear();
            own.forEach(near::add);
            near.forEach(Star::move);
          }
        }
        class Star { int x; void move() { x++; } Star twin() { return new Star(); } }
        """);
  }

  @Test
  void followsACallIntoAClosureThatAStaticOrAnEnumHolds() throws Exception {
    Marked.check(
        folder,
        """
        import java.util.concurrent.atomic.*; @GameState class World {
          static int bumps, heard, bombs, played, clicks;
          static final IntSupplier ANONYMOUS = new IntSupplier() { int n; public int getAsInt() { return n++; } };
          static final IntSupplier BOUND = new AtomicInteger()::incrementAndGet;
          static final IntSupplier NAMED = new Counter(), CAPTURING = counter();
          static final Runnable BUMP = () -> bumps++; // UnsavedStatic
          static final Runnable ON_CLICK = () -> clicks++;
          static final Consumer<String> PLAY = key -> played++;
          static final IntUnaryOperator TWICE = i -> i * 2;
          static final List<IntConsumer> LISTENERS = new ArrayList<>();
          static final Iterator<Integer> WAVES = List.of(1).iterator();
          static Runnable onHit;
          final Hero hero = new Hero();
          int n;
          static IntSupplier counter() { int[] next = {0}; return () -> next[0]++; }
          static void listen(IntConsumer listener) { LISTENERS.add(listener); }
          World() { listen(event -> heard += event); } // UnsavedStatic
          void tick(Tick tick) {
            n += ANONYMOUS.getAsInt(); // UnsavedStatic
            n += BOUND.getAsInt(); // UnsavedStatic
            n += NAMED.getAsInt(); // UnsavedStatic
            n += CAPTURING.getAsInt(); // UnsavedStatic
            n += WAVES.next(); // UnsavedStatic
            BUMP.run();
            for (IntConsumer listener : LISTENERS) listener.accept(n);
            Pickup.BOMB.apply.accept(this);
            n = TWICE.applyAsInt(n);
            onHit.run();
            tick.effect("boom", PLAY);
            if (Tick.effectsAllowed()) ON_CLICK.run();
          }
        }
        class Counter implements IntSupplier { int n; public int getAsInt() { return n++; } }
        class Hero { int hits; Hero() { World.onHit = () -> hits++; } }
        enum Pickup {
          BOMB(world -> World.bombs++), // UnsavedStatic
          COIN(world -> world.n++);
          final Consumer<World> apply;
          Pickup(Consumer<World> apply) { this.apply = apply; }
        }
        """);
  }

  @Test
  void aSimulationSaysWhichCodeIsInTicks() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          static int a, b, c, d, e, f, g;
          final List<Thing> things = new ArrayList<>();
          final com.badlogic.gdx.scenes.scene2d.Actor actor = new Blinker();
          Runnable later = () -> f++; // UnsavedStatic
          void step(Tick tick) { for (Thing thing : things) thing.act(); }
          void onMenuClick() { a++; }
          @GameState(interpolateOnly = true)
          static class Menu { @Interpolate float x; void move() { e++; } }
        }
        abstract class Thing { abstract void act(); }
        class Bat extends Thing { void act() { Rules.score(); } }
        class Blinker extends com.badlogic.gdx.scenes.scene2d.Actor {
          @Override public void act(float dt) { World.g++; } // UnsavedStatic
        }
        class Rules implements Simulation<World> {
          static void score() { World.b++; } // UnsavedStatic
          public void tick(World world, Tick tick) { World.c++; } // UnsavedStatic
        }
        class Main {
          Simulation<World> reference = World::step;
          Simulation<World> lambda = (world, tick) -> World.d++; // UnsavedStatic
          Simulation<World.Menu> menu = (state, tick) -> state.move();
          Runnable button = () -> World.e++;
        }
        """);
  }

  @Test
  void inputHandlersAndSettingUpAreNotTakenForTicksUnlessOneCallsThem() throws Exception {
    Marked.check(
        folder,
        """
        import java.awt.event.*; @GameState class World {
          static int keys, clicks, touches, steps, queued, hits, levels, shots;
          transient KeyEvent pending;
          public void keyPressed(KeyEvent event) { keys++; }
          public void mousePressed(MouseEvent event) { click(); }
          public boolean touchDown(int x, int y, int pointer, int button) { return touches++ > 0; }
          public void actionPerformed(ActionEvent event) { steps++; apply(pending); } // UnsavedStatic
          void apply(KeyEvent event) { queued++; } // UnsavedStatic
          void touchDown() { hits++; } // UnsavedStatic
          void click() { clicks++; }
          void create() { levels += MathUtils.random(3); }
          void createShot() { shots++; } // UnsavedStatic
        }
        """);
  }

  @Test
  void followsAnObjectThroughRecursionAndOverrides() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          static final Tally BY_RECURSION = new Tally(), BY_OVERRIDE = new Tally();
          Node tree = new Branch();
          void tick() {
            BY_RECURSION.addAll(new Tally()); // UnsavedStatic
            tree.count(BY_OVERRIDE); // UnsavedStatic
          }
        }
        class Tally {
          int sum;
          Tally next;
          void addAll(Tally other) { sum += other.sum; if (next != null) next.addAll(other.next); }
        }
        abstract class Node { abstract void count(Tally into); }
        class Branch extends Node { Node child; void count(Tally into) { into.sum++; child.count(into); } }
        class Leaf extends Node { void count(Tally into) {} }
        """);
  }

  @Test
  void warnsOfAnEnumsFieldsUnlessTheyAreSaved() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          Weapon held = Weapon.GUN;
          int n;
          void tick() {
            held.cooldown -= held.delay; // UnsavedEnum
            Weapon.GUN.shots[0]++; // UnsavedEnum
            Spell.FIRE.cast();
            switch (held) { case GUN -> n += Weapon.values().length; }
          }
        }
        enum Weapon { GUN; final float delay = 1; float cooldown; final int[] shots = {0}; }
        @GameState enum Spell {
          FIRE { int heat; @Override void cast() { heat++; } }, // UnsavedEnum
          ICE;
          int casts;
          void cast() { casts++; }
        }
        """);
  }
}
