package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.AnnotationValues;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.objectweb.asm.tree.ClassNode;

/** Weaves the closures of every class, since a class that is not state may put one in the state. */
public final class CaptureStep implements Step {
  private static final String HAS_INDEX = "Ldev/midtick/internal/ClosureIndex$Host;";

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
    Map<String, List<Listing>> byTopLevel = new TreeMap<>();
    BiConsumer<String, Listing> out =
        (host, listing) ->
            byTopLevel
                .computeIfAbsent(Nesting.topLevel(host, build), unused -> new ArrayList<>())
                .add(listing);
    new LocalClasses(build, locals).openAll(names, out);
    sites.forEach(each -> each.replaceAll(out));
    byTopLevel.forEach((host, closures) -> addIndex(host, closures, build));
  }

  /** A compiler writes a top-level class and all inside it at once, so the list is whole. */
  private static void addIndex(String name, List<Listing> closures, Build build) {
    if (build.owns(name)) {
      ClassFile file = Objects.requireNonNull(build.find(name));
      ClassNode host = file.edit();
      if (!hasIndex(file)) {
        host.visitAnnotation(HAS_INDEX, false);
      }
      build.add(IndexClass.write(host, closures));
    }
  }

  private static boolean hasIndex(ClassFile host) {
    return AnnotationValues.find(host.outline().invisibleAnnotations, HAS_INDEX) != null;
  }

  /** No build tool deletes the class that was added for a closure whose source is gone. */
  private static boolean isLeftOver(ClassFile file, Build build) {
    String name = file.name();
    if (name.endsWith(IndexClass.SUFFIX)) {
      ClassFile host = build.find(IndexTables.without(IndexClass.SUFFIX, name));
      return file.outline().interfaces.contains(IndexClass.INTERFACE)
          && (host == null || !hasIndex(host));
    } else if (name.contains(ClosureClass.INFIX) && name.endsWith(CombinatorClass.SHARED)) {
      ClassFile parent = build.find(file.outline().superName);
      return parent == null || isLeftOver(parent, build);
    }
    int end = name.lastIndexOf(ClosureClass.INFIX);
    if (end < 0 || !file.outline().interfaces.contains(OpenMethods.OPEN_FIELDS)) {
      return false;
    }
    ClassFile host = build.find(name.substring(0, end));
    return host == null || !host.mayMention(name.substring(end));
  }
}
