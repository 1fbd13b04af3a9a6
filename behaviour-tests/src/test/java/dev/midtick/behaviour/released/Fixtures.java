package dev.midtick.behaviour.released;

import dev.midtick.Difference;
import dev.midtick.StateOps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The fixtures whose checksums and diffs are pinned. To pin a new one, compile this package with
 * the released processor, and run {@link #main} on the released runtime into {@code pins.txt}.
 */
final class Fixtures {
  /** Finds, in a fixture's name or a path, a container whose positions follow hash order. */
  private static final Pattern HASHED =
      Pattern.compile(
          "(?<!Linked)Hash|KeySet|Set[.]of|(unmodifiable|synchronized|new)Set|part .*key"
              + "|identityMap|object(Ints|Map|Set)");

  private final List<Fixture<?>> all = new ArrayList<>();

  private Fixtures() {}

  static List<Fixture<?>> all() {
    Fixtures fixtures = new Fixtures();
    Primitives.addTo(fixtures);
    JdkValues.addTo(fixtures);
    JdkContainers.addTo(fixtures);
    Graphs.addTo(fixtures);
    Parts.addTo(fixtures);
    GdxCollections.addTo(fixtures);
    GdxObjects.addTo(fixtures);
    JomlObjects.addTo(fixtures);
    JmeObjects.addTo(fixtures);
    AwtObjects.addTo(fixtures);
    return fixtures.all;
  }

  <T> void add(String name, StateOps<T> ops, Supplier<T> create, Consumer<T> change) {
    all.add(new Fixture<>(name, ops, create, change));
  }

  /** Returns {@code value} after {@code setUp} has run on it. */
  static <V> V with(V value, Consumer<V> setUp) {
    setUp.accept(value);
    return value;
  }

  /** Returns the diff's lines, sorted and without what identity hashes decide. */
  static <T> List<String> diff(Fixture<T> fixture) {
    return fixture.ops().diff(fixture.create().get(), fixture.changed()).stream()
        .map(Difference::toString)
        .map(line -> line.replaceAll("(@|[$]Lambda)\\S+", "$1"))
        .map(
            line ->
                HASHED.matcher(fixture.name() + line).find()
                    ? line.replaceAll("\\[\\d+]", "[#]")
                    : line)
        .sorted()
        .toList();
  }

  private static <T> void print(Fixture<T> fixture) {
    System.out.printf(
        "%016x %016x %s%n",
        fixture.ops().checksum(fixture.create().get()),
        fixture.ops().checksum(fixture.changed()),
        fixture.name());
    diff(fixture).forEach(line -> System.out.println("  " + line));
  }

  /** Prints each fixture's checksum before and after its change, then the diff of the two. */
  public static void main(String[] args) {
    all().forEach(Fixtures::print);
  }
}
