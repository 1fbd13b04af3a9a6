package dev.midtick.processor.families;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.Difference;
import dev.midtick.SnapshotBuffer;
import dev.midtick.StateOps;
import dev.midtick.processor.Fixture;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks the generated code of random class families against {@link Walk}. For a longer search, set
 * the system properties {@code families.first} and {@code families.count}.
 */
class RandomFamiliesTest {
  private static final int FIRST = Integer.getInteger("families.first", 0);
  private static final int COUNT = Integer.getInteger("families.count", 4);
  private static final int GRAPHS = 2;

  private record Sample(
      int seed,
      int graph,
      boolean bypass,
      boolean isWoven,
      List<Class<?>> classes,
      StateOps<Object> ops) {
    Filler fill(int variant) throws ReflectiveOperationException {
      return new Filler(
          classes, bypass, new Random((seed * 100L + graph * 10L + variant) * 0x9E3779B97F4A7C15L));
    }

    @Override
    public String toString() {
      return (isWoven ? "woven family " : "family ") + seed + ", graph " + graph;
    }
  }

  private static final List<Sample> SAMPLES = new ArrayList<>();

  @BeforeAll
  static void compile() throws ReflectiveOperationException {
    compile(false);
    compile(true);
  }

  /** A woven family must do without {@code bypassConstructors}. */
  private static void compile(boolean isWoven) throws ReflectiveOperationException {
    List<FamilySources> families =
        IntStream.range(FIRST, FIRST + COUNT).mapToObj(FamilySources::new).toList();
    Fixture fixture =
        Fixture.of(
            families.stream()
                .flatMap(family -> family.files.stream())
                .map(
                    file ->
                        isWoven
                            ? file.replace("Constructors = true", "Constructors = false")
                            : file)
                .toArray(String[]::new));
    ClassLoader loader = (isWoven ? fixture.woven() : fixture).load();
    for (int i = 0; i < COUNT; i++) {
      FamilySources family = families.get(i);
      List<Class<?>> classes = new ArrayList<>(List.of(loader.loadClass(family.home + ".Root")));
      for (String name : family.classNames()) {
        classes.add(loader.loadClass(name));
      }
      @SuppressWarnings("unchecked") // It only ever sees its own family's objects.
      StateOps<Object> ops =
          (StateOps<Object>)
              loader.loadClass(family.home + ".RootOps").getConstructor().newInstance();
      for (int graph = 0; graph < GRAPHS; graph++) {
        SAMPLES.add(new Sample(FIRST + i, graph, family.bypass, isWoven, classes, ops));
      }
    }
  }

