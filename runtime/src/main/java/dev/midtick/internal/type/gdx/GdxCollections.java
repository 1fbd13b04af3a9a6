package dev.midtick.internal.type.gdx;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;
import dev.midtick.adapter.LibraryRules.Layout;
import dev.midtick.adapter.LibraryRules.Style;

/**
 * libGDX's collections and pools. They are saved field by field, which keeps their order exactly.
 */
// The cached iterators that a rule ignores are transient in later releases, as the others are.
@LibraryRules(
    type = "com.badlogic.gdx.utils.Array",
    ignore = {"iterable", "predicateIterable"},
    layout = @Layout(elements = "items", size = "size", settings = "ordered"))
@LibraryRules(
    type = {
      "com.badlogic.gdx.utils.SnapshotArray",
      "com.badlogic.gdx.utils.DelayedRemovalArray",
      "com.badlogic.gdx.utils.BooleanArray",
      "com.badlogic.gdx.utils.ByteArray",
      "com.badlogic.gdx.utils.CharArray",
      "com.badlogic.gdx.utils.ShortArray",
      "com.badlogic.gdx.utils.IntArray",
      "com.badlogic.gdx.utils.LongArray",
      "com.badlogic.gdx.utils.FloatArray"
    },
    layout = @Layout(elements = "items", size = "size", settings = "ordered"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.Queue",
    ignore = "iterable",
    layout = @Layout(style = Style.RING, elements = "values", size = "size", head = "head"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.LongQueue",
    layout = @Layout(style = Style.RING, elements = "values", size = "size", head = "head"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.BinaryHeap",
    layout = @Layout(elements = "nodes", size = "size", settings = "isMaxHeap"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.Bits",
    layout = @Layout(style = Style.BITS, elements = "bits"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.StringBuilder",
    layout = @Layout(elements = "chars", size = "length"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.ArrayMap",
    ignore = {"entries1", "entries2", "keys1", "keys2", "values1", "values2"},
    layout =
        @Layout(
            style = Style.PAIRS,
            elements = "keys",
            values = "values",
            size = "size",
            settings = "ordered"))
@LibraryRules(
    type = {
      "com.badlogic.gdx.utils.ObjectMap",
      "com.badlogic.gdx.utils.ObjectIntMap",
      "com.badlogic.gdx.utils.ObjectLongMap",
      "com.badlogic.gdx.utils.ObjectFloatMap"
    },
    ignore = {"entries1", "entries2", "keys1", "keys2", "values1", "values2"},
    layout =
        @Layout(
            style = Style.TABLE,
            elements = "keyTable",
            values = "valueTable",
            size = "size",
            lookup = "containsKey"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.OrderedMap",
    layout =
        @Layout(
            style = Style.TABLE,
            elements = "keyTable",
            values = "valueTable",
            size = "size",
            lookup = "containsKey",
            order = "keys"))
// It has fields of its own up to 1.9.10, and extends ObjectMap after that.
@LibraryRules(
    type = "com.badlogic.gdx.utils.IdentityMap",
    ignore = {"entries1?", "entries2?", "keys1?", "keys2?", "values1?", "values2?"},
    layout =
        @Layout(
            style = Style.IDENTITY_TABLE,
            elements = "keyTable",
            values = "valueTable",
            size = "size",
            lookup = "containsKey"))
@LibraryRules(
    type = {
      "com.badlogic.gdx.utils.IntMap",
      "com.badlogic.gdx.utils.LongMap",
      "com.badlogic.gdx.utils.IntIntMap",
      "com.badlogic.gdx.utils.IntFloatMap"
    },
    ignore = {"entries1", "entries2", "keys1", "keys2", "values1", "values2"},
    layout =
        @Layout(
            style = Style.TABLE,
            elements = "keyTable",
            values = "valueTable",
            size = "size",
            hasZeroKey = "hasZeroValue",
            zeroValue = "zeroValue"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.ObjectSet",
    ignore = {"iterator1", "iterator2"},
    layout =
        @Layout(style = Style.TABLE, elements = "keyTable", size = "size", lookup = "contains"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.OrderedSet",
    ignore = {"iterator1", "iterator2"},
    layout = @Layout(style = Style.TABLE, elements = "keyTable", size = "size", order = "items"))
@LibraryRules(
    type = "com.badlogic.gdx.utils.IdentitySet",
    layout =
        @Layout(
            style = Style.IDENTITY_TABLE,
            elements = "keyTable",
            size = "size",
            lookup = "contains"))
@LibraryRules(
    type = {"com.badlogic.gdx.utils.IntSet", "com.badlogic.gdx.utils.LongSet"},
    ignore = {"iterator1", "iterator2"},
    layout =
        @Layout(
            style = Style.TABLE,
            elements = "keyTable",
            size = "size",
            hasZeroKey = "hasZeroValue"))
// Other libraries cache these to iterate over an Array that they wrap.
@LibraryRules(type = "com.badlogic.gdx.utils.Array.ArrayIterator")
@LibraryRules(
    type = "com.badlogic.gdx.utils.Array.ArrayIterable",
    only = {"array", "allowRemove", "iterator1", "iterator2"},
    derived = {"iterator1", "iterator2"})
@LibraryRules(type = "com.badlogic.gdx.utils.BinaryHeap.Node")
@LibraryRules(type = "com.badlogic.gdx.utils.Pool", as = As.FACTORY, pooled = "freeObjects")
@LibraryRules(type = "com.badlogic.gdx.utils.FlushablePool", as = As.FACTORY)
@LibraryRules(type = "com.badlogic.gdx.utils.ReflectionPool", ignore = "constructor")
@LibraryRules(type = {"com.badlogic.gdx.utils.DefaultPool", "com.badlogic.gdx.utils.PoolManager"})
final class GdxCollections {

  private GdxCollections() {}
}
