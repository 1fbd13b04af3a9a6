@GameState(includePackages = "lib", bypassConstructors = true)
public class Included {
  static final StateOps<Included> OPS = new IncludedOps();

  final lib.deep.Clock clock = new lib.deep.Clock();

  public static void everyKindOfFieldOfAnAnonymousClassIsState() {
    Included world = new Included();
    world.clock.countEveryKind();
    String[] paths =
        Arrays.stream("z b c s j f d text scratch".split(" "))
            .map(field -> "clock.alarm." + field)
            .toArray(String[]::new);
    Run.isState(OPS, world, world.clock.alarm, paths);
  }

  public static void whatALambdaCapturesIsState() {
    Included world = new Included();
    int[] count = {0};
    world.clock.countInLambda(3, count);
    Run.isState(OPS, world, world.clock.alarm, "clock.alarm.arg$1[0]");
    OPS.copy(world).clock.alarm.run();
    assertThat(count[0]).isEqualTo(0);
  }

  public static void aSuperclassOutsideThePackageIsStateToo() {
    Included world = new Included();
    world.clock.countInSuperclass();
    Run.isState(OPS, world, world.clock.alarm, "clock.alarm.ticks");
  }

  public static void theGamesOwnListenerIsStateToo() {
    Included world = new Included();
    world.clock.alarm =
        new lib.deep.Clock.Listener() {
          @Shared final Thread owner = Thread.currentThread();
          int rings;

          @Override
          public void run() {
            rings++;
          }
        };
    Run.isState(OPS, world, world.clock.alarm, "clock.alarm.rings");
  }

  public static void theGamesOwnLambdaIsStateToo() {
    Included world = new Included();
    int[] rings = {0};
    world.clock.alarm = (lib.deep.Clock.Listener) () -> rings[0]++;
    Run.isState(OPS, world, world.clock.alarm, "clock.alarm.arg$1[0]");
  }

  public static void anUnknownObjectIsSharedIfCapturedAndRefusedInAField() {
    Included world = new Included();
    world.clock.hold(new java.util.zip.CRC32());
    assertThat(OPS.checksum(OPS.copy(world))).isEqualTo(OPS.checksum(world));
    world.clock.alarm.run();
    assertThat(Run.refusal(() -> OPS.checksum(world))).contains("Included.clock.alarm.declared");
  }

  public static void aSteadyFrameAllocatesNothing() {
    Included world = new Included();
    world.clock.countEveryKind();
    GameLoop<Included> loop =
        Run.loop(OPS, world, Mode.RENDER_TICK, (state, tick) -> state.clock.alarm.run());
    assertThat(Run.steadyAllocation(loop)).isEqualTo(0);
  }
}
