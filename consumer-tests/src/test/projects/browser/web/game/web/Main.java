package game.web;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.TickInput;
import game.Arithmetic;
import game.Farm;
import game.FarmOps;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;

/**
 * Runs on the JVM and in a browser. With no arguments it plays, and prints its files after "file ".
 * Given those files, it prints what they lead to. Given "frames", it runs on the browser's clock.
 */
public final class Main {
  private static final double FRAME = 1 / 64.0;
  private static final int SAVES = 14;

  private enum Action {
    FEED
  }

  private final TickInput<Action> input = TickInput.of(Action.class);
  private final SaveFormat<Farm> saves = SaveFormat.builder(new FarmOps()).build();
  private final GameLoop<Farm> loop =
      GameLoop.builder(
              new FarmOps(),
              new Farm(),
              (farm, tick) -> farm.tick(input.isDown(Action.FEED), tick.dt()))
          .input(input)
          .tickRate(16)
          .history(40)
          .build();

  private Main() {
    // A closure of this module, which the code generated for Farm cannot name.
    int[] laid = {0};
    loop.state().hire(() -> laid[0]++);
  }

  public static void main(String[] files) throws IOException {
    if (files.length == 0) {
      Arithmetic.print();
      for (Mode mode : Mode.values()) {
        new Main().playAndRewind(mode);
      }
      new Main().writeFiles();
    } else if (files[0].equals("frames")) {
      new Main().runFrames();
    } else {
      new Main().verify(files[0]);
      for (int i = 1; i <= SAVES; i++) {
        new Main().load(files[i]);
      }
      new Main().verify(files[SAVES + 1]);
      new Main().loadDamaged(files[1]);
    }
    System.out.println("done");
  }

  private void runFrames() {
    Frames.run(loop, input, farm -> System.out.println("drawn at tick " + loop.tickCount()));
  }

  private int play(int frames) {
    float[] drawn = new float[1];
    for (int frame = 0; frame < frames; frame++) {
      input.set(Action.FEED, frame % 23 < 9);
      loop.update(FRAME);
      loop.render(farm -> drawn[0] = farm.x());
    }
    return Math.round(drawn[0] * 16);
  }

  private void playAndRewind(Mode mode) {
    loop.setMode(mode);
    System.out.println(mode + " draws " + play(201) + " of " + loop.state());
    String before = loop.state().toString();
    long tick = loop.tickCount();
    play(32);
    loop.rewind((int) (loop.tickCount() - tick));
    System.out.println(mode + " rewinds " + loop.state().toString().equals(before));
    Farm copy = new FarmOps().copy(loop.state());
    System.out.println(mode + " copies " + copy.toString().equals(before));
  }

  private void writeFiles() throws IOException {
    loop.setMode(Mode.RENDER_TICK);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Recording recording = loop.record(out, "farm");
    play(400);
    recording.close();
    print(out);
    for (int i = 0; i < SAVES; i++) {
      play(4);
      saves.save(loop, out, "day " + i);
      print(out);
      System.out.println("saved " + loop.state());
    }
    loop.clip(30, out, saves);
    print(out);
  }

  private static void print(ByteArrayOutputStream file) {
    System.out.println("file " + Base64.getEncoder().encodeToString(file.toByteArray()));
    file.reset();
  }

  private static InputStream open(String file) {
    return new ByteArrayInputStream(Base64.getDecoder().decode(file));
  }

  private void verify(String file) throws IOException {
    Replay replay = Replay.read(open(file));
    long differs = loop.verify(replay, saves).orElse(-1);
    System.out.println(replay + (differs < 0 ? " verifies " : " differs ") + loop.state());
  }

  private void load(String file) throws IOException {
    loop.load(saves.read(open(file)));
    System.out.println("loaded " + loop.state());
    play(40);
    System.out.println("then " + loop.state());
  }

  private void loadDamaged(String file) {
    try {
      saves.read(open(file.substring(0, 200)));
    } catch (IOException e) {
      System.out.println("refused " + e.getMessage());
    }
  }
}
