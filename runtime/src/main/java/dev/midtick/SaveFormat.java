package dev.midtick;

import static java.util.Objects.requireNonNull;

import dev.midtick.internal.Schema;
import dev.midtick.internal.codec.PendingSave;
import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.codec.SaveFiles;
import dev.midtick.internal.codec.names.SharedNames;
import dev.midtick.internal.codec.read.Hooks;
import dev.midtick.internal.loop.Checks;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.loop.Internals;
import dev.midtick.internal.snapshot.SavedState;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes a game's state to files, and reads them back even after its classes have changed.
 *
 * <pre>{@code
 * SaveFormat<World> saves = SaveFormat.builder(new WorldOps()).shared("level1", level).build();
 *
 * saves.save(loop, file, "Before the boss");
 * loop.load(saves.read(file));
 * }</pre>
 *
 * <p>A file holds all that a snapshot holds, and equal states give equal bytes. Writing one
 * replaces it atomically. If the state has an object that no file can hold, such as a shared one
 * with no name, writing throws {@link IllegalStateException} with its path and leaves the file as
 * it was.
 *
 * <p>A format belongs to the game's thread, since writing reads the game and reading may run its
 * constructors.
 *
 * @param <T> the root of the state
 */
public final class SaveFormat<T> {
  static {
    Internals.codecs = saves -> ((SaveFormat<?>) saves).codec;
  }

  private final SaveCodec codec;

  private SaveFormat(SaveCodec codec) {
    this.codec = codec;
  }

  /** Starts a format for the state that the generated {@code ops} describe. */
  public static <T> Builder<T> builder(StateOps<T> ops) {
    return new Builder<>(requireNonNull(ops, "ops").schema());
  }

  /** Writes a state and the saved static fields, with no clock. It loads at tick 0. */
  public void write(T state, Path file) throws IOException {
    requireNonNull(file, "file");
    SaveFiles.write(codec.capture(requireNonNull(state, "state")), file);
  }

  /** Writes the same bytes to a stream, which it flushes and leaves open. */
  public void write(T state, OutputStream out) throws IOException {
    requireNonNull(out, "out");
    codec.capture(requireNonNull(state, "state")).writeTo(out);
  }

  /**
   * Writes a loop's state with its clock. Call it between frames, or from {@link
   * Tick#whenConfirmed}.
   *
   * @param label any text of up to 65,535 bytes, which {@link SaveInfo} gives back
   * @throws IllegalStateException if it is called from a tick or from draw code
   */
  public void save(GameLoop<T> loop, Path file, String label) throws IOException {
    requireNonNull(file, "file");
    SaveFiles.write(capture(loop, "save", label), file);
  }

  /** Writes the same bytes to a stream, which it flushes and leaves open. */
  public void save(GameLoop<T> loop, OutputStream out, String label) throws IOException {
    requireNonNull(out, "out");
    capture(loop, "save", label).writeTo(out);
  }

  /**
   * Takes a snapshot now, and writes it on another thread while the game runs on. Later calls that
   * read or write a save file wait for it, and so does the JVM unless {@code System.exit} ends it.
   *
   * @return what completes once the file is in place, or with the exception of {@link #save}
   * @throws IllegalStateException if it is called from a tick or from draw code
   */
  public CompletableFuture<Void> saveAsync(GameLoop<T> loop, Path file, String label) {
    requireNonNull(file, "file");
    return SaveFiles.writeLater(capture(loop, "saveAsync", label), file);
  }

  private PendingSave capture(GameLoop<T> loop, String call, String label) {
    requireNonNull(label, "label");
    Engine<T> engine = requireNonNull(loop, "loop").engine();
    SavedState saved = engine.captureBetweenTicks(call);
    return codec.capture(saved, label, engine.clock().mark());
  }

  /**
   * Reads a file into new objects. It changes nothing else, but may register types with an included
   * library as a first use would. {@link GameLoop#load} takes the result.
   *
   * @throws IOException with the cause and the fix, if the file is damaged, is not of this game, is
   *     past a limit, or has a value that the classes can no longer hold
   */
  public Loaded<T> read(Path file) throws IOException {
    return new Loaded<>(SaveFiles.read(requireNonNull(file, "file"), codec::read));
  }

