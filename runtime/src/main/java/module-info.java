/** The game loop, input, snapshots and replays. */
@SuppressWarnings("requires-automatic") // libGDX has no module descriptors.
module dev.midtick {
  requires transitive dev.midtick.annotation;
  requires static gdx;
  requires static gdx.box2d;
  requires static org.jspecify;

  exports dev.midtick;
  exports dev.midtick.adapter;
  exports dev.midtick.gdx;

  // For generated code only.
  exports dev.midtick.internal;
  exports dev.midtick.internal.ops;
  exports dev.midtick.internal.type.gdx;
  exports dev.midtick.internal.type.jdk;
  exports dev.midtick.internal.type.kotlin;
}
