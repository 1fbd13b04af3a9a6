package dev.midtick.internal.type.open;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.VarHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A static field that has no generated code. Its class file names it for a handle. */
@Unportable("Only a class file leads here, and Android has none.")
public record StaticField(Class<?> owner, ClassFile.Member member) {
  /** Returns those that a class declares, which are none where its class file cannot be read. */
  public static List<StaticField> allOf(Class<?> owner) {
    ClassStatics statics = ClassStatics.read(owner, owner.getName());
    return statics == null
        ? List.of()
        : statics.fields().stream().map(member -> new StaticField(owner, member)).collect(toList());
  }

  /** Returns the field's name. */
  public String name() {
    return member.name();
  }

  /** Returns the field's type, or null if the class path lacks it. */
  public @Nullable Class<?> type() {
    try {
      return member.typeIn(owner);
    } catch (TypeNotPresentException absent) {
      return null;
    }
  }

  /** Returns what the field holds. */
  public @Nullable Object value() throws CannotOpenException {
    return HandleCalls.get(handle());
  }

  /** Returns a handle on the field. Its first use at the latest initializes the class. */
  public VarHandle handle() throws CannotOpenException {
    Class<?> type = type();
    try {
      if (type != null) {
        return HandleFields.inside(owner).findStaticVarHandle(owner, name(), type);
      }
    } catch (NoSuchFieldException | IllegalAccessException changed) {
      // The class was changed as it was loaded.
    }
    throw new CannotOpenException(
        "The field " + owner.getName() + "." + name() + " cannot be reached.");
  }
}
