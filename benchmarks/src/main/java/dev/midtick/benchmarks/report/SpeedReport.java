package dev.midtick.benchmarks.report;

import dev.midtick.benchmarks.speed.Shape;
import dev.midtick.benchmarks.speed.Timer.Time;
import dev.midtick.benchmarks.speed.Trial;
import dev.midtick.benchmarks.speed.Work;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategoryChartBuilder;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;

/** The times of one run, as tables and charts. */
public record SpeedReport(List<Integer> sizes, Map<Trial, Time> times) {
  private static final Color[] BY_SIZE = {
    new Color(0x9ecae1), new Color(0x4292c6), new Color(0x08306b)
  };

  /** Adds the ratios that have targets, and then the times themselves. */
  public void addTo(Markdown page) {
    page.table("Targets", row("Work", "Shape", "Target", Markdown::count));
    for (Target target : Target.ALL) {
      page.row(
          row(
              target.work().label(),
              target.shape().label(),
              target.goal(),
              size ->
                  target.judge(
                      time(target.shape(), size, target.work()).nanos(),
                      time(target.shape(), size, target.peer()).nanos())));
    }
    page.table("Nanoseconds per entity", row("Shape", "Work", "Spread", Markdown::count));
    for (Shape shape : Shape.values()) {
      for (Work work : measured(shape)) {
        double spread =
            sizes.stream().mapToDouble(size -> time(shape, size, work).spread()).max().orElse(0);
        page.row(
            row(
                shape.label(),
                work.label(),
                Math.round(100 * spread) + "%",
                size -> Markdown.number(perEntity(shape, size, work))));
      }
    }
  }

  /** Writes one chart for each shape. */
  public void writeCharts(Path directory) throws IOException {
    for (Shape shape : Shape.values()) {
      CategoryChart chart =
          new CategoryChartBuilder()
              .width(900)
              .height(560)
              .title("Time per entity: " + shape.label() + " (lower is better)")
              .yAxisTitle("nanoseconds, log scale")
              .theme(Styler.ChartTheme.Matlab)
              .build();
      chart
          .getStyler()
          .setXAxisLabelRotation(90)
          .setXAxisLabelAlignmentVertical(AxesChartStyler.TextAlignment.Right)
          .setYAxisLogarithmic(true)
          .setYAxisMin(0.1)
          .setYAxisDecimalPattern("#,##0.#");
      chart.getStyler().setSeriesColors(BY_SIZE);
      List<Work> works = measured(shape);
      for (int size : sizes) {
        chart.addSeries(
            Markdown.count(size) + " entities",
            works.stream().map(Work::label).toList(),
            works.stream().map(work -> perEntity(shape, size, work)).toList());
      }
      BitmapEncoder.saveBitmap(
          chart, directory.resolve(shape.label()).toString(), BitmapEncoder.BitmapFormat.PNG);
    }
  }

  private List<Work> measured(Shape shape) {
    return Work.on(shape).stream()
        .filter(work -> times.containsKey(new Trial(shape, sizes.get(0), work)))
        .toList();
  }

  private Time time(Shape shape, int size, Work work) {
    return Objects.requireNonNull(times.get(new Trial(shape, size, work)));
  }

  private double perEntity(Shape shape, int size, Work work) {
    return time(shape, size, work).nanos() / size;
  }

  private List<String> row(String first, String second, String third, IntFunction<String> cell) {
    List<String> cells = new ArrayList<>(List.of(first, second, third));
    sizes.forEach(size -> cells.add(cell.apply(size)));
    return cells;
  }
}
