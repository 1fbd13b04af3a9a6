package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.flow.Store;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.Family;
import dev.midtick.weaver.model.Finding;
import java.util.ArrayList;
import java.util.List;

/** Runs all the checks on a build. They change no class. */
public final class Checks {
  private Checks() {}

  /** Returns the warnings, in an order that depends only on the class files. */
  public static List<Finding> run(Build build) {
    if (build.state().families().stream().allMatch(Family::interpolateOnly)) {
      return List.of();
    }
    Program program = new Program(build);
    List<Store> stores = Stores.in(program);
    TickCode ticks = new TickCode(program, TickEntries.of(program, stores));
    List<Finding> findings = new ArrayList<>();
    findings.addAll(new UnsavedWrites(program, ticks).find());
    findings.addAll(new GlobalCalls(program, ticks).find());
    findings.addAll(new HashTables(program, ticks).find(stores));
    findings.addAll(new StoredClosures(program).find(stores));
    findings.addAll(HiddenFields.in(program));
    findings.sort(null);
    return findings;
  }
}
