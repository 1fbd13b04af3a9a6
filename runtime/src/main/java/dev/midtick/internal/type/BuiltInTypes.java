package dev.midtick.internal.type;

import dev.midtick.internal.Covers;

/**
 * Shows the processor the classes that declare Midtick's own adapters and rules, as a generated
 * index does for a user's jar. The classes nested in them count too.
 */
@Covers({
  "dev.midtick.internal.ops.MidtickTypes",
  "dev.midtick.internal.type.gdx.GdxActions",
  "dev.midtick.internal.type.gdx.GdxCollections",
  "dev.midtick.internal.type.gdx.GdxGraphics",
  "dev.midtick.internal.type.gdx.GdxMaths",
  "dev.midtick.internal.type.gdx.GdxPhysics",
  "dev.midtick.internal.type.gdx.GdxPools",
  "dev.midtick.internal.type.gdx.GdxScene",
  "dev.midtick.internal.type.gdx.RandomXS128Adapter",
  "dev.midtick.internal.type.jdk.AwtRules",
  "dev.midtick.internal.type.jdk.Immutables",
  "dev.midtick.internal.type.jdk.Maps",
  "dev.midtick.internal.type.jdk.MediaRules",
  "dev.midtick.internal.type.jdk.MutableValues",
  "dev.midtick.internal.type.jdk.RandomAdapter",
  "dev.midtick.internal.type.jdk.Sequences",
  "dev.midtick.internal.type.jdk.Sets",
  "dev.midtick.internal.type.jdk.ThreadLocalAdapter",
  "dev.midtick.internal.type.jdk.ValueRules",
  "dev.midtick.internal.type.jdk.Views",
  "dev.midtick.internal.type.jme.JmeRules",
  "dev.midtick.internal.type.joml.JomlRules",
  "dev.midtick.internal.type.kotlin.KotlinCollections",
  "dev.midtick.internal.type.kotlin.KotlinDelegates",
  "dev.midtick.internal.type.kotlin.KotlinValues"
})
final class BuiltInTypes {
  private BuiltInTypes() {}
}
