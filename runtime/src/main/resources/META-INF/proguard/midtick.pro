# What every game needs from R8 and ProGuard. The processor writes the rules for a game's own classes.

# Files and checksums hold the names of enums, also of those that the processor never saw.
-keep,allowshrinking,allowoptimization enum *
-keepclassmembers enum * {
  public static **[] values();
}

# The runtime tells closures apart by their classes, so no two may be merged.
-keep,allowshrinking,allowobfuscation class * implements dev.midtick.internal.OpenFields
-keep,allowshrinking,allowobfuscation class dev.midtick.internal.ImmutableWrappers$*
-keep,allowshrinking,allowobfuscation class * extends dev.midtick.internal.ClassAccessor

# A save file finds the closures of a later module by the name of their index.
-if class dev.midtick.internal.codec.names.ClosureNames
-keep enum * implements dev.midtick.internal.ClosureIndex

# The runtime knows by their package the classes that Kotlin's lambdas and references extend.
-keep,allowshrinking class kotlin.jvm.internal.Lambda, kotlin.jvm.internal.*Reference*

# The runtime reaches these by name, since it does not depend on libGDX.
-keep class com.badlogic.gdx.utils.ReflectionPool { <init>(...); }
-keepclassmembers class com.badlogic.gdx.scenes.scene2d.Action { *** getPool(); *** setPool(...); }
-keep,allowshrinking class com.badlogic.gdx.scenes.scene2d.Action,
  com.badlogic.gdx.utils.Pool,
  com.badlogic.gdx.utils.Pools,
  com.badlogic.gdx.utils.ObjectMap,
  com.badlogic.gdx.utils.Logger,
  com.badlogic.gdx.utils.reflect.*,
  com.badlogic.gdx.graphics.g2d.TextureRegion,
  com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable
-keepclassmembers class com.badlogic.gdx.utils.Pools { *** typePools; *** get(...); }
-keepclassmembers class com.badlogic.gdx.utils.ObjectMap {
  *** keyTable;
  *** valueTable;
  *** put(...);
  *** remove(...);
}
-keepclassmembers class com.badlogic.gdx.utils.Logger,
  com.badlogic.gdx.utils.reflect.Constructor,
  com.badlogic.gdx.utils.reflect.Field,
  com.badlogic.gdx.utils.reflect.Method,
  com.badlogic.gdx.graphics.g2d.TextureRegion,
  com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable,
  com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable {
  <fields>;
  <init>(...);
}

# Only code that a game does not reach there uses what Android lacks, or what the game leaves out.
-dontwarn dev.midtick.**

# ProGuard does not know that a handle's methods take any arguments.
-dontwarn **_Midtick$*,**_Midtick
