package dev.midtick.internal.codec.names;

import dev.midtick.internal.Field;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import dev.midtick.internal.type.LibraryCalls;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.type.UnsavableException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One map of a {@link Registry}: a {@code Map}, or a library's table that has a layout. */
@Unportable("Only a class file leads here, and Android has none.")
public final class RegistryMap {
  /** What a key starts with in a file if it is a class. */
  private static final String CLASS = "class ";

  private static final String TEXT = "name ";

  private final String owner;
  private final String field;
  private final VarHandle handle;
  private final Class<?> valueType;
  private final ClassNames classes;

  RegistryMap(String owner, String field, VarHandle handle, Class<?> values, ClassNames classes) {
    this.owner = owner;
    this.field = field;
    this.handle = handle;
    this.valueType = values;
    this.classes = classes;
  }

  /** Returns the name of the static field. */
  public String field() {
    return field;
  }

  /** Returns the class of the values. */
  public Class<?> valueType() {
    return valueType;
  }

  /** Returns the name under which a file's state refers to the value of a key. */
  public String nameOf(String key) {
    return owner + "." + field + "[" + key + "]";
  }

  /** Returns a file's key as it is now, since its class may have been renamed. */
  public String present(String key) {
    Object object = keyObject(key);
    return object == null ? key : textOf(object);
  }

  /** Returns the object for a key, or null if it names no class of the state. */
  public @Nullable Object keyObject(String key) {
    if (!key.startsWith(CLASS)) {
      return key.startsWith(TEXT) ? key.substring(TEXT.length()) : null;
    }
    String name = key.substring(CLASS.length());
    Closure closure = Closure.isNamedBy(name) ? classes.closures().find(name) : null;
    return closure != null ? closure.type() : classes.find(name);
  }

  /** Returns whether a key with no object names a class that the program does not have at all. */
  public boolean isGone(String key) {
    return !key.startsWith(CLASS) || classes.types().load(key.substring(CLASS.length())) == null;
  }

  private String textOf(Object key) {
    if (!(key instanceof Class<?> type)) {
      return TEXT + key;
    }
    Closure closure =
        OpenFields.class.isAssignableFrom(type) ? classes.closures().ofClass(type) : null;
    return CLASS + (closure != null ? closure.nameInFile() : ClassNames.nameOf(type));
  }

  /** Returns what the map holds now, by the keys' texts. */
  public SortedMap<String, Object> entries() {
    SortedMap<String, Object> entries = new TreeMap<>();
    Object map = HandleCalls.get(handle);
    if (map instanceof Map<?, ?> plain) {
      plain.forEach((key, value) -> add(key, value, entries));
    } else if (map != null) {
      Object[] keys = (Object[]) array(map, true);
      Object values = array(map, false);
      CellType number = CellType.of(values.getClass().getComponentType());
      for (int i = 0; i < keys.length; i++) {
        add(
            keys[i],
            number == null ? ((Object[]) values)[i] : number.box(PrimitiveArrays.bits(values, i)),
            entries);
      }
    }
    return entries;
  }

  private void add(@Nullable Object key, @Nullable Object value, Map<String, Object> out) {
    if (key != null && value != null) {
      out.put(textOf(key), value);
    }
  }

  private Object array(Object map, boolean ofKeys) {
    TypeRegistry types = classes.types();
    if (types.shapeOf(map) instanceof ClassShape shape && shape.backing() != null) {
      CollectionLayout layout = shape.backing();
      Field values = layout.values();
      if (values != null) {
        return Objects.requireNonNull(
            shape.link(map, (ofKeys ? layout.elements() : values).column()));
      }
    }
    throw new UnsavableException(
        "Midtick cannot list the entries of the "
            + map.getClass().getName()
            + " in "
            + field
            + ". Give that class a rule with a layout.");
  }

  /** Returns whether {@link #put} can work with this value. */
  public boolean canTake(Object value) {
    Object map = HandleCalls.get(handle);
    return valueType.isInstance(value)
        && (map instanceof Map || (map != null && putter(map, value) != null));
  }

  /** Adds an entry. */
  @SuppressWarnings("unchecked") // The processor has read the map's type arguments.
  public void put(Object key, Object value) {
    Object map = Objects.requireNonNull(HandleCalls.get(handle));
    if (map instanceof Map) {
      ((Map<Object, Object>) map).put(key, value);
      return;
    }
    try {
      Objects.requireNonNull(putter(map, value)).invokeWithArguments(map, key, value);
    } catch (Throwable e) {
      throw LibraryCalls.failure(owner, e);
    }
  }

  /** A table's {@code put} returns the old value, an index or nothing. */
  private @Nullable MethodHandle putter(Object map, Object value) {
    Class<?> element = array(map, false).getClass().getComponentType();
    CellType number = CellType.of(element);
    Class<?> taken = number == null ? Object.class : element;
    for (Class<?> result : new Class<?>[] {taken, void.class, int.class}) {
      try {
        return number != null && number.boxClass() != value.getClass()
            ? null
            : MethodHandles.publicLookup()
                .findVirtual(
                    map.getClass(), "put", MethodType.methodType(result, Object.class, taken));
      } catch (NoSuchMethodException | IllegalAccessException absent) {
        // Try the next.
      }
    }
    return null;
  }
}
