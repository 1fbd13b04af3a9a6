package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Step;
import java.util.List;

/** Weaves the closures of every class, since a class that is not state may put one in the state. */
public final class CaptureStep implements Step {
  /** Creates the step. */
  public CaptureStep() {}

  @Override
  public void apply(Build build) {
    build.classes().stream()
        .filter(file -> isLeftOver(file, build))
        .map(ClassFile::name)
        .forEach(build::remove);
    List<ClassFile> locals =
        build.classes().stream().filter(file -> LocalClasses.needsOpening(file, build)).toList();
    List<ClassFile> hosts = build.classes().stream().filter(CallSites::mayHaveAny).toList();
    // Names come from the code as it was compiled, so all are settled before any of it changes.
    StableNames names = new StableNames(build, locals);
    List<CallSites> sites = hosts.stream().map(host -> new CallSites(host, build, names)).toList();
    new LocalClasses(build, locals).openAll(names);
    sites.forEach(CallSites::replaceAll);
  }

  /** No build tool deletes the class that was added for a lambda whose source is gone. */
  private static boolean isLeftOver(ClassFile file, Build build) {
    int end = file.name().lastIndexOf(ClosureClass.INFIX);
    if (end < 0 || !file.outline().interfaces.contains(OpenMethods.OPEN_FIELDS)) {
      return false;
    }
    ClassFile host = build.find(file.name().substring(0, end));
    return host == null || !host.mayMention(file.name().substring(end));
  }
}
