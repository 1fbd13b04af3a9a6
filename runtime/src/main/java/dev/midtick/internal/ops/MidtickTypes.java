package dev.midtick.internal.ops;

import dev.midtick.GameRandom;
import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;
import dev.midtick.internal.type.jdk.GameRandomAccess;
import dev.midtick.internal.type.jdk.WordsAdapter;

/** The rules and the adapter for Midtick's own classes. */
@LibraryRules(
    type = {
      "dev.midtick.GameLoop",
      "dev.midtick.TickInput",
      "dev.midtick.Tick",
      "dev.midtick.Simulation",
      "dev.midtick.LerpOps",
      "dev.midtick.Snapshot",
      "dev.midtick.SnapshotBuffer",
      "dev.midtick.Recording",
      "dev.midtick.Playback",
      "dev.midtick.Replay"
    },
    as = As.SHARED)
public final class MidtickTypes {
  private MidtickTypes() {}

  /** Adapts {@link GameRandom}. */
  @Adapts(GameRandom.class)
  public static final class OfGameRandom extends WordsAdapter<GameRandom> {
    /** For generated code. */
    public OfGameRandom() {
      super(3);
    }

    @Override
    protected void fill(GameRandom live, long[] words) {
      GameRandomAccess.get().read(live, words);
    }

    @Override
    public void restore(long[] words, GameRandom live) {
      GameRandomAccess.get().write(words, live);
    }

    @Override
    public GameRandom create(long[] words) {
      return new GameRandom(0);
    }
  }
}
