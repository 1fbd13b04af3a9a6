package dev.midtick.internal.codec.names;

import dev.midtick.internal.Schema.RegistryField;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import dev.midtick.internal.type.UnsavableException;
import dev.midtick.internal.type.open.CannotOpenException;
import dev.midtick.internal.type.open.StaticField;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The static fields of a library's class that hands out numbers or fixed objects for types or
 * names. They only ever grow, in the order of first use, so each JVM may have them otherwise.
 */
@Unportable("Only a class file leads here, and Android has none.")
public final class Registry {
  /** What follows the name of the class in that of its table in a file. */
  public static final String SUFFIX = " (registry)";

  private static final Set<Class<?>> COUNTERS =
      Set.of(byte.class, short.class, int.class, long.class, AtomicInteger.class, AtomicLong.class);

  private final String owner;
  private final List<RegistryMap> maps = new ArrayList<>();
  private final SortedMap<String, VarHandle> counters = new TreeMap<>();
  private final Map<String, VarHandle> constants = new TreeMap<>();
  private @Nullable String unexplained;

  /** Throws {@link UnsavableException} if a field cannot be reached. */
  Registry(String owner, List<RegistryField> fields, ClassNames classes) {
    this.owner = owner;
    Map<String, StaticField> declared =
        StaticField.allOf(load(owner, classes)).stream()
            .collect(Collectors.toMap(StaticField::name, field -> field));
    for (RegistryField field : fields) {
      StaticField found = declared.get(field.name());
      try {
        if (found == null) {
          throw new CannotOpenException("Its class file does not show " + field.name() + ".");
        } else if (field.values() != null) {
          Class<?> values = load(field.values(), classes);
          maps.add(new RegistryMap(owner, field.name(), found.handle(), values, classes));
        } else {
          addOther(found, found.handle());
        }
      } catch (CannotOpenException e) {
        throw new UnsavableException(String.valueOf(e.getMessage()));
      }
    }
  }

  private static Class<?> load(String name, ClassNames classes) {
    Class<?> type = classes.types().load(name);
    if (type == null) {
      throw new UnsavableException("The class path lacks " + name + ". Rebuild from clean.");
    }
    return type;
  }

  private void addOther(StaticField field, VarHandle handle) {
    Class<?> type = handle.varType();
    if (COUNTERS.contains(type)) {
      counters.put(field.name(), handle);
    } else if (!field.member().isFinal()
        || type.isArray()
        || Iterable.class.isAssignableFrom(type)
        || Map.class.isAssignableFrom(type)) {
      unexplained = field.name();
    } else {
      constants.put(owner + "." + field.name(), handle);
    }
  }

  /** Returns the name of the class. */
  public String owner() {
    return owner;
  }

  /** Returns the maps. */
  public List<RegistryMap> maps() {
    return maps;
  }

  /** Returns a field that a new entry may have to change too, in a way unknown; else null. */
  public @Nullable String unexplained() {
    return unexplained;
  }

  /** Returns, by name, the other objects that the class keeps and that its values may hold. */
  public Map<String, Object> constants() {
    Map<String, Object> found = new TreeMap<>();
    constants.forEach(
        (name, handle) -> found.compute(name, (key, none) -> HandleCalls.get(handle)));
    return found;
  }

  /** Returns the names of the fields that hold a whole number. */
  public Set<String> counters() {
    return counters.keySet();
  }

  /** Returns the value of one of them. */
  public long count(String counter) {
    return HandleCalls.get(handleOf(counter)) instanceof Number number ? number.longValue() : 0;
  }

  /** Sets one of them. */
  public void setCount(String counter, long count) {
    VarHandle handle = handleOf(counter);
    Object held = HandleCalls.get(handle);
    if (held instanceof AtomicInteger atomic) {
      atomic.set((int) count);
    } else if (held instanceof AtomicLong atomic) {
      atomic.set(count);
    } else {
      HandleCalls.set(handle, Objects.requireNonNull(CellType.of(handle.varType())).box(count));
    }
  }

  private VarHandle handleOf(String counter) {
    return Objects.requireNonNull(counters.get(counter));
  }

  /** Returns the fix for a registry that Midtick cannot follow. */
  public static String ruleFix(String owner) {
    return "If no number in the state comes from it, name its map in @LibraryRules(type = \""
        + owner.replace('$', '.')
        + "\", ignore = ...).";
  }
}