  static List<Sample> samples() {
    return SAMPLES;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aCopyIsEqualAndSharesNothingMutable(Sample sample) throws ReflectiveOperationException {
    Object source = sample.fill(0).root;
    Walk before = new Walk(source);
    assertIsCopy(sample, sample.ops.copy(source), source, before);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void copyIntoFollowsAChangingSource(Sample sample) throws ReflectiveOperationException {
    Filler source = sample.fill(0);
    // Without bypassConstructors, the final fields of a target must be as they are in the source.
    Object target = sample.fill(sample.isWoven && sample.bypass ? 0 : 1).root;
    for (int changes : new int[] {0, 0, 1, 30, 0, 3, 100}) {
      source.churn(changes);
      Walk before = new Walk(source.root);
      sample.ops.copyInto(source.root, target);
      assertIsCopy(sample, target, source.root, before);
    }
  }

  private static void assertIsCopy(Sample sample, Object copy, Object source, Walk before) {
    Walk walk = new Walk(copy);
    assertThat(walk.lines).isEqualTo(before.lines);
    assertThat(new Walk(source).lines).isEqualTo(before.lines);
    assertThat(
            walk.objects.stream()
                .filter(before::contains)
                .filter(RandomFamiliesTest::isMutable)
                .toList())
        .isEmpty();
    assertThat(sample.ops.checksum(copy)).isEqualTo(sample.ops.checksum(source));
    assertThat(sample.ops.diff(source, copy)).isEmpty();
    assertFindsItsKeys(walk);
  }

  private static boolean isMutable(Object object) {
    Class<?> type = object.getClass();
    if (type.getName().startsWith("java.")) {
      return !type.getName().contains("Immutable") && type != Optional.class;
    }
    return type.isArray()
        ? Array.getLength(object) > 0
        : Walk.fields(type).values().stream().anyMatch(field -> !Walk.isFinal(field));
  }

  private static void assertFindsItsKeys(Walk walk) {
    for (Object object : walk.objects) {
      if ((object instanceof Map<?, ?> map ? map.keySet() : object) instanceof Set<?> keys) {
        assertWithMessage("%s finds its keys", object.getClass())
            .that(keys.containsAll(List.copyOf(keys)))
            .isTrue();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyCaptureComesBackInTheSameObjects(Sample sample) throws ReflectiveOperationException {
    Filler state = sample.fill(0);
    Random random = new Random(sample.seed);
    SnapshotBuffer<Object> buffer = sample.ops.newSnapshotBuffer(3);
    List<Walk> walks = new ArrayList<>();
    List<Long> checksums = new ArrayList<>();
    for (int tick = 0; tick < 10; tick++) {
      walks.add(new Walk(state.root));
      checksums.add(sample.ops.checksum(state.root));
      buffer.capture(tick, state.root);
      state.churn(1 + random.nextInt(40));
      boolean same = new Walk(state.root).lines.equals(walks.get(tick).lines);
      assertThat(sample.ops.checksum(state.root) == checksums.get(tick)).isEqualTo(same);
      if (random.nextInt(3) > 0) {
        int back = Math.max(0, tick - random.nextInt(3));
        buffer.restore(back);
        Walk restored = new Walk(state.root);
        assertThat(restored.lines).isEqualTo(walks.get(back).lines);
        assertThat(restored.objects.stream().allMatch(walks.get(back)::contains)).isTrue();
        assertThat(sample.ops.checksum(state.root)).isEqualTo(checksums.get(back));
        assertFindsItsKeys(restored);
        state.churn(random.nextInt(10));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aChangeToAnyOneFieldChangesTheChecksumAndIsNamed(Sample sample)
      throws ReflectiveOperationException {
    Filler state = sample.fill(0);
    Object copy = sample.ops.copy(state.root);
    long checksum = sample.ops.checksum(state.root);
    Set<List<Object>> tried = new HashSet<>();
    for (Object holder : new Walk(state.root).objects) {
      for (Map.Entry<String, Field> entry : Walk.fields(holder.getClass()).entrySet()) {
        Field field = entry.getValue();
        Object old = field.get(holder);
        if (holder instanceof Record
            || field.getName().equals("id")
            || !tried.add(List.of(holder.getClass(), field))) {
          continue;
        }
        Object next = old;
        for (int attempt = 0; attempt < 50 && Objects.equals(next, old); attempt++) {
          next = old == null || Walk.isPlain(old.getClass()) ? state.valueFor(field, holder) : null;
        }
        if (!Objects.equals(next, old)) {
          field.set(holder, next);
          List<String> paths =
              sample.ops.diff(state.root, copy).stream().map(Difference::path).toList();
          assertWithMessage("%s", field)
              .that(sample.ops.checksum(state.root))
              .isNotEqualTo(checksum);
          assertWithMessage("%s among %s", field, paths)
              .that(
                  paths.stream()
                      .anyMatch(
                          path -> Walk.leadsTo(state.root, "." + path, holder, entry.getKey())))
              .isTrue();
          assertWithMessage("only %s among %s", field, paths)
              .that(paths.size() == 1 || !field.getType().isPrimitive())
              .isTrue();
          field.set(holder, old);
        }
      }
    }
    assertThat(tried).isNotEmpty();
  }
}
