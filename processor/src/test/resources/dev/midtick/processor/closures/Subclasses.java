@GameState
public class Subclasses {
  static class Spot {
    float x;

    void move() {}
  }

  abstract static class Mover {
    @Interpolate private float x;
    private final Spot home = new Spot();
    final List<String> log = new ArrayList<>();
    final int serial;
    String name = "mover";
    Spot aim;

    Mover(int serial) {
      this.serial = serial;
      constructed++;
    }

    abstract void move();

    float x() {
      return x;
    }

    void advance(float by) {
      x += by;
      home.x++;
    }
  }

  static final StateOps<Subclasses> OPS = new SubclassesOps();
  static int constructed;

  final List<Mover> movers = new ArrayList<>();
  Spot spot = new Spot();
  Supplier<Object> supplier;

  Subclasses add(int serial, float speed) {
    movers.add(
        new Mover(serial) {
          final List<Float> trail = new ArrayList<>(List.of(0f));
          String name = "hides the other";
          long moves;

          @Override
          void move() {
            advance(speed);
            moves++;
            trail.set(0, 1f);
          }
        });
    return this;
  }

  void tick(Tick tick) {
    for (int i = 0; i < movers.size(); i++) {
      movers.get(i).move();
    }
  }

  public static void aSubclassOfAnAbstractClassIsBlended() {
    Subclasses world = new Subclasses().add(1, 10).add(2, 100);
    GameLoop<Subclasses> loop = Run.loop(OPS, world, Mode.INTERPOLATE, Subclasses::tick);
    loop.update(0.075);
    List<Float> drawn = new ArrayList<>();
    loop.render(state -> state.movers.forEach(mover -> drawn.add(mover.x())));
    assertThat(drawn).containsExactly(5f, 50f).inOrder();

    Subclasses out = new Subclasses();
    OPS.lerp(new Subclasses().add(1, 10).add(2, 100), world, 0.25f, out);
    assertThat(out.movers.get(1).x()).isEqualTo(25f);
  }

  public static void inheritedAndOwnFieldsAreState() {
    Subclasses world = new Subclasses().add(1, 10).add(2, 100);
    Mover second = world.movers.get(1);
    Run.isState(
        OPS, world, second::move,
        "movers[1].x", "movers[1].home.x", "movers[1].moves", "movers[1].trail[0]");
    Run.isState(OPS, world, () -> second.name = "new", "movers[1].name");
    Run.isState(OPS, world, () -> second.aim = new Spot(), "movers[1].aim");
  }

  public static void aCopyRunsNoConstructorAndHasItsOwnFinalFields() {
    Subclasses world = new Subclasses().add(7, 10);
    int before = constructed;
    Mover copy = OPS.copy(world).movers.get(0);
    copy.move();
    assertThat(constructed).isEqualTo(before);
    assertThat(copy.serial).isEqualTo(7);
    assertThat(copy.x()).isEqualTo(10f);
    assertThat(copy.log).isNotSameInstanceAs(world.movers.get(0).log);
    assertThat(world.movers.get(0).home.x).isEqualTo(0f);
  }

  public static void aSubclassOfASmallClassOfNumbersKeepsItsOwnFields() {
    Subclasses world = new Subclasses();
    world.spot =
        new Spot() {
          int moves;

          @Override
          void move() {
            moves++;
          }
        };
    Run.isState(OPS, world, world.spot::move, "spot.moves");
    Run.isState(OPS, world, () -> world.spot.x++, "spot.x");
  }

  public static void aLocalRecordIsCopiedWithWhatItHolds() {
    record Boxed(int id, Spot spot) implements Supplier<Object> {
      Boxed {
        constructed++;
      }

      @Override
      public Object get() {
        return spot.x += id;
      }
    }
    Subclasses world = new Subclasses();
    world.supplier = new Boxed(3, world.spot);
    int before = constructed;
    Subclasses copy = OPS.copy(world);
    assertThat(copy.supplier.get()).isEqualTo(3f);
    assertThat(copy.spot.x).isEqualTo(3f);
    assertThat(world.spot.x).isEqualTo(0f);
    assertThat(constructed).isEqualTo(before);
  }

  public static void aSteadyFrameAllocatesNothing() {
    Subclasses world = new Subclasses();
    world.movers.add(
        new Mover(1) {
          int moves;

          @Override
          void move() {
            advance(moves++);
          }
        });
    assertThat(Run.steadyAllocation(Run.loop(OPS, world, Mode.LOOK_AHEAD, Subclasses::tick)))
        .isEqualTo(0);
  }
}
