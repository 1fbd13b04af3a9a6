package dev.midtick.internal.type.kotlin;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.internal.type.ProvisionalRules;

/** The objects behind {@code by lazy} and {@code Delegates}, and behind a captured {@code var}. */
@LibraryRules(type = "kotlin.SynchronizedLazyImpl", ignore = "lock")
@ProvisionalRules(
    type = "kotlin.SynchronizedLazyImpl",
    blind = "_value",
    mayReach = "kotlin.UNINITIALIZED_VALUE",
    created = "kotlin.LazyKt.lazy(kotlin.LazyThreadSafetyMode.SYNCHRONIZED, () -> null)")
@LibraryRules(type = "kotlin.SafePublicationLazyImpl", ignore = "final?")
@ProvisionalRules(
    type = "kotlin.SafePublicationLazyImpl",
    blind = "_value",
    mayReach = "kotlin.UNINITIALIZED_VALUE",
    created = "kotlin.LazyKt.lazy(kotlin.LazyThreadSafetyMode.PUBLICATION, () -> null)")
@LibraryRules(type = "kotlin.UnsafeLazyImpl")
@ProvisionalRules(
    type = "kotlin.UnsafeLazyImpl",
    blind = "_value",
    mayReach = "kotlin.UNINITIALIZED_VALUE",
    created = "kotlin.LazyKt.lazy(kotlin.LazyThreadSafetyMode.NONE, () -> null)")
@LibraryRules(type = "kotlin.InitializedLazyImpl")
@ProvisionalRules(type = "kotlin.InitializedLazyImpl", created = "kotlin.LazyKt.lazyOf(#value)")
@LibraryRules(type = "kotlin.properties.NotNullVar")
@ProvisionalRules(
    type = "kotlin.properties.NotNullVar",
    created = "kotlin.properties.Delegates.INSTANCE.notNull()")
@LibraryRules(type = {"kotlin.UNINITIALIZED_VALUE", "kotlin.properties.ObservableProperty"})
@LibraryRules(
    type = {
      "kotlin.jvm.internal.Ref$BooleanRef",
      "kotlin.jvm.internal.Ref$ByteRef",
      "kotlin.jvm.internal.Ref$CharRef",
      "kotlin.jvm.internal.Ref$DoubleRef",
      "kotlin.jvm.internal.Ref$FloatRef",
      "kotlin.jvm.internal.Ref$IntRef",
      "kotlin.jvm.internal.Ref$LongRef",
      "kotlin.jvm.internal.Ref$ObjectRef",
      "kotlin.jvm.internal.Ref$ShortRef"
    })
final class KotlinDelegates {
  private KotlinDelegates() {}
}
