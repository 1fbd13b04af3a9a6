package dev.midtick.behaviour.save;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Loaded;
import dev.midtick.SaveFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Saves in memory. */
public final class Saves {
  private Saves() {}

  /** Returns the file for a state. */
  public static <T> byte[] bytes(SaveFormat<T> format, T state) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.write(state, out);
    return out.toByteArray();
  }

  /** Reads a file. */
  public static <T> Loaded<T> read(SaveFormat<T> format, byte[] file) throws IOException {
    return format.read(new ByteArrayInputStream(file));
  }

  /** Returns a state after it has been written and read. */
  public static <T> T reloaded(SaveFormat<T> format, T state) throws IOException {
    return read(format, bytes(format, state)).state();
  }

  /** Returns the message with which writing a state is refused. */
  public static <T> String refusal(SaveFormat<T> format, T state) {
    return assertThrows(IllegalStateException.class, () -> bytes(format, state)).getMessage();
  }
}
