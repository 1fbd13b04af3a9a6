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
    if (!family.weaving().isOn()) {
      // R8 leaves the runtime only the number in its name to tell that a class is anonymous.
      rules.add("-keep,allowshrinking class **$1*,**$2*,**$3*,**$4*,**$5*,**$6*,**$7*,**$8*,**$9*");
    }
    for (String name : family.includedPackages()) {
      if (SourceVersion.isName(name)) {
        rules.add("-keep class " + name + ".** { *; }");
        rules.add("-keep class * extends " + name + ".** { <fields>; <init>(...); }");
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
    String home = type.home();
    addUnwoven(type.type());
    addConstructor(type.creation(), type.type(), home);
    addConstructor(type.loading(), type.type(), home);
    addFields(type.fields(), home);
    type.constants().forEach(member -> addMember(member, home));
    type.blends().stream()
        .flatMap(blend -> blend.piece().flatten())
        .forEach(piece -> addPiece(piece, home));
    for (Invalidation invalidation : type.invalidations()) {
      if (invalidation instanceof Invalidation.Flag flag) {
        addMember(flag.member(), home);
      } else if (invalidation instanceof Invalidation.Setter setter) {
        addMember(setter.member(), home);
      }
    }
    if (type.caches() != null) {
      addCaches(type.caches().inputs(), home);
      addCaches(type.caches().kept(), home);
    }
  }

  private void addFields(List<SavedField> fields, String home) {
    for (SavedField field : fields) {
      addMember(field.member(), home);
      addFields(field.inner(), home);
    }
  }

  private void addCaches(List<Caches.Entry> entries, String home) {
    for (Caches.Entry entry : entries) {
      addMember(entry.member(), home);
      addCaches(entry.inner(), home);
    }
  }

  private void addPiece(Piece piece, String home) {
    addMember(piece.member(), home);
    addConstructor(piece.constructor(), piece.member().boundType(), home);
    Curve.UserFunction function = piece.curve().function();
    if (function != null && !function.isDirectFrom(home)) {
      add("-keep", function.owner(), "static *** " + function.name() + "(...);");
      // The JVM implements these while the game runs.
      rules.add("-keep interface dev.midtick.internal.BlendHandle$* { *; }");
    }
  }

  private void addMember(Member member, String home) {
    if (member.route() instanceof Member.Inside inside) {
      addMember(inside.holder(), home);
    }
    addUnwoven(member.owner());
    boolean hasHandle = isUnwoven(member.owner()) && !member.isDirectFrom(home, member.owner());
    keepUsed(member.type(), hasHandle);
    keepUsed(member.boundType(), hasHandle);
  }

  private void addConstructor(@Nullable Creation creation, TypeRef owner, String home) {
    if (creation != null) {
      boolean hasHandle = isUnwoven(owner) && !creation.isDirectFrom(home, owner);
      creation.parameters().forEach(parameter -> keepUsed(parameter, hasHandle));
    }
  }

  /** ProGuard does not rename a class in the signature of a call on a handle. */
  private void keepUsed(TypeRef type, boolean isByHandle) {
    keepIfHidden(type);
    if (isByHandle && !type.element().isPrimitive() && !JdkNames.isJdk(type.binaryName())) {
      keep(type.binaryName(), false);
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
