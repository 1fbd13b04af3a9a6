package dev.midtick.processor.library;

import static dev.midtick.processor.library.LibraryType.SHARED;

/** The images, fonts and sounds of the JDK and JavaFX, which nearly every entity holds. */
final class MediaTypes {
  private MediaTypes() {}

  static void addTo(Libraries.Rows rows) {
    rows.add(
        "java.awt",
        SHARED,
        "Image Font FontMetrics Graphics BasicStroke GradientPaint MultipleGradientPaint"
            + " TexturePaint Cursor image.BufferStrategy");
    rows.add("javax.swing", SHARED, "ImageIcon");
    rows.add(
        "javax.sound",
        SHARED,
        "sampled.Line sampled.AudioInputStream midi.MidiDevice midi.Sequence");
    rows.add(
        "javafx.scene",
        SHARED,
        "image.Image text.Font paint.Paint canvas.GraphicsContext media.AudioClip media.Media"
            + " media.MediaPlayer");
  }
}
