package dev.midtick.internal.codec;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.codec.file.AtomicFile;
import dev.midtick.internal.codec.file.Envelope;
import dev.midtick.internal.codec.file.SaveHeader;
import dev.midtick.internal.codec.write.CapturedState;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** A state that has been taken from the game. Any thread may write it, once. */
public record PendingSave(SaveHeader header, CapturedState state) {
  /** Writes the whole file to a stream. Nothing is written if the state cannot be saved. */
  public void writeTo(OutputStream out) throws IOException {
    Envelope.write(header, state.encode(), out);
  }

  /** Replaces a file atomically. */
  public void writeTo(Path file) throws IOException {
    try {
      Sink body = state.encode();
      AtomicFile.replace(file, out -> Envelope.write(header, body, out));
    } catch (IOException e) {
      String cause =
          e instanceof java.nio.file.FileSystemException || e.getMessage() == null
              ? e.toString()
              : e.getMessage();
      throw new IOException("Midtick cannot save to " + file + ", which is as it was: " + cause, e);
    }
  }
}
