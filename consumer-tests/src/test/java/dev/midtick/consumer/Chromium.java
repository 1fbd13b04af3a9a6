package dev.midtick.consumer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.FluentWait;

/** A headless browser whose frames the test supplies, so that no test depends on a real clock. */
final class Chromium implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final String CLOCK =
      """
      window.clock = {now: 0, waiting: []};
      window.requestAnimationFrame = callback => clock.waiting.push(callback);
      clock.frames = (count, millis) => {
        while (count-- > 0) {
          clock.now += millis;
          clock.waiting.splice(0).forEach(callback => callback(clock.now));
        }
      };
      """;

  final ChromeDriver driver;

  /** Takes the directory for its profile and its downloads. */
  Chromium(Path directory) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .setExperimentalOption(
                "prefs", Map.of("download.default_directory", directory.toString()))
            .addArguments(
                "--headless",
                "--remote-debugging-pipe",
                "--user-data-dir=" + directory.resolve("profile"),
                "--disable-gpu",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update");
    // Chromium does not start as root with its sandbox on.
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
    driver.manage().timeouts().scriptTimeout(PATIENCE);
    runBeforeEachPage(CLOCK);
  }

  private static File onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError("Put " + program + " on the path, as .ci/run does"));
  }

  /** Returns what stops the script from running. */
  Runnable runBeforeEachPage(String script) {
    Map<String, Object> added =
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    return () -> driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", added);
  }

  /** Runs the body of a function, and returns its result or that of its promise. */
  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  void frames(int count, int millis) {
    run("clock.frames(...arguments)", count, millis);
  }

  void await(String what, BooleanSupplier condition) {
    new FluentWait<>(condition)
        .withMessage(what)
        .withTimeout(PATIENCE)
        .pollingEvery(Duration.ofMillis(20))
        .until(BooleanSupplier::getAsBoolean);
  }

  /** Opens another tab and comes back, so the page is hidden and shown by the browser itself. */
  void visitAnotherTab() {
    run("window.seen = []; document.onvisibilitychange = () => seen.push(document.hidden)");
    String page = driver.getWindowHandle();
    driver.switchTo().newWindow(WindowType.TAB).close();
    driver.switchTo().window(page);
    await("hidden and shown", () -> run("return seen").equals(List.of(true, false)));
  }

  /** Returns the errors in the console since the last call. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  void saveScreenshot(String name) throws IOException {
    Path directory = Files.createDirectories(Path.of("target/screenshots"));
    Files.write(directory.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
