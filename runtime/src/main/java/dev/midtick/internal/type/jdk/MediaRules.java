package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;

/** The images, fonts and sounds of the JDK and JavaFX, which nearly every entity holds. */
@LibraryRules(
    type = {
      "java.awt.Image",
      "java.awt.Font",
      "java.awt.FontMetrics",
      "java.awt.Graphics",
      "java.awt.BasicStroke",
      "java.awt.GradientPaint",
      "java.awt.MultipleGradientPaint",
      "java.awt.TexturePaint",
      "java.awt.Cursor",
      "java.awt.image.BufferStrategy",
      "javax.swing.ImageIcon",
      "javax.sound.sampled.Line",
      "javax.sound.sampled.AudioInputStream",
      "javax.sound.midi.MidiDevice",
      "javax.sound.midi.Sequence",
      "javafx.scene.image.Image",
      "javafx.scene.text.Font",
      "javafx.scene.paint.Paint",
      "javafx.scene.canvas.GraphicsContext",
      "javafx.scene.media.AudioClip",
      "javafx.scene.media.Media",
      "javafx.scene.media.MediaPlayer"
    },
    as = As.SHARED)
final class MediaRules {

  private MediaRules() {}
}
