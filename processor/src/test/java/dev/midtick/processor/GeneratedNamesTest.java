package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Difference;
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's class may have any name that generated code uses. The names are read from that code. */
class GeneratedNamesTest {
  /** The fields make the processor write each kind of method. Their types have no common name. */
  private static final String FIELDS =
      """
      @Interpolate(snapAbove = 9) private float myFloat;
      @Interpolate(wrap = 9) final float[] myArray = {1};
      @Interpolate MyVector myVector = new MyVector();
      @Interpolate(using = MyRecord.class) MyRecord myRecord = new MyRecord(1);
      @Generation int myGeneration;
      @GameState private static int myStatic;
      final MyCounter myCounter = new MyCounter();
      final MyRuled myRuled = new MyRuled();
      """;

  private static final List<String> SUPPORT =
      List.of(
          "final class MyVector { float myX; }",
          "record MyRecord(float myX) { static MyRecord mix(MyRecord a, MyRecord b, float t) { return b; } }",
          "class MyCounter { int myCount; }",
          """
          import dev.midtick.adapter.LibraryRules;
          @LibraryRules(type = "%sMyRuled", caches = "myCache", dirtyFlags = "myCache")
          class MyRuled { @Interpolate float myX; boolean myCache; }
          """,
          """
          import dev.midtick.adapter.Adapts; import dev.midtick.adapter.ValueAdapter;
          import java.io.DataInput; import java.io.DataOutput; import java.io.IOException;
          @Adapts(MyCounter.class) class MyAdapter implements ValueAdapter<MyCounter, int[]> {
            public int[] save(MyCounter live, int[] reuse) { return new int[] {live.myCount}; }
            public void restore(int[] saved, MyCounter live) { live.myCount = saved[0]; }
            public MyCounter create(int[] saved) { return new MyCounter(); }
            public void write(int[] saved, DataOutput out) throws IOException { out.writeInt(saved[0]); }
            public int[] read(DataInput in) throws IOException { return new int[] {in.readInt()}; }
          }
          """);

  private static final Set<String> NAMES = new TreeSet<>();

  /** What the class of each name is to the state. */
  enum Role {
    STATE(
        "class %1$s { static final int[] MY_TABLE = {1}; @Interpolate(using = %1$s.class) float myX;"
            + " private %1$s myNext; static float mix(float a, float b, float t) { return b; } }",
        "new %s()"),
    ROOT("@GameState class %s { float myX; MyWorld myWorld; }", "new %s()"),
    RECORD("record %s(float myX) {}", "new %s(1)"),
    ENUM("@GameState enum %s { MY_CONSTANT; float myX; }", "null"),
    UNREACHED("class %s {}", "");

    final String declaration;
    final String value;

    Role(String declaration, String value) {
      this.declaration = declaration;
      this.value = value;
    }
  }

  @BeforeAll
  static void readNames() throws IOException {
    for (Role role : Role.values()) {
      NAMES.addAll(new GeneratedCode(game("game", role, List.of("MyThing"))).identifiers());
    }
    NAMES.addAll(
        new GeneratedCode(game("game", Role.STATE, List.of("MyThing")).woven()).identifiers());
    NAMES.removeIf(name -> SourceVersion.isKeyword(name) || name.matches("(?i).*my.*"));
    assertThat(NAMES).containsAtLeast("dev", "java", "out", "row", "objects", "catalog", "LOOKUP");
  }

  private static Fixture game(String home, Role role, List<String> names) {
    List<String> files = new ArrayList<>();
    SUPPORT.forEach(file -> files.add(file.formatted(home.isEmpty() ? "" : home + ".")));
    StringBuilder fields = new StringBuilder(FIELDS);
    for (String name : names) {
      files.add(role.declaration.formatted(name));
      if (role != Role.UNREACHED) {
        fields.append("%1$s my_%1$s = %2$s;\n".formatted(name, role.value.formatted(name)));
      }
    }
    files.add("@GameState class MyWorld { " + fields + "}");
    String header = home.isEmpty() ? "" : "package " + home + "; ";
    return Fixture.of(files.stream().map(file -> header + file).toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "STATE, game, false",
    "STATE, '', false",
    "STATE, game, true",
    "ROOT, game, false",
    "ROOT, '', false",
    "RECORD, game, false",
    "RECORD, '', false",
    "ENUM, game, false",
    "ENUM, '', false",
    "UNREACHED, game, false",
    "UNREACHED, '', true"
  })
  void classesOfAllThoseNamesAreState(Role role, String home, boolean woven) throws Exception {
    // Java has no way to name java.lang.Object beside a user's class Object and one called java.
    for (String initial : List.of("[a-z].*", "[^a-z].*")) {
      List<String> names =
          NAMES.stream()
              .filter(
                  name -> name.matches(initial) && !(home.isEmpty() && name.matches("dev|java")))
              .toList();
      Fixture game = game(home, role, names);
      check((woven ? game.woven() : game).load(), home.isEmpty() ? "" : home + ".", role, names);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"dev", "java"})
  void aClassInNoPackageThatHidesOneIsToldSo(String name) {
    assertThat(game("", Role.UNREACHED, List.of(name)).messages().toString())
        .containsMatch("(?s)^\\[1: \\[NoRuntime] The class " + name + " hides.*into a package.]$");
  }

  @SuppressWarnings("unchecked") // The class is only known by its name.
  private static void check(ClassLoader loader, String prefix, Role role, List<String> names)
      throws ReflectiveOperationException {
    StateOps<Object> ops = (StateOps<Object>) create(loader.loadClass(prefix + "MyWorldOps"));
    Object world = create(loader.loadClass(prefix + "MyWorld"));
    Object before = ops.copy(world);
    Snapshot<Object> saved = ops.newSnapshot();
    saved.capture(world);

    List<String> changed = new ArrayList<>(List.of("myFloat"));
    field(world, "myFloat").setFloat(world, 2);
    for (String name : role == Role.STATE || role == Role.ROOT ? names : List.<String>of()) {
      Object held = field(world, "my_" + name).get(world);
      field(held, "myX").setFloat(held, 2);
      changed.add("my_" + name + ".myX");
    }

    assertThat(ops.diff(before, ops.copy(world)).stream().map(Difference::path).toList())
        .containsExactlyElementsIn(changed);
    saved.restore();
    assertThat(ops.diff(before, world)).isEmpty();
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    var constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static Field field(Object holder, String name) throws NoSuchFieldException {
    Field field = holder.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
