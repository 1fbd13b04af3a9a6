package dev.midtick.processor.emit;

import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.model.Caches;
import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Curve;
import dev.midtick.processor.model.DeclaredTypes;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.Invalidation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.Root;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * The rules for R8 and ProGuard that depend on a family's classes. Those for every game are in the
 * runtime's jar. A class whose name the code gives may be renamed, but not merged with another.
 */
final class KeepRules {
  private final Family family;
  private final boolean reflects;

  /** By the name of each class that must stay, whether it may be renamed. */
  private final Map<String, Boolean> classes = new TreeMap<>();

  private final Set<String> rules = new TreeSet<>();

  /** Takes the binary names that the generated code gives, and that need not be kept. */
  KeepRules(Family family, Set<String> givenNames) {
    this.family = family;
    reflects = family.roots().stream().anyMatch(Root::bypassConstructors);
    for (TypeRef type : family.knownClasses().named()) {
      keep(type.binaryName(), givenNames.contains(type.binaryName()) && !reflects);
      keepIfHidden(type);
      if (reflects) {
        keepMembers(type);
      }
    }
    for (TypeRef type : family.knownClasses().above()) {
      keep(type.binaryName(), false);
      if (reflects) {
        keepMembers(type);
      }
    }
    // The runtime reads the constants that generated code cannot.
    family.shared().forEach(type -> add("-keepclassmembers", type, "static final <fields>;"));
    family.classes().forEach(this::addHandles);
    addNamedInStrings(family.libraryTypes());
    for (String name : family.includedPackages()) {
      if (SourceVersion.isName(name)) {
        rules.add("-keep class " + name + ".** { *; }");
        rules.add("-keepattributes InnerClasses,EnclosingMethod,*Annotation*");
      }
    }
  }

  /** Keeps the method by which code in a named package calls that of the unnamed one. */
  void addUnnamedPackage(String className) {
    rules.add("-keep class " + className + " { public static *** addTo(...); }");
  }

  private void keep(String binaryName, boolean mayBeRenamed) {
    classes.merge(binaryName, mayBeRenamed, Boolean::logicalAnd);
  }

  private void add(String option, TypeRef type, String members) {
    if (!JdkNames.isJdk(type.binaryName())) {
      rules.add(option + " class " + type.binaryName() + " { " + members + " }");
    }
  }

  /** Handles and reflection find members by their names and types. */
  private void keepMembers(TypeRef type) {
    add("-keepclassmembers", type, "<fields>; <init>(...);");
  }

  private void addNamedInStrings(DeclaredTypes types) {
    List<DeclaredTypes.Target> targets = new ArrayList<>(types.immutables());
    types.adapters().forEach(adapter -> targets.addAll(adapter.targets()));
    for (DeclaredTypes.Target target : targets) {
      String name = target.binaryName();
      if (target.type() == null && !JdkNames.isJdk(name) && SourceVersion.isName(name)) {
        keep(name, false);
      }
    }
  }

  private void addHandles(StateClass type) {
    addUnwoven(type.type());
    addConstructor(type.creation());
    addConstructor(type.loading());
    addFields(type.fields());
    type.constants().forEach(this::addMember);
    type.blends().stream()
        .flatMap(blend -> blend.piece().flatten())
        .forEach(piece -> addPiece(piece, type.home()));
    for (Invalidation invalidation : type.invalidations()) {
      if (invalidation instanceof Invalidation.Flag flag) {
        addMember(flag.member());
      } else if (invalidation instanceof Invalidation.Setter setter) {
        addMember(setter.member());
      }
    }
    if (type.caches() != null) {
      addCaches(type.caches().inputs());
      addCaches(type.caches().kept());
    }
  }

  private void addFields(List<SavedField> fields) {
    for (SavedField field : fields) {
      addMember(field.member());
      addFields(field.inner());
    }
  }

  private void addCaches(List<Caches.Entry> entries) {
    for (Caches.Entry entry : entries) {
      addMember(entry.member());
      addCaches(entry.inner());
    }
  }

  private void addPiece(Piece piece, String home) {
    addMember(piece.member());
    addConstructor(piece.constructor());
    Curve.UserFunction function = piece.curve().function();
    if (function != null && !function.isDirectFrom(home)) {
      add("-keep", function.owner(), "static *** " + function.name() + "(...);");
    }
  }

  private void addMember(Member member) {
    if (member.route() instanceof Member.Inside inside) {
      addMember(inside.holder());
    }
    addUnwoven(member.owner());
    keepIfHidden(member.type());
    keepIfHidden(member.boundType());
  }

  private void addConstructor(@Nullable Creation creation) {
    if (creation != null) {
      creation.parameters().forEach(this::keepIfHidden);
    }
  }

  /** Generated code looks up by name a class that it may not name, unless the weaver steps in. */
  private void keepIfHidden(TypeRef type) {
    if (type.visibility() != Visibility.PUBLIC && isUnwoven(type)) {
      keep(type.binaryName(), false);
    }
  }

  private boolean isUnwoven(TypeRef type) {
    return !type.element().isPrimitive()
        && !family.weaving().covers(type)
        && !JdkNames.isJdk(type.binaryName());
  }

  /** Generated code may need handles for any class that the weaver does not open. */
  private void addUnwoven(TypeRef type) {
    if (isUnwoven(type)) {
      keep(type.binaryName(), true);
      keepIfHidden(type);
      keepMembers(type);
    }
  }

  /** Returns where the rules go among the class files. R8 finds them there. */
  String path() {
    return "META-INF/proguard/midtick-" + family.lead().type().canonicalName() + ".pro";
  }

  String text() {
    StringBuilder text =
        new StringBuilder("# Generated by Midtick. Changes here are lost at the next build.\n");
    classes.forEach(
        (name, mayBeRenamed) ->
            text.append(mayBeRenamed ? "-keep,allowobfuscation class " : "-keep class ")
                .append(name)
                .append('\n'));
    rules.forEach(rule -> text.append(rule).append('\n'));
    return text.toString();
  }
}
