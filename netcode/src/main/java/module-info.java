/** Rollback netcode for a game on Midtick's loop. */
module dev.midtick.net {
  requires transitive dev.midtick;
  requires static org.jspecify;

  exports dev.midtick.net;
}
