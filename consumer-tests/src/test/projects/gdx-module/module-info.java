@SuppressWarnings("requires-automatic")
module yard {
  requires dev.midtick;
  requires gdx;
  requires gdx.box2d;
}
