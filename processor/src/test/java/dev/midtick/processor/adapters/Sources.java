package dev.midtick.processor.adapters;

import dev.midtick.processor.Fixture;
import java.util.stream.Stream;

/** The pieces that the tests of adapters and rules make their sources of. */
final class Sources {
  /** A counter, and all methods of its adapter but for the declaration of its class. */
  static final String COUNTER = "class Counter { int count; }";

  static final String COUNTER_METHODS =
      """
      public Integer save(Counter live, Integer reuse) { return live.count; }
      public void restore(Integer saved, Counter live) { live.count = saved; }
      public Counter create(Integer saved) { return new Counter(); }
      public void write(Integer saved, DataOutput out) throws IOException { out.writeInt(saved); }
      public Integer read(DataInput in) throws IOException { return in.readInt(); }
      """;

  /** The same for a container. */
  static final String PILE = "class Pile<E> { final Deque<E> items = new ArrayDeque<>(); }";

  static final String PILE_METHODS =
      """
      public void read(Pile<Object> pile, ItemSink out) { out.acceptAll(pile.items); }
      public void write(Pile<Object> pile, List<Object> items) { pile.items.clear(); pile.items.addAll(items); }
      public Pile<Object> create(Object settings, List<Object> items) { return new Pile<>(); }
      """;

  private Sources() {}

  static Fixture of(String... files) {
    String imports =
        "import dev.midtick.adapter.*; import dev.midtick.adapter.LibraryRules.*; import java.io.*; ";
    return Fixture.of(
        Stream.of(files)
            .map(file -> file.replaceFirst("^(package [\\w.]+;)?", "$0" + imports))
            .toArray(String[]::new));
  }

  static String counterAdapter(String annotation, String members) {
    return annotation
        + " class CounterAdapter implements ValueAdapter<Counter, Integer> {"
        + members
        + "}";
  }

  static String pileAdapter(String annotation, String members) {
    return annotation
        + " class PileAdapter implements ContainerAdapter<Pile<Object>> {"
        + members
        + "}";
  }
}
