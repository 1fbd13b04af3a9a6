package dev.midtick.benchmarks.feel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the tables, and a plot for each tick rate and display. */
public final class FeelReport {
  private FeelReport() {}

  /** Takes the folder to write into, and prints the tables. */
  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      System.err.println("Usage: FeelReport FOLDER");
      System.exit(2);
    }
    System.setProperty("java.awt.headless", "true");
    Path folder = Files.createDirectories(Path.of(args[0]));
    String table = FeelTable.markdown() + "\n" + EffectTable.markdown();
    Files.writeString(folder.resolve("feel.md"), table);
    for (int displayRate : FeelTable.DISPLAY_RATES) {
      for (int tickRate : FeelTable.TICK_RATES) {
        String name = "feel-" + tickRate + "-ticks-" + displayRate + "-hz.png";
        FeelPlot.write(tickRate, displayRate, folder.resolve(name));
      }
    }
    System.out.println(table);
    System.out.println("The tables and the plots are in " + folder.toAbsolutePath());
  }
}
