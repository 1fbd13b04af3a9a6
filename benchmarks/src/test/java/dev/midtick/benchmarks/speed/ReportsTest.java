package dev.midtick.benchmarks.speed;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.benchmarks.cost.HistoryMemory;
import dev.midtick.benchmarks.ratio.Call;
import dev.midtick.benchmarks.ratio.Race;
import dev.midtick.benchmarks.report.Markdown;
import dev.midtick.benchmarks.report.RatioReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
  @TempDir Path directory;

  @Test
  void everyRatioIsANumber() throws IOException {
    Markdown page = new Markdown("");
    RatioReport report = new RatioReport(page, List.of(200), new Race(0));

    report.addChecksums();
    report.addChurn();
    report.addSteady();
    report.addCopies();
    report.addFrames();
    report.addLibrary();
    report.addRecording(directory);

    assertThat(page.toString().lines().filter(line -> line.matches(".*\\| \\**\\d.*")).count())
        .isAtLeast(48);
    assertThat(page.toString()).doesNotContainMatch("NaN|Infinity");
  }

  @Test
  void raceCountsTheBytesOfTheTimedCallAlone() {
    Object[] kept = new Object[1];
    Runnable allocate = () -> kept[0] = new byte[1000];

    List<Race.Cost> costs =
        new Race(0).run(List.of(new Call(allocate, () -> {}), new Call(() -> {}, allocate)));

    assertThat(costs.get(0).bytes()).isZero();
    assertThat(costs.get(1).bytes()).isAtLeast(1000);
  }

  @Test
  void historyOfAGridCostsLessThanAFewGrids() {
    assertThat(HistoryMemory.ofGrid(512, 50, 1)).isLessThan(4L * 4 * 512 * 512);
  }

  @Test
  void keyframesGrowWithWhatChanged() throws IOException {
    double few = HistoryMemory.ofKeyframes(5_000, 240, 1, false, directory);
    double all = HistoryMemory.ofKeyframes(5_000, 240, 100, false, directory);

    assertThat(few).isLessThan(all / 2);
  }
}
