package dev.midtick.benchmarks.feel;

import dev.midtick.Mode;
import dev.midtick.benchmarks.feel.Display.Frame;
import java.awt.BasicStroke;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Position against time around one press and release, in a panel for each mode. */
final class FeelPlot {
  private static final double PRESS = 0.175;
  private static final double RELEASE = 0.53;
  private static final double END = 0.8;

  private FeelPlot() {}

  static void write(int tickRate, int displayRate, Path file) throws IOException {
    List<XYChart> panels =
        Arrays.stream(Mode.values()).map(mode -> panel(mode, tickRate, displayRate)).toList();
    BitmapEncoder.saveBitmap(
        List.copyOf(panels), 2, 3, file.toString(), BitmapEncoder.BitmapFormat.PNG);
  }

  private static XYChart panel(Mode mode, int tickRate, int displayRate) {
    XYChart chart =
        new XYChartBuilder()
            .width(440)
            .height(330)
            .title(mode.name())
            .xAxisTitle("ms, at " + tickRate + " ticks a second and " + displayRate + " Hz")
            .yAxisTitle("px")
            .build();
    chart
        .getStyler()
        .setYAxisMin(0.0)
        .setYAxisMax(160.0)
        .setPlotGridLinesColor(new Color(0xe8e8e8))
        .setLegendPosition(Styler.LegendPosition.InsideNW)
        .setLegendVisible(mode == Mode.VARIABLE)
        .setChartBackgroundColor(Color.WHITE);
    double distance = Runner.SPEED * (RELEASE - PRESS);
    List<Frame> key =
        List.of(
            new Frame(0, 0),
            new Frame(PRESS, 0),
            new Frame(RELEASE, distance),
            new Frame(END, distance));
    add(chart, "the key", key, new Color(0xc4c4c4), 7);
    for (boolean held : new boolean[] {false, true}) {
      add(
          chart,
          held ? "by heldSeconds" : "by isDown",
          Display.play(new Setup(mode, tickRate, displayRate, held), PRESS, RELEASE, END),
          new Color(held ? 0x0060b0 : 0xe07000),
          2);
    }
    return chart;
  }

  private static void add(XYChart chart, String name, List<Frame> frames, Color colour, int width) {
    XYSeries series =
        chart.addSeries(
            name,
            frames.stream().mapToDouble(frame -> 1000 * frame.time()).toArray(),
            frames.stream().mapToDouble(Frame::x).toArray());
    series.setMarker(SeriesMarkers.NONE).setLineColor(colour).setLineStyle(new BasicStroke(width));
  }
}
