package dev.midtick.internal.type.kotlin;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.internal.type.ProvisionalRules;

/** Tuples, ranges, the seeded generator and the small constants. */
@LibraryRules(type = "kotlin.Pair")
@ProvisionalRules(type = "kotlin.Pair", created = "new kotlin.Pair<>(#first, #second)")
@LibraryRules(type = "kotlin.Triple")
@ProvisionalRules(type = "kotlin.Triple", created = "new kotlin.Triple<>(#first, #second, #third)")
@LibraryRules(type = "kotlin.ranges.IntRange")
@ProvisionalRules(
    type = "kotlin.ranges.IntRange",
    created = "new kotlin.ranges.IntRange(#first, #last)")
@LibraryRules(type = "kotlin.ranges.IntProgression")
@ProvisionalRules(
    type = "kotlin.ranges.IntProgression",
    created = "kotlin.ranges.IntProgression.Companion.fromClosedRange(#first, #last, #step)")
@LibraryRules(type = "kotlin.ranges.LongRange")
@ProvisionalRules(
    type = "kotlin.ranges.LongRange",
    created = "new kotlin.ranges.LongRange(#first, #last)")
@LibraryRules(type = "kotlin.ranges.LongProgression")
@ProvisionalRules(
    type = "kotlin.ranges.LongProgression",
    created = "kotlin.ranges.LongProgression.Companion.fromClosedRange(#first, #last, #step)")
@LibraryRules(type = "kotlin.ranges.ClosedFloatRange")
@ProvisionalRules(
    type = "kotlin.ranges.ClosedFloatRange",
    created = "kotlin.ranges.RangesKt.rangeTo(#_start, #_endInclusive)")
@LibraryRules(type = "kotlin.ranges.ClosedDoubleRange")
@ProvisionalRules(
    type = "kotlin.ranges.ClosedDoubleRange",
    created = "kotlin.ranges.RangesKt.rangeTo(#_start, #_endInclusive)")
@LibraryRules(type = "kotlin.random.XorWowRandom")
@ProvisionalRules(type = "kotlin.random.XorWowRandom", created = "kotlin.random.RandomKt.Random(0)")
@LibraryRules(
    type = {
      "kotlin.Unit",
      "kotlin.comparisons.NaturalOrderComparator",
      "kotlin.comparisons.ReverseOrderComparator"
    })
@LibraryRules(
    type = {"kotlin.enums.EnumEntries?", "kotlin.reflect.KClass", "kotlin.text.Regex"},
    as = LibraryRules.As.SHARED)
final class KotlinValues {
  private KotlinValues() {}
}