  /** Does the same for a stream. It reads no byte after the save, and leaves the stream open. */
  public Loaded<T> read(InputStream in) throws IOException {
    return new Loaded<>(SaveFiles.read("the save", requireNonNull(in, "in"), codec::read));
  }

  /**
   * Returns the version, and a line for each class, field and enum constant that files can hold.
   * Commit it, and compare it in a test: a change then shows before players meet it.
   */
  public String schema() {
    return codec.schemaText();
  }

  SaveCodec codec() {
    return codec;
  }

  /**
   * The settings of a format. A method given a value that cannot work throws {@link
   * IllegalArgumentException}.
   *
   * @param <T> the root of the state
   */
  public static final class Builder<T> {
    private final Schema schema;
    private final SharedNames shared = new SharedNames();
    private final List<Hooks.Migration> migrations = new ArrayList<>();
    private final List<Hooks.AfterLoad> afterLoads = new ArrayList<>();
    private int version = 1;

    private Builder(Schema schema) {
      this.schema = schema;
    }

    /**
     * Sets the version that files get, from 1 on. Raise it when you add a migration, or when older
     * games must refuse the new files. The default is 1.
     */
    public Builder<T> version(int version) {
      this.version = (int) Checks.atLeast(1, "version", version);
      return this;
    }

    /** Names a shared object. A file holds only the name, and loads with the object that has it. */
    public Builder<T> shared(String name, Object object) {
      shared.add(requireNonNull(name, "name"), requireNonNull(object, "object"));
      return this;
    }

    /**
     * Names all shared objects of a type.
     *
     * @param nameOf returns an object's name, or null if it has none
     * @param find returns the object with a name, or null. The name comes from the file, and so
     *     perhaps from a stranger.
     */
    public <S> Builder<T> sharedBy(
        Class<S> type,
        Function<? super S, @Nullable String> nameOf,
        Function<String, ? extends @Nullable S> find) {
      shared.add(
          requireNonNull(type, "type"),
          requireNonNull(nameOf, "nameOf"),
          requireNonNull(find, "find"));
      return this;
    }

    /**
     * Runs {@code migration} on each loaded object of a type, if the file has {@code version} or a
     * lower one. It gets the fields as the file has them. Those for lower versions run first.
     */
    public <S> Builder<T> migrate(
        int version, Class<S> type, BiConsumer<OldFields, ? super S> migration) {
      requireNonNull(migration, "migration");
      migrations.add(
          new Hooks.Migration(
              (int) Checks.atLeast(1, "version", version),
              requireNonNull(type, "type"),
              (row, object) -> migration.accept(new OldFields(row), type.cast(object))));
      return this;
    }

    /**
     * Runs {@code action} on each loaded object of a type, after all migrations. Like them, it runs
     * as the file is read. The saved static fields have the file's values meanwhile.
     */
    public <S> Builder<T> afterLoad(Class<S> type, Consumer<? super S> action) {
      requireNonNull(action, "action");
      afterLoads.add(
          new Hooks.AfterLoad(
              requireNonNull(type, "type"), object -> action.accept(type.cast(object))));
      return this;
    }

    /**
     * Returns the format.
     *
     * @throws IllegalStateException if the state has a native physics world, which cannot be saved
     */
    public SaveFormat<T> build() {
      if (schema.unpredictable() != null) {
        throw new IllegalStateException(
            "A save file has to hold all of the state. " + schema.unpredictable());
      }
      Hooks hooks = new Hooks(List.copyOf(migrations), List.copyOf(afterLoads));
      SaveCodec codec = new SaveCodec(schema, version, new SharedNames(shared), hooks);
      for (Hooks.Migration migration : migrations) {
        requireInState(codec, "migrate", migration.type());
        if (migration.version() >= version) {
          throw new IllegalArgumentException(
              "migrate("
                  + migration.version()
                  + ", ...) would run on the files that this format writes,"
                  + " which have version "
                  + version
                  + ". Set version("
                  + (migration.version() + 1L)
                  + ").");
        }
      }
      afterLoads.forEach(hook -> requireInState(codec, "afterLoad", hook.type()));
      return new SaveFormat<>(codec);
    }

    private void requireInState(SaveCodec codec, String call, Class<?> type) {
      if (!codec.mayHold(type)) {
        throw new IllegalArgumentException(
            call
                + "(...) names "
                + type.getName()
                + ", which is no class of "
                + schema.rootName()
                + "'s state, so it would never run.");
      }
    }
  }
}
