package dev.midtick.behaviour.state;

import dev.midtick.Difference;
import dev.midtick.Snapshot;
import dev.midtick.annotation.GameState;
import java.awt.Color;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntSupplier;

/** A root that holds any one thing, for tests of the types that the runtime knows by itself. */
@GameState
final class Bag {
  static final BagOps OPS = new BagOps();

  List<Cell> cells = new ArrayList<>();
  Map<String, Cell> named;
  Collection<Cell> members;
  Map<Cell, Cell> links;
  Map<Suit, Cell> suits;
  Set<Suit> trumps;
  Random random;
  BitSet bits;
  StringBuilder text;
  AtomicInteger count;
  AtomicLongArray totals;
  AtomicReference<Cell> chosen;
  Optional<Cell> maybe;
  Map<String, List<Set<int[][]>>> nested;
  double[] numbers;
  Cell[][] grid;
  Duration played;
  BigDecimal money;
  Color colour;
  Rectangle box;
  Point2D point;
  Polygon outline;
  IntSupplier rule;

  enum Suit {
    CLUBS,
    HEARTS,
    SPADES
  }

  /** Hashes and sorts by an id that can change. */
  static class Cell implements Comparable<Cell> {
    int id;
    float value;
    Cell next;
    Set<Cell> peers;

    Cell() {}

    Cell(int id) {
      this.id = id;
    }

    @Override
    public int compareTo(Cell other) {
      return Integer.compare(id, other.id);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Cell cell && cell.id == id;
    }

    @Override
    public int hashCode() {
      return id;
    }

    @Override
    public String toString() {
      return "cell " + id;
    }
  }

  /** Hashes by identity. */
  static final class Token extends Cell {
    Token() {}

    Token(int id) {
      super(id);
    }

    @Override
    public boolean equals(Object other) {
      return other == this;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(this);
    }
  }

  Snapshot<Bag> snapshot() {
    Snapshot<Bag> snapshot = OPS.newSnapshot();
    snapshot.capture(this);
    return snapshot;
  }

  List<String> pathsDifferingFrom(Bag other) {
    return OPS.diff(this, other).stream().map(Difference::path).toList();
  }
}
