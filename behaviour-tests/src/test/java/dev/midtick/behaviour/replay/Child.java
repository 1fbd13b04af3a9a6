package dev.midtick.behaviour.replay;

import dev.midtick.Recording;
import dev.midtick.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;

/** The other process in {@link OtherProcessTest}. Its first argument says what to do. */
final class Child {
  private Child() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[1]);
    switch (args[0]) {
      case "verify" -> System.out.println(new Sample().verify(Replay.read(file)));
      case "record" -> new Sample().record(Sample.WITH_START_STATE, file);
      case "hang" -> hangInTick100(file);
      case "fill" -> playOnAFullDisk(file);
      default -> throw new IllegalArgumentException(args[0]);
    }
  }

  private static void hangInTick100(Path file) {
    Session game = new Session();
    game.loop.record(file, "");
    game.mash(1, 100);
    game.one.press(Move.FIRE);
    game.extra =
        (state, tick) -> {
          System.out.println("stuck");
          new Semaphore(0).acquireUninterruptibly();
        };
    game.loop.step();
  }

  private static void playOnAFullDisk(Path file) {
    Session game = new Session();
    Recording recording = game.loop.record(file, "");
    game.mash(1, 2000);
    System.out.println("state " + game.checksum());
    System.out.println("failed " + recording.failure().isPresent());
    try {
      recording.close();
    } catch (UncheckedIOException e) {
      System.out.println("close: " + e.getMessage());
    }
  }
}
