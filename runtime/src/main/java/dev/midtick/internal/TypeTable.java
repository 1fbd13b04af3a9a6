package dev.midtick.internal;

import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ValueAdapter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The types that have an adapter or are immutable. Generated code fills it. */
public final class TypeTable {
  private final List<Entry> entries = new ArrayList<>();

  /** One way to handle objects. */
  public sealed interface Handling {}

  /** They are kept by reference. */
  public record Immutable() implements Handling {}

  /** A {@link ValueAdapter} saves them. */
  public record ByValueAdapter(String name, ValueAdapter<?, ?> adapter) implements Handling {}

  /** A {@link ContainerAdapter} saves them. */
  public record ByContainerAdapter(
      String name, ContainerAdapter<?> adapter, Set<ContainerAdapter.Trait> traits)
      implements Handling {}

  /** One way to handle objects, and the classes that it is for. */
  public static final class Entry {
    private final Handling handling;
    private final List<String> classes = new ArrayList<>();
    private final List<String> supertypes = new ArrayList<>();

    private Entry(Handling handling) {
      this.handling = handling;
    }

    /** Applies it to the class with this binary name, which need not exist. */
    public Entry of(String className) {
      classes.add(className);
      return this;
    }

    /** Applies it to the type with this binary name, which need not exist, and its subtypes. */
    public Entry below(String typeName) {
      supertypes.add(typeName);
      return this;
    }

    /** Returns how the objects are handled. */
    public Handling handling() {
      return handling;
    }

    /** Returns the binary names given to {@link #of}. */
    public List<String> classes() {
      return classes;
    }

    /** Returns the binary names given to {@link #below}. */
    public List<String> supertypes() {
      return supertypes;
    }
  }

  TypeTable() {}

  /** Starts an entry for immutable types. */
  public Entry immutable() {
    return add(new Immutable());
  }

  /** Starts an entry for an adapter, with the name for checksums and messages. */
  public Entry value(String name, ValueAdapter<?, ?> adapter) {
    return add(new ByValueAdapter(name, adapter));
  }

  /** Starts an entry for an adapter, with the name for checksums and messages. */
  public Entry container(
      String name, ContainerAdapter<?> adapter, ContainerAdapter.Trait... traits) {
    return add(new ByContainerAdapter(name, adapter, Set.of(traits)));
  }

  private Entry add(Handling handling) {
    Entry entry = new Entry(handling);
    entries.add(entry);
    return entry;
  }

  /** Returns the entries. */
  public List<Entry> entries() {
    return entries;
  }
}
