package dev.midtick.sample.headless;

import dev.midtick.sample.paint.Screen;
import dev.midtick.sample.play.Stage;
import dev.midtick.sample.play.Trace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Films a stage as its script plays. The same stage always gives the same frames. */
public final class Pictures {
  /** The fastest that browsers play a GIF. */
  private static final int FRAME_RATE = 50;

  private static final int FRAMES_PER_LAP = (int) (Trace.SECONDS * FRAME_RATE);
  private static final int GIF_WIDTH = 880;

  /** In a still, the ship is in full flight and the last tick is nearly a tick old. */
  private static final int STILL_FRAME = 49;

  private Pictures() {}

  /** Returns whether the file's name asks for a format that {@link #write} knows. */
  public static boolean canWrite(Path file) {
    return hasExtension(file, ".png") || hasExtension(file, ".gif");
  }

  /** Writes a still to a {@code .png} file or an animation to a {@code .gif}, replacing it. */
  public static void write(Stage stage, Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // One lap of the script fills the plots.
    advance(stage, FRAMES_PER_LAP);
    Files.write(file, hasExtension(file, ".gif") ? animation(stage) : still(stage));
  }

  private static byte[] still(Stage stage) throws IOException {
    advance(stage, STILL_FRAME);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(Screen.photograph(stage, Screen.WIDTH), "png", bytes);
    return bytes.toByteArray();
  }

  private static byte[] animation(Stage stage) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GifWriter gif = new GifWriter(bytes, FRAME_RATE)) {
      for (int i = 0; i < FRAMES_PER_LAP; i++) {
        advance(stage, 1);
        gif.add(Screen.photograph(stage, GIF_WIDTH));
      }
    }
    return bytes.toByteArray();
  }

  private static void advance(Stage stage, int frames) {
    for (int i = 0; i < frames; i++) {
      stage.update(1.0 / FRAME_RATE);
    }
  }

  private static boolean hasExtension(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
