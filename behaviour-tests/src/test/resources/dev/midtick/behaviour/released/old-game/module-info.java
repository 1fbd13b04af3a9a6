module old {
  requires dev.midtick;
}
