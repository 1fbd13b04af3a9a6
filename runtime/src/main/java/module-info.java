/** The game loop, input, snapshots and replays. */
module dev.midtick {
  requires transitive dev.midtick.annotation;
  requires static org.jspecify;

  exports dev.midtick;
  exports dev.midtick.adapter;

  // For generated code only.
  exports dev.midtick.internal;
  exports dev.midtick.internal.ops;
  exports dev.midtick.internal.type.gdx;
  exports dev.midtick.internal.type.jdk;
}
