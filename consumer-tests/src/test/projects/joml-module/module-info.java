module game {
  requires dev.midtick;
  requires dev.midtick.net;
  requires org.joml;
}
