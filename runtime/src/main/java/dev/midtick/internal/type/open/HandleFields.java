package dev.midtick.internal.type.open;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reaches the fields of a class that is not woven: its class file names them for handles. */
@Unportable("Only a class file leads here, and Android has none.")
public final class HandleFields {
  private static final String LAMBDA = "$$Lambda";

  private HandleFields() {}

  /**
   * Returns a class with the fields that it declares itself.
   *
   * @param isLibrarys whether its transient fields are state too, since a library marks them for
   *     Java's serialization and often keeps its data there
   */
  public static OpenClass of(Class<?> type, boolean isLibrarys) throws CannotOpenException {
    if (type.isSynthetic() && type.getName().contains(LAMBDA)) {
      return ofLambda(type);
    }
    ClassFile file = ClassFile.of(type);
    if (file == null) {
      throw new CannotOpenException(
          "The class file of "
              + type.getName()
              + " cannot be read here, so its fields are not known. Name the class in"
              + " @GameState(include = ...), weave its jar if it is anonymous, or add it to"
              + " share = ... if ticks never change it.");
    }
    List<HandleField> fields = new ArrayList<>();
    for (ClassFile.Member member : file.fields()) {
      boolean isSaved = isLibrarys || !member.isTransient();
      HandleField field = isSaved ? find(type, member) : null;
      if (field != null) {
        fields.add(field);
      } else if (isSaved) {
        throw new CannotOpenException(
            "The field "
                + type.getName()
                + "."
                + member.name()
                + " cannot be reached: its type is missing from the class path, or the class was"
                + " changed as it was loaded.");
      }
    }
    if (type.isRecord()) {
      return immutable(type.getName(), type, fields);
    }
    fields.sort(Comparator.comparing(OpenField::name));
    MethodHandle constructor = constructor(type, List.of());
    Supplier<@Nullable Object> maker =
        constructor == null ? () -> null : HandleCalls.supplier(constructor);
    return new OpenClass(
        type.getName(),
        false,
        List.copyOf(fields),
        (source, bits, objects) -> maker.get(),
        loadingBy(constructor));
  }

  /**
   * A lambda has no class file. The JDK numbers the fields for what it captures, and each has one
   * of the types that the call sites of the declaring class pass.
   */
  private static OpenClass ofLambda(Class<?> type) throws CannotOpenException {
    String host = type.getName().substring(0, type.getName().lastIndexOf(LAMBDA));
    ClassFile file = ClassFile.read(type, host);
    Set<String> descriptors = file == null ? Set.of() : file.capturedTypes();
    List<HandleField> fields = new ArrayList<>();
    for (int found = -1; found < fields.size(); ) {
      found = fields.size();
      for (String descriptor : descriptors) {
        HandleField field =
            find(type, ClassFile.Member.capture("arg$" + (fields.size() + 1), descriptor));
        if (field != null) {
          fields.add(field);
        }
      }
    }
    return immutable(host + LAMBDA, type, fields);
  }

  private static OpenClass immutable(String name, Class<?> type, List<HandleField> fields)
      throws CannotOpenException {
    MethodHandle constructor =
        constructor(type, fields.stream().<Class<?>>map(HandleField::type).collect(toList()));
    if (constructor == null && !fields.isEmpty()) {
      throw new CannotOpenException(
          name + " has no constructor that takes its fields. Weave the jar that holds it.");
    }
    return new OpenClass(
        name,
        true,
        List.copyOf(fields),
        (source, bits, objects) -> {
          for (int i = 0; i < objects.length; i++) {
            objects[i] =
                fields.get(i).kind().isReference() ? objects[i] : fields.get(i).box(bits[i]);
          }
          return constructor == null ? null : constructor.invokeWithArguments(objects);
        },
        loadingBy(constructor));
  }

  private static OpenClass.Loading loadingBy(@Nullable MethodHandle constructor) {
    return constructor == null ? OpenClass.Loading.NONE : OpenClass.Loading.CONSTRUCTOR;
  }

  private static @Nullable HandleField find(Class<?> owner, ClassFile.Member member)
      throws CannotOpenException {
    MethodHandles.Lookup lookup = inside(owner);
    try {
      Class<?> type = member.typeIn(owner);
      return new HandleField(member, owner, lookup.findVarHandle(owner, member.name(), type));
    } catch (NoSuchFieldException | IllegalAccessException | TypeNotPresentException absent) {
      return null;
    }
  }

  private static @Nullable MethodHandle constructor(Class<?> owner, List<Class<?>> parameters)
      throws CannotOpenException {
    try {
      return inside(owner)
          .findConstructor(owner, MethodType.methodType(void.class, parameters))
          .asFixedArity();
    } catch (NoSuchMethodException | IllegalAccessException absent) {
      return null;
    }
  }

  static MethodHandles.Lookup inside(Class<?> owner) throws CannotOpenException {
    Module ours = HandleFields.class.getModule();
    ours.addReads(owner.getModule());
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup());
    } catch (IllegalAccessException closed) {
      throw new CannotOpenException(
          "Its module keeps the fields of "
              + owner.getName()
              + " closed. Run with --add-opens "
              + owner.getModule().getName()
              + "/"
              + Classes.packageOf(owner)
              + "="
              + (ours.isNamed() ? ours.getName() : "ALL-UNNAMED")
              + ".");
    }
  }
}
