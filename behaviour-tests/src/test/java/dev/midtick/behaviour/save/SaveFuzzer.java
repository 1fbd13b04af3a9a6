package dev.midtick.behaviour.save;

import dev.midtick.GameLoop;
import dev.midtick.Loaded;
import dev.midtick.SaveFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The target that {@code .ci/fuzz} gives to Jazzer. Any exception but an {@link IOException} of one
 * line is a finding, and so is an item of the wrong type.
 */
public final class SaveFuzzer {
  private static final SaveFormat<Realm> FORMAT = Realm.format();
  private static final GameLoop<Realm> LOOP =
      GameLoop.builder(new RealmOps(), new Realm(), (realm, tick) -> {}).build();

  private SaveFuzzer() {}

  /** Writes the first inputs to a directory. */
  public static void main(String[] arguments) throws IOException {
    byte[] file = Saves.bytes(FORMAT, Realm.settled());
    Files.write(Path.of(arguments[0], "file"), file);
    Files.write(Path.of(arguments[0], "body"), Forge.bodyOf(file));
    Files.write(Path.of(arguments[0], "empty"), Forge.bodyOf(Saves.bytes(FORMAT, new Realm())));
  }

  /** Loads the classes before Jazzer starts to time each input. */
  public static void fuzzerInitialize() throws IOException {
    read(Saves.bytes(FORMAT, Realm.settled()));
  }

  /** Reads the bytes as a file, and behind right checksums as its body. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    read(bytes);
    read(Forge.fileOf(bytes));
  }

  private static void read(byte[] file) {
    try {
      Loaded<Realm> loaded = Saves.read(FORMAT, file);
      loaded.state().touchAll();
      LOOP.load(loaded);
    } catch (IOException | UncheckedIOException e) {
      if (e.getMessage().lines().count() != 1) {
        throw new AssertionError("Expected a one-line cause", e);
      }
    }
  }
}
