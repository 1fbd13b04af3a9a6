package dev.midtick.internal.compare;

import dev.midtick.internal.Field;
import dev.midtick.internal.type.CollectionLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a saved libGDX collection's contents, free of capacity, stale places and hash order. */
final class Unpacker {
  private final Nodes nodes;
  private final Node.OfFields holder;
  private final CollectionLayout backing;
  private final List<@Nullable Object> items = new ArrayList<>();

  private Unpacker(Nodes nodes, Node.OfFields holder, CollectionLayout backing) {
    this.nodes = nodes;
    this.holder = holder;
    this.backing = backing;
  }

  static Node contentsOf(Nodes nodes, Node.OfFields holder, CollectionLayout backing) {
    Unpacker unpacker = new Unpacker(nodes, holder, backing);
    Node.Form form = unpacker.unpack();
    return new Node.OfContents(holder.type, form, unpacker.items.toArray());
  }

  private Node.Form unpack() {
    Node elements = Objects.requireNonNull(linked(backing.elements()));
    Node values = linked(backing.values());
    if (backing.style() == CollectionLayout.Style.TABLE) {
      return unpackTable(elements, values);
    }
    int size =
        backing.style() == CollectionLayout.Style.BITS
            ? usedWords(elements)
            : number(backing.size());
    int head = number(backing.head());
    for (int i = 0; i < Math.min(size, elements.size()); i++) {
      items.add(elements.boxed((head + i) % elements.size()));
      if (values != null) {
        items.add(values.boxed(i));
      }
    }
    return values != null ? Node.Form.ORDERED_MAP : Node.Form.SEQUENCE;
  }

  private static int usedWords(Node words) {
    int used = words.size();
    while (used > 0 && words.bits(used - 1) == 0) {
      used--;
    }
    return used;
  }

  private Node.Form unpackTable(Node keys, @Nullable Node values) {
    List<@Nullable Object[]> entries = new ArrayList<>();
    if (number(backing.hasZeroKey()) != 0) {
      Field zero = backing.zeroValue();
      entries.add(new Object[] {0L, zero == null ? null : holder.boxed(zero)});
    }
    for (int slot = 0; slot < keys.size(); slot++) {
      if (keys.kind(slot).isReference() ? keys.ref(slot) != null : keys.bits(slot) != 0) {
        entries.add(new Object[] {keys.boxed(slot), values == null ? null : values.boxed(slot)});
      }
    }
    Node order = linked(backing.order());
    if (order != null) {
      IdentityHashMap<@Nullable Object, Integer> places = placesIn((Node.OfFields) order);
      entries.sort(Comparator.comparing(entry -> places.getOrDefault(entry[0], places.size())));
    }
    entries.forEach(entry -> items.addAll(Arrays.asList(entry).subList(0, values == null ? 1 : 2)));
    if (values == null) {
      return order != null ? Node.Form.SEQUENCE : Node.Form.SET;
    }
    return order != null ? Node.Form.ORDERED_MAP : Node.Form.MAP;
  }

  private IdentityHashMap<@Nullable Object, Integer> placesIn(Node.OfFields list) {
    Node keys = contentsOf(nodes, list, Objects.requireNonNull(list.backing));
    IdentityHashMap<@Nullable Object, Integer> places = new IdentityHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      places.put(keys.ref(i), i);
    }
    return places;
  }

  private @Nullable Node linked(@Nullable Field field) {
    return field == null ? null : nodes.of(holder.ref(field));
  }

  private int number(@Nullable Field field) {
    return field == null ? 0 : (int) holder.bits(field);
  }
}
