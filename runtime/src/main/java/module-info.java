/** The game loop, input, snapshots and replays. */
// libGDX has no module descriptors, and the netcode module is compiled after this one.
@SuppressWarnings({"requires-automatic", "module"})
module dev.midtick {
  requires transitive dev.midtick.annotation;
  requires static gdx;
  requires static gdx.box2d;
  requires static org.jspecify;

  exports dev.midtick;
  exports dev.midtick.adapter;
  exports dev.midtick.gdx;
  exports dev.midtick.internal.bytes to
      dev.midtick.net;
  exports dev.midtick.internal.codec to
      dev.midtick.net;
  exports dev.midtick.internal.codec.file to
      dev.midtick.net;
  exports dev.midtick.internal.compare to
      dev.midtick.net;
  exports dev.midtick.internal.input to
      dev.midtick.net;
  exports dev.midtick.internal.loop to
      dev.midtick.net;
  exports dev.midtick.internal.platform to
      dev.midtick.net;
  exports dev.midtick.internal.replay to
      dev.midtick.net;
  exports dev.midtick.internal.snapshot to
      dev.midtick.net;
  exports dev.midtick.internal.time to
      dev.midtick.net;
  exports dev.midtick.internal.type to
      dev.midtick.net;

  // For generated code only.
  exports dev.midtick.internal;
  exports dev.midtick.internal.ops;
  exports dev.midtick.internal.type.gdx;
  exports dev.midtick.internal.type.jdk;
  exports dev.midtick.internal.type.kotlin;
}
