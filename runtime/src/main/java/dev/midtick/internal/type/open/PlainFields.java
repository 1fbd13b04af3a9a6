package dev.midtick.internal.type.open;

import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All fields of a class by name, with primitives in boxes. If one is final, a constructor must take
 * them all in their order; else one must take nothing.
 */
@Unportable("Only a class file leads here, and Android has none.")
public final class PlainFields {
  private final Map<String, VarHandle> handles = new LinkedHashMap<>();
  private final MethodHandle constructor;

  /** Opens a class and its superclasses. */
  public PlainFields(Class<?> type) throws CannotOpenException {
    boolean hasFinal = false;
    try {
      for (Class<?> step = type; step != Object.class; step = step.getSuperclass()) {
        ClassFile file = ClassFile.of(step);
        if (file == null) {
          throw new CannotOpenException("The class file of " + step.getName() + " cannot be read.");
        }
        for (ClassFile.Member member : file.fields()) {
          Class<?> held = member.typeIn(step);
          handles.put(
              member.name(), HandleFields.inside(step).findVarHandle(step, member.name(), held));
          hasFinal |= member.isFinal();
        }
      }
      List<Class<?>> parameters = new ArrayList<>();
      handles.values().forEach(handle -> parameters.add(handle.varType()));
      constructor =
          HandleFields.inside(type)
              .findConstructor(
                  type, MethodType.methodType(void.class, hasFinal ? parameters : List.of()));
    } catch (ReflectiveOperationException | TypeNotPresentException e) {
      throw new CannotOpenException(type.getName() + " cannot be made from its fields: " + e);
    }
  }

  /** Returns what the fields of an object hold. */
  public Map<String, @Nullable Object> read(Object object) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    handles.forEach((name, handle) -> values.put(name, HandleCalls.get(handle, object)));
    return values;
  }

  /** Returns a new object whose fields hold these values, or throws if one does not fit. */
  public Object create(Map<String, @Nullable Object> values) throws Throwable {
    if (constructor.type().parameterCount() > 0) {
      return constructor.invokeWithArguments(handles.keySet().stream().map(values::get).toArray());
    }
    Object object = constructor.invokeWithArguments();
    handles.forEach(
        (name, handle) -> {
          if (values.containsKey(name)) {
            HandleCalls.set(handle, object, values.get(name));
          }
        });
    return object;
  }
}
