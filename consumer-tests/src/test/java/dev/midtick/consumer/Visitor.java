package dev.midtick.consumer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Uses the sample's page as a person would, and reads it from its words and its pixels. */
record Visitor(Chromium browser, String address) {
  static final int SHIP = 0x4fd8ff;

  private static final int FRAME_MILLIS = 20;
  private static final String PIXELS =
      """
      const [selector, colour] = arguments, canvas = document.querySelector(selector);
      const data = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
      const wanted = [colour >> 16, colour >> 8 & 255, colour & 255];
      let count = 0, sum = 0;
      for (let i = 0; i < data.length; i += 4) {
        if (data[i + 3] > 64 && wanted.every((part, k) => Math.abs(data[i + k] - part) < 24)) {
          count++;
          sum += i / 4 % canvas.width;
        }
      }
      return count === 0 ? -1 : 100 * sum / count / canvas.width;
      """;

  /** Opens the page on a display of this size in CSS pixels. A dense one is a touch screen. */
  void arrive(int width, int height, int density) {
    boolean isPhone = density > 2;
    send(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", density, "mobile", isPhone));
    send("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone, "maxTouchPoints", 2));
    browser.driver.get(address);
    browser.await(
        "the game or a line on why not",
        () ->
            browser.run("return clock.waiting.length > 0").equals(true)
                || !text("#message").startsWith("Loading"));
    browser.frames(1, 0);
  }

  void waitMillis(int millis) {
    browser.frames(millis / FRAME_MILLIS, FRAME_MILLIS);
  }

  WebElement find(String selector) {
    return browser.driver.findElement(By.cssSelector(selector));
  }

  /** Returns the text that shows. */
  String text(String selector) {
    return find(selector).getText();
  }

  /** Returns the first number in an element, also in one that a small screen hides. */
  int number(String selector) {
    return Integer.parseInt(find(selector).getDomProperty("textContent").split("\\D+", -1)[1]);
  }

  int tick() {
    return number("#counters");
  }

  /** Returns where a colour is on a canvas, in hundredths of its width, or -1 if nowhere. */
  double placeOf(int colour, String canvas) {
    return ((Number) browser.run(PIXELS, canvas, colour)).doubleValue();
  }

  double ship() {
    return placeOf(SHIP, "#arena");
  }

  void click(String selector) {
    find(selector).click();
    browser.frames(1, 0);
  }

  /** Presses keys on a slider. */
  void slide(String selector, CharSequence... keys) {
    find(selector).sendKeys(keys);
    browser.frames(1, 0);
  }

  Actions hands() {
    return new Actions(browser.driver);
  }

  /** Takes {@code touchStart}, {@code touchMove} or {@code touchEnd}. */
  void touch(String type, int x, int y) {
    List<?> points = type.equals("touchEnd") ? List.of() : List.of(Map.of("x", x, "y", y));
    send("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  void download(String button, Path file) {
    click(button);
    browser.await("the download of " + file, () -> Files.exists(file));
  }

  /** Opens a file, and returns the line that the page shows about it. */
  String open(Path file) {
    find("#file").sendKeys(file.toString());
    browser.await(
        "a line on " + file, () -> text("#notice").contains(file.getFileName().toString()));
    browser.frames(1, 0);
    return text("#notice");
  }

  private void send(String command, Map<String, Object> parameters) {
    browser.driver.executeCdpCommand(command, parameters);
  }
}
