package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Range;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The sample's page, as the README's command builds and serves it. */
class SamplePageTest {
  private static final int PREVIOUS_TICK = 0xff3b3b;
  private static final int SHOT = 0xfff1a8;
  private static final String ALL_MATCHED = "every checksum matched";

  private static Workspace workspace;
  @AutoClose private static Server server;
  @AutoClose private static Chromium browser;
  private static Visitor visitor;

  @BeforeAll
  static void serve(@TempDir Path directory) throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    String command =
        Page.README
            .block("sh", "-Pweb")
            .lines()
            .filter(line -> line.contains("-Pweb"))
            .findFirst()
            .orElseThrow();
    // In the checkout, where most of it is compiled already.
    server = new Server(workspace, "cd '" + Workspace.CHECKOUT + "'; " + command);
    String address = server.address();
    browser = new Chromium(directory);
    visitor = new Visitor(browser, address);
  }

  @AfterEach
  void consoleHasNoErrors() {
    browser.driver.resetInputState();
    assertThat(browser.errors()).isEmpty();
  }

  private static void play() {
    visitor.arrive(1000, 640, 1);
    visitor.click("#show-play");
  }

  private static void fly(String key, int millis) {
    visitor.hands().keyDown(key).perform();
    visitor.waitMillis(millis);
    visitor.hands().keyUp(key).perform();
  }

  private static String desktopGame(String options) throws Exception {
    Path jar = Workspace.CHECKOUT.resolve("sample-game/target/sample-game.jar");
    return workspace.run("java %s -jar '%s' %s".formatted(Workspace.SHORT_LIVED, jar, options));
  }

  private static String watchToTheEnd(Path replay) {
    assertThat(visitor.open(replay)).startsWith("Playing");
    visitor.slide("#position", Keys.END);
    visitor.waitMillis(200);
    return visitor.text("#advice");
  }

  @Test
  void modesSideBySideStutterLagOrDoNeither() throws Exception {
    visitor.arrive(1366, 720, 1);
    visitor.waitMillis(2700);
    browser.saveScreenshot("desktop");

    assertThat(visitor.text("#advice")).contains("white ring");
    assertThat(visitor.number("#FIXED .jump")).isGreaterThan(50);
    assertThat(visitor.number("#INTERPOLATE .jump")).isLessThan(10);
    assertThat(visitor.number("#INTERPOLATE .gap")).isGreaterThan(50);
    assertThat(visitor.number("#RENDER_TICK .jump")).isLessThan(10);
    // The ship flies to the left now, so the one that lags is further right.
    assertThat(visitor.placeOf(Visitor.SHIP, "#INTERPOLATE .arena"))
        .isGreaterThan(visitor.placeOf(Visitor.SHIP, "#RENDER_TICK .arena") + 5);
    Object download =
        browser.run(
            "return performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize || 0), 0)");
    assertThat((Long) download).isIn(Range.open(100_000L, 1_000_000L));
  }

  @Test
  void slidersRewindAndOnionSkinActOnAllModes() {
    visitor.arrive(1000, 640, 1);
    visitor.slide("#rate", Keys.RIGHT, Keys.RIGHT, Keys.RIGHT);
    visitor.waitMillis(1040);
    assertThat(visitor.tick()).isEqualTo(10);
    double ship = visitor.placeOf(Visitor.SHIP, "#FIXED .arena");

    assertThat(visitor.placeOf(PREVIOUS_TICK, "#FIXED .arena")).isEqualTo(-1);
    visitor.click("#onion");
    assertThat(visitor.placeOf(PREVIOUS_TICK, "#FIXED .arena")).isIn(Range.open(0.0, ship));
    visitor.click("#onion");

    visitor.slide("#scale", Keys.LEFT, Keys.LEFT);
    visitor.waitMillis(1000);
    assertThat(visitor.tick()).isEqualTo(15);
    assertThat(visitor.placeOf(Visitor.SHIP, "#FIXED .arena")).isNotWithin(1).of(ship);

    visitor.hands().clickAndHold(visitor.find("#rewind")).perform();
    for (int i = 0; i < 100 && visitor.tick() > 10; i++) {
      visitor.waitMillis(60);
    }
    assertThat(visitor.placeOf(Visitor.SHIP, "#FIXED .arena")).isWithin(0.5).of(ship);
  }

  @Test
  void hiddenTabComesBackWithNoBurstAndNoStuckKey() {
    play();
    double start = visitor.ship();
    visitor.hands().keyDown("a").perform();
    visitor.waitMillis(200);
    assertThat(visitor.ship()).isLessThan(start - 2);
    int tick = visitor.tick();

    browser.visitAnotherTab();
    browser.frames(1, 60_000);

    assertThat(visitor.tick()).isEqualTo(tick);
    double back = visitor.ship();
    visitor.waitMillis(400);
    assertThat(visitor.tick()).isEqualTo(tick + 6);
    assertThat(visitor.ship()).isWithin(1).of(back);
  }

  @Test
  void mouseShootsWhereItPoints() {
    play();

    visitor.hands().moveToElement(visitor.find("#arena"), -200, -150).clickAndHold().perform();
    visitor.waitMillis(1000);

    assertThat(visitor.placeOf(SHOT, "#arena")).isIn(Range.open(0.0, visitor.ship() - 2));
  }

  @ParameterizedTest
  @CsvSource({"390, 664", "320, 568", "844, 340"})
  void phoneShowsAllSharplyAndFliesByTouch(int width, int height) throws Exception {
    visitor.arrive(width, height, 3);
    visitor.waitMillis(2700);
    assertFitsAndIsSharp("compare-" + width, 12);
    visitor.click("#show-play");
    double start = visitor.ship();

    visitor.touch("touchStart", 120, 240);
    visitor.touch("touchMove", 160, 240);
    visitor.waitMillis(200);
    visitor.touch("touchEnd", 0, 0);
    assertFitsAndIsSharp("play-" + width, 1);

    double moved = visitor.ship();
    assertThat(moved).isGreaterThan(start + 2);
    visitor.waitMillis(200);
    assertThat(visitor.ship()).isWithin(1).of(moved);
  }

  private static void assertFitsAndIsSharp(String name, int canvases) throws Exception {
    browser.saveScreenshot("phone-" + name);
    Object outside =
        browser.run(
            """
            return [...document.querySelectorAll('button, input, canvas')].filter(each => {
              const box = each.getBoundingClientRect();
              return box.left < 0 || box.right > screen.width || box.bottom > screen.height;
            }).map(each => each.outerHTML)
            """);
    assertWithMessage("off the screen").that((List<?>) outside).isEmpty();
    Object sharp =
        browser.run(
            """
            return [...document.querySelectorAll('canvas')].filter(each => each.clientWidth > 0
                && Math.abs(each.width - 3 * each.getBoundingClientRect().width) <= 1).length
            """);
    assertWithMessage("canvases with a pixel for each of the display's")
        .that(sharp)
        .isEqualTo(canvases);
  }

  @Test
  void savedGameOutlastsTheVisit() throws Exception {
    play();
    fly("d", 200);
    visitor.waitMillis(4000);
    visitor.click("#save");
    int tick = visitor.tick();
    double ship = visitor.ship();
    browser.saveScreenshot("desktop-play");

    visitor.arrive(1000, 640, 1);
    visitor.click("#load");

    assertThat(visitor.tick()).isEqualTo(tick);
    assertThat(visitor.ship()).isWithin(0.5).of(ship);
    assertThat(ship).isGreaterThan(53);
  }

  @Test
  void filesGoToTheDesktopGameAndComeBack() throws Exception {
    play();
    for (String key : List.of("w", " ", "d", "s", "a")) {
      fly(key, 900);
    }
    // No predicted kill is in the score then.
    visitor.click("#use-FIXED");
    visitor.download("#download-replay", workspace.path("clip.replay"));
    visitor.download("#download-save", workspace.path("sample-game.sav"));

    assertThat(desktopGame("--verify clip.replay"))
        .endsWith("verifies: " + visitor.tick() + " ticks, score " + visitor.text("#points"));
    desktopGame("--headless --load sample-game.sav --record minute.replay");
    assertThat(watchToTheEnd(workspace.path("minute.replay"))).contains(ALL_MATCHED);
    assertThat(desktopGame("--verify minute.replay")).endsWith("score " + visitor.text("#points"));
  }

  @Test
  void replayOfTheFirstRulesStillPlays() {
    play();
    Path replay =
        Workspace.CHECKOUT.resolve(
            "sample-game/src/test/resources/dev/midtick/sample/rules-1.replay");

    assertThat(watchToTheEnd(replay)).contains(ALL_MATCHED);
  }

  @Test
  void wrongFileGetsALineAndTheGameGoesOn() throws Exception {
    play();
    visitor.click("#save");
    byte[] save =
        Base64.getDecoder()
            .decode((String) browser.run("return localStorage.getItem(localStorage.key(0))"));
    Files.write(workspace.path("cut.sav"), Arrays.copyOf(save, save.length / 2));
    workspace.write("notes.replay", "Not a replay at all.");

    assertThat(visitor.open(workspace.path("cut.sav"))).startsWith("Cannot open cut.sav: ");
    assertThat(visitor.open(workspace.path("notes.replay")))
        .startsWith("Cannot open notes.replay: ");
    visitor.waitMillis(1020);
    assertThat(visitor.tick()).isEqualTo(15);
  }

  @ParameterizedTest
  @ValueSource(strings = {"WebAssembly.validate = () => false", "delete window.WebAssembly"})
  void browserWithoutWasmGcGetsALine(String olderBrowser) throws Exception {
    Runnable undo = browser.runBeforeEachPage(olderBrowser);
    try {
      visitor.arrive(390, 664, 3);
    } finally {
      undo.run();
    }
    browser.saveScreenshot("no-wasm-gc");

    assertThat(visitor.text("#message")).contains("needs WebAssembly with garbage collection");
    assertThat(visitor.find("#show-play").isDisplayed()).isFalse();
  }
}
