@GameState
public class Refusals {
  static class Unseen {
    int uses;
  }

  static final StateOps<Refusals> OPS = new RefusalsOps();

  List<String> names = new ArrayList<>();
  Runnable action;

  String refusal() {
    return Run.refusal(() -> OPS.checksum(this));
  }

  @SuppressWarnings("serial")
  public static void doubleBracesAreRefusedWithTheFix() {
    Refusals world = new Refusals();
    world.names = new ArrayList<>() {{ add("a"); }};
    assertThat(world.refusal()).containsMatch("Refusals.names.*java.util.ArrayList.*double braces");
  }

  public static void aCapturedIteratorIsRefusedAndNotShared() {
    Refusals world = new Refusals();
    world.action = world.names.iterator()::next;
    assertThat(world.refusal()).contains("Refusals.action.Iterator");
  }

  public static void aFieldOfAnUnknownClassIsRefusedUnlessItIsSharedOrTransient() {
    Refusals world = new Refusals();
    world.action =
        new Runnable() {
          @Shared Unseen fine = new Unseen();
          transient Unseen scratch = new Unseen();
          Unseen unseen = new Unseen();

          @Override
          public void run() {
            unseen = null;
          }
        };
    assertThat(world.refusal()).containsMatch("Refusals.action.unseen.*include");
    world.action.run();
    assertThat(OPS.checksum(OPS.copy(world))).isEqualTo(OPS.checksum(world));
  }
}
