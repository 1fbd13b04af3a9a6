package game;

import dev.midtick.Difference;
import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.Simulation;
import dev.midtick.SnapshotBuffer;
import dev.midtick.StateOps;
import dev.midtick.Tick;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;

/** Holds each feature against {@link World#after}, which runs the game without Midtick. */
public final class Checks {
  private final StateOps<World> ops = new WorldOps();

  public Checks() {}

  public static void main(String[] args) throws IOException {
    Checks checks = new Checks();
    checks.modesAndRewind();
    checks.blending();
    checks.copies();
    checks.lerp();
    checks.checksumsAndDiffs();
    checks.doctor();
    checks.replay();
    checks.saves();
    System.out.println("checked");
  }

  private static void expect(Object actual, Object expected) {
    if (!actual.toString().equals(expected.toString())) {
      throw new AssertionError("expected " + expected + ", but was " + actual);
    }
  }

  private GameLoop<World> loop(Mode mode, Simulation<World> simulation) {
    return GameLoop.builder(ops, new World(), simulation)
        .tickRate(10)
        .mode(mode)
        .history(30)
        .build();
  }

  private static void run(GameLoop<World> loop, int ticks) {
    while (loop.tickCount() < ticks) {
      loop.update(1.0 / 144);
      loop.render(world -> {});
    }
  }

  public void modesAndRewind() {
    // The other modes change the length of ticks, which this game's dice would notice.
    for (Mode mode : EnumSet.of(Mode.FIXED, Mode.INTERPOLATE, Mode.RENDER_TICK, Mode.LOOK_AHEAD)) {
      GameLoop<World> loop = loop(mode, World::tick);
      run(loop, 100);
      expect(loop.state(), World.after(100));
      loop.rewind(25);
      expect(loop.state(), World.after(75));
      run(loop, 120);
      expect(loop.state(), World.after(120));
    }
  }

  public void blending() {
    GameLoop<World> loop = loop(Mode.INTERPOLATE, World::tick);
    loop.update(0.1);
    World.Mote mote = loop.state().motes.get(0);
    loop.state().newest = null;
    loop.update(0.1);
    loop.update(0.025);
    float[] drawn = new float[1];
    loop.render(world -> drawn[0] = mote.x);
    expect(Math.round(10 * drawn[0]), 25);
    expect(mote.x, 10f);
  }

  public void copies() {
    World target = new World();
    for (int ticks = 40; ticks > 0; ticks--) {
      World source = World.after(ticks);
      World copy = ops.copy(source);
      ops.copyInto(source, target);
      for (World each : List.of(copy, target)) {
        expect(each, World.after(ticks));
        each.tick(Tick.of(ticks, 0.1f));
        expect(each, World.after(ticks + 1));
      }
      expect(source, World.after(ticks));
    }
  }

  public void lerp() {
    World to = World.after(20);
    World expected = World.after(20);
    for (int i = 0; i < to.motes.size(); i++) {
      to.motes.get(i).x += 8;
      expected.motes.get(i).x += 2;
    }
    World out = new World();
    ops.lerp(World.after(20), to, 0.25f, out);
    expect(out, expected);
  }

  public void checksumsAndDiffs() {
    World moved = World.after(20);
    moved.motes.get(1).x++;
    World drawnFrom = World.after(20);
    drawnFrom.noise.next(2);
    SnapshotBuffer<World> buffer = ops.newSnapshotBuffer(2);
    World base = World.after(20);
    buffer.capture(0, base);
    for (World other : List.of(World.after(20), moved, drawnFrom)) {
      boolean equal = other.toString().equals(base.toString());
      buffer.capture(1, other);
      expect(ops.checksum(other) == ops.checksum(base), equal);
      expect(buffer.checksum(1) == buffer.checksum(0), equal);
    }
    expect(ops.diff(base, moved).stream().map(Difference::path).toList(), "[motes[1].x]");
    expect(ops.diff(base, drawnFrom).stream().map(Difference::path).toList(), "[noise]");
  }

  public void doctor() {
    GameLoop<World> loop = loop(Mode.INTERPOLATE, World::tick);
    run(loop, 5);
    List<Finding> findings = Doctor.examine(loop, 30, world -> world.noise.next(2));
    expect(findings.stream().map(Finding::path).anyMatch("noise"::equals), true);
    expect(loop.state(), World.after(5));
  }

  public void saves() throws IOException {
    Path file = Files.createTempDirectory("adapters").resolve("game.save");
    SaveFormat<World> saves = SaveFormat.builder(ops).build();
    GameLoop<World> loop = loop(Mode.RENDER_TICK, World::tick);
    run(loop, 70);
    saves.save(loop, file, "");
    GameLoop<World> other = loop(Mode.LOOK_AHEAD, World::tick);
    other.load(saves.read(file));
    run(other, 200);
    expect(other.state(), World.after(200));
  }

  public void replay() throws IOException {
    Path file = Files.createTempDirectory("adapters").resolve("run.replay");
    GameLoop<World> recorded = loop(Mode.RENDER_TICK, World::tick);
    Recording recording = recorded.record(file, "");
    run(recorded, 200);
    recording.close();
    Replay replay = Replay.read(file);
    Files.delete(file);
    Files.delete(file.getParent());

    expect(loop(Mode.FIXED, World::tick).verify(replay).isPresent(), false);
    Simulation<World> cheating =
        (world, tick) -> {
          world.tick(tick);
          if (tick.number() == 199) {
            world.noise.next(2);
          }
        };
    expect(loop(Mode.FIXED, cheating).verify(replay).isPresent(), true);
    GameLoop<World> played = loop(Mode.FIXED, World::tick);
    Playback playback = played.play(replay);
    playback.seek(180);
    playback.seek(70);
    expect(played.state(), World.after(70));
  }
}
