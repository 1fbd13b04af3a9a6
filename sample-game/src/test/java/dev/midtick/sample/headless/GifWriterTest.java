package dev.midtick.sample.headless;

import static com.google.common.truth.Truth.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;

class GifWriterTest {
  @Test
  void framesLaidOverEachOtherGiveTheOriginals() throws IOException {
    List<BufferedImage> frames = List.of(dot(1, 0xff0000), dot(5, 0x00ff80), dot(5, 0x00ff80));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GifWriter gif = new GifWriter(bytes, 50)) {
      for (BufferedImage frame : frames) {
        gif.add(frame);
      }
    }

    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(bytes.toByteArray())));
    assertThat(reader.getNumImages(true)).isEqualTo(frames.size());
    BufferedImage shown = dot(7, 0xffffff);
    for (int i = 0; i < frames.size(); i++) {
      shown.createGraphics().drawImage(reader.read(i), 0, 0, null);
      assertThat(pixels(shown)).isEqualTo(pixels(frames.get(i)));
    }
  }

  private static BufferedImage dot(int x, int rgb) {
    BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
    image.setRGB(x, 3, rgb);
    return image;
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, 8, 8, null, 0, 8);
  }
}
