package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A command that serves a page on this machine, and prints its address once it does. */
final class Server implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("http://(localhost|127.0.0.1):\\d+/");

  private final Path log;
  private final Process process;

  Server(Workspace workspace, String command) throws IOException {
    log = workspace.path("server.log");
    process = workspace.start(command, log);
  }

  /** Waits for the address. */
  String address() throws IOException, InterruptedException {
    Instant end = Instant.now().plus(Duration.ofMinutes(Workspace.MINUTES_BEFORE_A_HANG));
    while (true) {
      Matcher address = ADDRESS.matcher(Files.readString(log));
      if (address.find()) {
        return address.group();
      }
      boolean isOver = process.waitFor(100, TimeUnit.MILLISECONDS) || Instant.now().isAfter(end);
      assertWithMessage("no address in:\n%s", Files.readString(log)).that(isOver).isFalse();
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
