package dev.midtick.weaver.flow;

import java.util.ArrayList;
import java.util.List;

/** What is known of a local variable or an operand: the places that it may have been read from. */
final class Value implements org.objectweb.asm.tree.analysis.Value {
  static final Value UNKNOWN = new Value(List.of());
  static final Value WIDE = new Value(List.of());

  /** Keeps the work linear where a variable may be almost anything. */
  private static final int MOST_PLACES = 32;

  final List<Place> places;

  private Value(List<Place> places) {
    this.places = places;
  }

  static Value of(Source source) {
    return new Value(List.of(Place.of(source)));
  }

  static Value ofSize(int size) {
    return size == 2 ? WIDE : UNKNOWN;
  }

  @Override
  public int getSize() {
    return this == WIDE ? 2 : 1;
  }

  /** Returns this very value if the other adds nothing, which is how the analysis knows to stop. */
  Value or(Value other) {
    Value both = this;
    for (Place place : other.places) {
      both = both.or(place);
    }
    return both;
  }

  Value or(Place place) {
    if (places.size() >= MOST_PLACES || places.contains(place)) {
      return this;
    }
    List<Place> more = new ArrayList<>(places);
    more.add(place);
    return new Value(more);
  }

  /** Returns what is read from it along a path. What a new object holds is not followed. */
  Value then(String path) {
    if (path.isEmpty()) {
      return this;
    }
    Value further = UNKNOWN;
    for (Place place : places) {
      if (place.source() instanceof Field || place.source() instanceof Source.Argument) {
        further = further.or(place.then(path));
      }
    }
    return further;
  }

  /** Returns the part of it that may be new: what is created here, or passed in. */
  Value storable() {
    Value part = UNKNOWN;
    for (Place place : places) {
      if (place.source() instanceof Creation || place.source() instanceof Source.Argument) {
        part = part.or(place);
      }
    }
    return part;
  }

  /** Returns the part of it that is surely new. */
  Value created() {
    Value part = UNKNOWN;
    for (Place place : places) {
      part = place.source() instanceof Creation ? part.or(place) : part;
    }
    return part;
  }

  boolean isOnly(Source source) {
    return places.size() == 1 && places.get(0).equals(Place.of(source));
  }
}
