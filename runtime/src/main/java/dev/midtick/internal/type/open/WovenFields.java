package dev.midtick.internal.type.open;

import dev.midtick.internal.ClosureIndex;
import dev.midtick.internal.Kind;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.type.open.OpenClass.Loading;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reaches the fields of a woven class through the methods that the weaver gave it. */
public final class WovenFields {
  private static final String IMMUTABLE = "immutable ";
  private static final Map<String, Class<?>> NARROW =
      Map.of("BYTE", byte.class, "SHORT", short.class);

  private WovenFields() {}

  /** Returns the class of {@code sample}, with the fields of its woven superclasses too. */
  public static OpenClass of(OpenFields sample) {
    String description = sample.midtickFields();
    return new OpenClass(
        nameIn(description),
        description.startsWith(IMMUTABLE),
        fieldsIn(description, sample.getClass(), field -> Object.class),
        (source, bits, objects) ->
            source == null ? null : ((OpenFields) source).midtickCreate(bits, objects),
        Loading.NONE);
  }

  /** Returns a class of which no object need be at hand. */
  public static OpenClass of(ClosureIndex index, int closure) {
    String description = Objects.requireNonNull(index.fields(closure));
    boolean isImmutable = description.startsWith(IMMUTABLE);
    Class<?>[] types = index.fieldTypes(closure);
    return new OpenClass(
        nameIn(description),
        isImmutable,
        fieldsIn(description, index.type(closure), field -> types[field]),
        (source, bits, objects) -> index.create(closure, bits, objects),
        isImmutable ? Loading.CONSTRUCTOR : Loading.BLANK);
  }

  /** Returns the name in what {@link OpenFields#midtickFields} gives. */
  public static String nameIn(String description) {
    return description.substring(description.indexOf(' ') + 1, description.indexOf(';'));
  }

  private static List<OpenField> fieldsIn(
      String description, Class<?> owner, IntFunction<Class<?>> types) {
    String[] entries = description.split(";", -1);
    Class<?> finalIn = description.startsWith(IMMUTABLE) ? owner : null;
    List<OpenField> fields = new ArrayList<>();
    for (int number = 0; number < entries.length - 2; number++) {
      String[] words = entries[number + 1].split(" ", 2);
      boolean isCaptured = words[0].equals("CAPTURED");
      Class<?> narrow = NARROW.get(words[0]);
      Kind kind = isCaptured ? Kind.LINK : narrow != null ? Kind.INT : Kind.valueOf(words[0]);
      Class<?> type = narrow != null ? narrow : types.apply(number);
      fields.add(
          new Numbered(List.of(words[1].split("/", -1)), kind, type, isCaptured, finalIn, number));
    }
    return fields;
  }

  private static final class Numbered extends OpenField {
    private final int number;
    private final List<String> formerNames;

    Numbered(
        List<String> names,
        Kind kind,
        Class<?> type,
        boolean isCaptured,
        @Nullable Class<?> finalIn,
        int number) {
      super(names.get(0), kind, type, isCaptured, finalIn);
      this.number = number;
      formerNames = names.subList(1, names.size());
    }

    @Override
    public List<String> formerNames() {
      return formerNames;
    }

    @Override
    public long bits(Object holder) {
      return ((OpenFields) holder).midtickBits(number);
    }

    @Override
    public @Nullable Object object(Object holder) {
      return ((OpenFields) holder).midtickObject(number);
    }

    @Override
    public void set(Object holder, long bits, @Nullable Object object) {
      ((OpenFields) holder).midtickSet(number, bits, object);
    }
  }
}
