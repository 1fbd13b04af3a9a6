package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import java.util.List;

/** Examines games made of a {@link Ward} and a tick. */
final class Clinic {
  static final int TICKS = 40;

  private Clinic() {}

  static GameLoop.Builder<Ward> loopOf(Simulation<Ward> game) {
    return GameLoop.builder(new WardOps(), new Ward().withShips(), game)
        .tickRate(10)
        .mode(Mode.RENDER_TICK);
  }

  static List<Finding> examine(Simulation<Ward> game) {
    return Doctor.examine(loopOf(game).build(), TICKS);
  }

  /** Returns "[Tag] path" for each finding. */
  static List<String> headings(List<Finding> findings) {
    return findings.stream()
        .map(finding -> (finding.toString().split(" ", 2)[0] + " " + finding.path()).strip())
        .toList();
  }

  /** Asserts that there is this one finding, and that its text has all these parts. */
  static void assertOnly(List<Finding> findings, String heading, String... parts) {
    assertWithMessage("%s", findings).that(headings(findings)).containsExactly(heading);
    assertThat(findings.get(0).toString()).startsWith(heading);
    for (String part : parts) {
      assertThat(findings.get(0).toString()).contains(part);
    }
  }
}
