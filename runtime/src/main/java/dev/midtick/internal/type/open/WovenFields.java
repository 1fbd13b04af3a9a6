package dev.midtick.internal.type.open;

import dev.midtick.internal.Kind;
import dev.midtick.internal.OpenFields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reaches the fields of a woven class through the methods that the weaver gave it. */
public final class WovenFields {
  private WovenFields() {}

  /** Returns the class of {@code sample}, with the fields of its woven superclasses too. */
  public static OpenClass of(OpenFields sample) {
    String[] entries = sample.midtickFields().split(";", -1);
    String[] head = entries[0].split(" ", 2);
    boolean isImmutable = head[0].equals("immutable");
    Class<?> finalIn = isImmutable ? sample.getClass() : null;
    List<OpenField> fields = new ArrayList<>();
    for (int i = 1; i < entries.length - 1; i++) {
      String[] words = entries[i].split(" ", 2);
      boolean isCaptured = words[0].equals("CAPTURED");
      Kind kind = isCaptured ? Kind.LINK : Kind.valueOf(words[0]);
      fields.add(new Numbered(words[1], kind, isCaptured, finalIn, fields.size()));
    }
    return new OpenClass(
        head[1],
        isImmutable,
        fields,
        (source, objects) -> ((OpenFields) source).midtickCreate(objects));
  }

  private static final class Numbered extends OpenField {
    private final int number;

    Numbered(String name, Kind kind, boolean isCaptured, @Nullable Class<?> finalIn, int number) {
      super(name, kind, isCaptured, finalIn);
      this.number = number;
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
