package dev.midtick.processor.emit;

import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Invalidation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.TypeRef;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;

/**
 * Gives each field that needs a {@code VarHandle} one for the whole family. It is a constant of the
 * declaring class's accessor or, where there is none, of a class such as {@code Body_Handles}. The
 * stubs that stand for handles in a woven build go in the same places.
 */
final class HandleTable {
  // Keeps a static initializer far below the size limit of a method.
  private static final int HANDLES_PER_CLASS = 500;

  private final SortedMap<String, PackageClass> packages;
  private final PackageClass lead;
  private final boolean isJava8;
  private final Map<String, Constants> homes = new HashMap<>();
  private final Map<String, Constants> latestOfOwner = new HashMap<>();

  HandleTable(SortedMap<String, PackageClass> packages, PackageClass lead, boolean isJava8) {
    this.isJava8 = isJava8;
    this.packages = packages;
    this.lead = lead;
  }

  /** Makes a slice the home of the handles on those of its fields that its own class declares. */
  void offer(Slice slice) {
    for (SavedField field : slice.fields()) {
      offer(field.member(), slice);
    }
    for (BlendedField blend : slice.blends()) {
      offer(blend.piece().member(), slice);
    }
    for (Member constant : slice.staticFinals()) {
      offer(constant, slice);
    }
    for (Invalidation invalidation : slice.type().invalidations()) {
      if (invalidation instanceof Invalidation.Flag flag) {
        offer(flag.member(), slice);
      }
    }
  }

  private void offer(Member member, Slice slice) {
    TypeRef owner = member.owner();
    TypeRef type = slice.type().type();
    if (owner.names().equals(type.names())
        && owner.packageName().equals(type.packageName())
        && reachesAllUsers(slice.constants().file(), owner)) {
      homes.putIfAbsent(key(member), slice.constants());
    }
  }

  /** No named package can use what is in the unnamed one. */
  private boolean reachesAllUsers(PackageClass file, TypeRef owner) {
    return !file.packageName().isEmpty() || owner.packageName().isEmpty() || packages.size() == 1;
  }

  /** Returns what the class of {@code user} calls the handle on a field. */
  String handle(Member member, Constants user) {
    Constants home = homeOf(member);
    Imports imports = home.file().imports();
    String name =
        home.declare(
            key(member),
            member.route() instanceof Member.Outer
                ? "OUTER"
                : Identifiers.constant(member.name(), ""),
            imports.known(
                isConstant(member) ? "ConstantHandle" : isJava8 ? "FieldHandle" : "VarHandle"),
            () -> lookUp(member, new Code(imports, 0)));
    return home.nameFor(user, name);
  }

  /** Returns what the class of {@code user} calls the stub that reads a field. */
  String getter(Member member, Constants user) {
    Constants home = homeOf(member);
    return home.nameFor(user, new Stubs(home).getter(member));
  }

  /** Returns what the class of {@code user} calls the stub that writes a field. */
  String setter(Member member, Constants user) {
    Constants home = homeOf(member);
    return home.nameFor(user, new Stubs(home).setter(member));
  }

  private Constants homeOf(Member member) {
    return homes.computeIfAbsent(key(member), unused -> classWithRoom(member.owner()));
  }

  private Constants classWithRoom(TypeRef owner) {
    Constants latest = latestOfOwner.get(owner.binaryName());
    if (latest == null || latest.size() >= HANDLES_PER_CLASS) {
      PackageClass file = packages.getOrDefault(owner.packageName(), lead);
      if (!reachesAllUsers(file, owner)) {
        file = packages.getOrDefault(packages.lastKey(), lead);
      }
      latest = file.addHandleClass(owner);
      latestOfOwner.put(owner.binaryName(), latest);
    }
    return latest;
  }

  private String factory(Imports imports) {
    return imports.known(isJava8 ? "FieldHandle" : "Handles");
  }

  private String lookUp(Member member, Code code) {
    String lookup = code.imports().lookup();
    String owner = code.imports().classLiteral(member.owner());
    String type = code.imports().classLiteral(member.type());
    if (member.route() instanceof Member.Outer) {
      return code.format("#.outer(#, #, #)", factory(code.imports()), lookup, owner, type);
    }
    if (isConstant(member)) {
      return code.format(
          "new $ConstantHandle(#, #, #, #)", lookup, owner, Code.quote(member.name()), type);
    }
    String method = member.isStatic() ? "staticField" : "field";
    return code.format(
        "#.#(#, #, #, #)",
        factory(code.imports()),
        method,
        lookup,
        owner,
        Code.quote(member.name()),
        type);
  }

  private static boolean isConstant(Member member) {
    return member.isStatic() && member.isFinal() && !member.type().isPrimitive();
  }

  private static String key(Member member) {
    TypeRef owner = member.owner();
    return String.join("/", owner.packageName(), String.join(".", owner.names()), member.name());
  }
}
