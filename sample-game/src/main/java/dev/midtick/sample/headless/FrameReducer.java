package dev.midtick.sample.headless;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Makes frames small enough for a GIF: each keeps only the pixels that changed since the one
 * before, in a palette of its own.
 */
final class FrameReducer {
  /** The transparent palette entry. */
  static final int UNCHANGED = 0;

  private static final int PALETTE_SIZE = 256;

  /** Rare colours, which are soft edges, share an entry within this squared distance. */
  private static final int ALIKE = 12 * 12;

  private static final int COMMON_PIXELS = 300;

  private int[] previous = new int[0];

  BufferedImage reduce(BufferedImage frame) {
    int width = frame.getWidth();
    int height = frame.getHeight();
    int[] pixels = frame.getRGB(0, 0, width, height, null, 0, width);
    if (previous.length == 0) {
      previous = new int[pixels.length];
    }
    Map<Integer, Integer> counts = new TreeMap<>();
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] != previous[i]) {
        counts.merge(pixels[i], 1, Integer::sum);
      }
    }
    int[] palette = new int[PALETTE_SIZE];
    Map<Integer, Integer> entries = choosePalette(counts, palette);
    byte[] indices = new byte[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] != previous[i]) {
        indices[i] = entries.getOrDefault(pixels[i], UNCHANGED).byteValue();
      }
    }
    previous = pixels;

    IndexColorModel model =
        new IndexColorModel(8, PALETTE_SIZE, palette, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
    image.getRaster().setDataElements(0, 0, width, height, indices);
    return image;
  }

  /** Fills the palette, commonest colour first, and returns the entry for each colour. */
  private static Map<Integer, Integer> choosePalette(Map<Integer, Integer> counts, int[] palette) {
    Map<Integer, Integer> entries = new HashMap<>();
    int used = 1;
    for (Map.Entry<Integer, Integer> count :
        counts.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .toList()) {
      int colour = count.getKey();
      int entry = nearest(colour, palette, used);
      boolean distinct =
          count.getValue() >= COMMON_PIXELS || distance(colour, palette[entry]) > ALIKE;
      if (used == 1 || (distinct && used < palette.length)) {
        entry = used++;
        palette[entry] = colour;
      }
      entries.put(colour, entry);
    }
    return entries;
  }

  private static int nearest(int colour, int[] palette, int used) {
    int best = 1;
    for (int i = 2; i < used; i++) {
      if (distance(colour, palette[i]) < distance(colour, palette[best])) {
        best = i;
      }
    }
    return best;
  }

  private static int distance(int a, int b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int difference = ((a >> shift) & 0xff) - ((b >> shift) & 0xff);
      sum += difference * difference;
    }
    return sum;
  }
}
