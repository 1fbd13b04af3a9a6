package dev.midtick.sample.web;

import dev.midtick.sample.play.Notice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Int8Array;

/** The buttons for saves and replays, and the line that says how the last one went. */
final class FileButtons {
  private static final String SLOT = "midtick-sample.sav";

  /** Far above any file of this game, and little enough to copy at once. */
  private static final int MAX_BYTES = 16 << 20;

  private final Widget notice = Widget.withId("notice");
  private final Widget chooser = Widget.withId("file");
  private final List<Widget> ofOneGame = new ArrayList<>();
  private final Session session;
  private final SessionFiles files;
  private double secondsLeft;

  private interface Task {
    /** Returns the line to show. */
    String run() throws IOException;
  }

  FileButtons(Session session) {
    this.session = session;
    files = new SessionFiles(session);
    ofOneGame.add(bind("save", this::save));
    ofOneGame.add(bind("watch", () -> files.open("your last seconds", files.clip())));
    ofOneGame.add(bind("download-save", () -> download("sample-game.sav", files.save())));
    ofOneGame.add(bind("download-replay", () -> download("clip.replay", files.clip())));
    bind("load", () -> files.open("the saved game", Browser.stored(SLOT)));
    Widget.withId("open").onClick(() -> chooser.element().click());
    chooser.on("change", event -> openChosen());
  }

  void refresh(double seconds) {
    boolean isSideBySide = session.comparison() != null;
    for (Widget button : ofOneGame) {
      button.setFlag("disabled", isSideBySide);
      button.set("title", isSideBySide ? "This is for one game: press Play first" : null);
    }
    secondsLeft -= seconds;
    if (secondsLeft <= 0) {
      notice.setText("");
    }
  }

  private Widget bind(String id, Task task) {
    Widget button = Widget.withId(id);
    button.onClick(() -> run(task));
    return button;
  }

  private String save() throws IOException {
    Browser.store(SLOT, files.save());
    return "Saved in this browser at tick " + session.loop().tickCount();
  }

  private static String download(String name, byte[] bytes) {
    Browser.download(name, bytes);
    return "Downloading " + name + ". The desktop game opens it too.";
  }

  private void openChosen() {
    HTMLInputElement input = (HTMLInputElement) chooser.element();
    if (input.getFiles().getLength() == 0) {
      return;
    }
    File file = input.getFiles().item(0);
    String name = file.getName();
    // Or choosing the same file again would be no change.
    input.setValue("");
    if (file.slice(MAX_BYTES, MAX_BYTES + 1).getSize() > 0) {
      show(new Notice(name + " is too large to be a file of this game.", true));
      return;
    }
    file.arrayBuffer()
        .then(
            buffer -> run(() -> files.open(name, new Int8Array(buffer).copyToJavaArray())),
            error -> show(new Notice("The browser cannot read " + name + ".", true)));
  }

  private Notice run(Task task) {
    try {
      return show(new Notice(task.run(), false));
    } catch (IOException e) {
      return show(new Notice(String.valueOf(e.getMessage()), true));
    }
  }

  private Notice show(Notice line) {
    notice.setText(line.text());
    notice.setFlag("data-failure", line.isFailure());
    secondsLeft = line.seconds();
    return line;
  }
}
