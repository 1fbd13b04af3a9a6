package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;

/** A user's copy of {@code examples/libgdx}. */
final class LibGdxExample {
  private final Workspace workspace;

  LibGdxExample(Workspace workspace) throws IOException {
    this.workspace = workspace;
    workspace.copy(Workspace.CHECKOUT.resolve("examples/libgdx"), ".");
  }

  void assertTested(String reports) throws IOException {
    assertThat(Files.readString(workspace.path(reports + "/TEST-bricks.WorldTest.xml")))
        .containsMatch("<testsuite .* tests=\"[1-9]");
  }

  /** Plays the game in a real window on a virtual display. */
  void assertDraws(String classPath) throws Exception {
    workspace.copy(Workspace.PROJECTS.resolve("window"), ".");

    assertThat(workspace.run("xvfb-run -a java -cp '" + classPath + "' PlayInWindow.java"))
        .contains("the picture changed in 12 of 12 frames");
  }
}
