package dev.midtick.internal.codec;

import dev.midtick.internal.Schema;
import dev.midtick.internal.codec.file.BodyReader;
import dev.midtick.internal.codec.file.Envelope;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.SaveHeader;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.names.SchemaText;
import dev.midtick.internal.codec.names.SharedNames;
import dev.midtick.internal.codec.names.Vocabulary;
import dev.midtick.internal.codec.read.Hooks;
import dev.midtick.internal.codec.read.Loader;
import dev.midtick.internal.codec.write.CapturedState;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.time.Clock;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Writes and reads the states of one root, at one version of the game. */
public final class SaveCodec {
  private final Schema schema;
  private final int version;
  private final Vocabulary names;
  private final Hooks hooks;

  /** Each match asks for it, and making it looks for the closures of every class. */
  private @Nullable String schemaText;

  // It makes saving one state again cheap. It is held weakly so that it keeps no state alive.
  private @Nullable WeakReference<LastWrite> lastWrite;

  private record LastWrite(SnapshotTaker taker, SavedState saved) {}

  /** Takes the settings of a save format. */
  public SaveCodec(Schema schema, int version, SharedNames shared, Hooks hooks) {
    this.schema = schema;
    this.version = version;
    this.hooks = hooks;
    names = Vocabulary.of(schema, shared);
  }

  /** Returns the version of the game. */
  public int version() {
    return version;
  }

  /** Returns whether objects of a type can be in this state. */
  public boolean mayHold(Class<?> type) {
    return names.classes().knows(type);
  }

  /** Returns the text that lists the classes and their fields. */
  public String schemaText() {
    String text = schemaText;
    if (text == null) {
      text = SchemaText.of(schema, names.classes(), version);
      schemaText = text;
    }
    return text;
  }

  /** Takes a state as it is now, with no clock. Write the result before the next call. */
  public PendingSave capture(Object root) {
    LastWrite last = lastWrite == null ? null : lastWrite.get();
    if (last == null) {
      last = new LastWrite(new SnapshotTaker(names.types()), new SavedState());
      lastWrite = new WeakReference<>(last);
    }
    last.taker.capture(root, last.saved);
    return capture(last.saved, "", null);
  }

  /** Takes a snapshot, which must stay as it is until the result has been written. */
  public PendingSave capture(SavedState saved, String label, Clock.@Nullable Mark clock) {
    return new PendingSave(new SaveHeader(version, label, clock), new CapturedState(saved, names));
  }

  /**
   * Reads one save from a stream, and no byte after it.
   *
   * @throws IOException whose message is the rest of a sentence that starts with the file's name
   */
  public LoadedSave read(InputStream in) throws IOException {
    Envelope envelope = Envelope.read(in);
    try {
      return read(envelope, in);
    } catch (OutOfMemoryError e) {
      throw Envelope.tooLarge(e);
    } catch (StackOverflowError e) {
      throw new IOException(
          "a key in it holds itself, or nests so deeply that hashing or comparing it overflows the stack",
          e);
    } catch (RuntimeException e) {
      throw new IOException("the game's code threw " + e + " on its values", e);
    }
  }

  /** A method of its own, so that nothing holds the objects once memory has run out. */
  private LoadedSave read(Envelope envelope, InputStream in) throws IOException {
    StoredState state = BodyReader.read(envelope.readBody(in));
    if (envelope.header().version() > version) {
      throw newer(state, envelope.header().version());
    }
    Loader loader =
        new Loader(state, envelope.bodyBytes(), envelope.header().version(), names, hooks);
    return new LoadedSave(envelope.header(), loader.read(), loader);
  }

  /** Another game's versions say nothing about this one's, but a newer one may rename its root. */
  private IOException newer(StoredState state, int fileVersion) {
    String versions = "it has version " + fileVersion + ", and this game reads up to " + version;
    String root =
        state.is(state.root(), Form.FIELDS) ? state.table(state.root()).name() : "nothing";
    return new IOException(
        root.equals(BinaryNames.of(names.classes().root()))
            ? "it was saved by a newer version of the game: " + versions + ". Update the game."
            : "it is a save of "
                + root
                + ", so it comes from another game or from a newer version of this one: "
                + versions
                + ".");
  }
}
