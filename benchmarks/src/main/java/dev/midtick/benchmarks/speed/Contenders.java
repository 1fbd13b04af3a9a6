package dev.midtick.benchmarks.speed;

import com.esotericsoftware.kryo.Kryo;
import com.rits.cloning.Cloner;
import dev.midtick.GameLoop;
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.benchmarks.state.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Sets up each contender's call, and hands it over only after it has given the right result. */
final class Contenders<T extends Scene<T>> {
  private static final float HALF = 0.5f;

  private final Subject<T> subject;
  private final StateOps<T> ops;
  private final T state;

  Contenders(Subject<T> subject) {
    this.subject = subject;
    ops = subject.ops();
    state = subject.state();
  }

  Supplier<byte[]> arraycopy() {
    byte[] source = new byte[state.valueBytes()];
    byte[] target = new byte[source.length];
    new Random(1).nextBytes(source);
    Supplier<byte[]> call =
        () -> {
          System.arraycopy(source, 0, target, 0, source.length);
          return target;
        };
    require(Arrays.equals(call.get(), source), "the bytes differ");
    return call;
  }

  Supplier<T> handCopy() {
    T target = subject.fresh();
    return checkedCopy(
        () -> {
          target.set(state);
          return target;
        });
  }

  Supplier<T> copyInto() {
    T target = subject.fresh();
    return checkedCopy(
        () -> {
          ops.copyInto(state, target);
          return target;
        });
  }

  Supplier<T> copy() {
    return checkedCopy(() -> ops.copy(state));
  }

  Supplier<T> handClone() {
    return checkedCopy(state::deepClone);
  }

  Supplier<T> kryo() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    return checkedCopy(() -> kryo.copy(state));
  }

  Supplier<T> cloning() {
    Cloner cloner = new Cloner();
    return checkedCopy(() -> cloner.deepClone(state));
  }

  Supplier<Scene<?>> serialization() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    return checkedCopy(
        () -> {
          bytes.reset();
          try {
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
              out.writeObject(state);
            }
            return (Scene<?>)
                new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
          } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  /** The second round shows that a call which reuses objects or plans sees what changed. */
  <C extends Scene<?>> Supplier<C> checkedCopy(Supplier<C> call) {
    for (int round = 0; round < 2; round++) {
      subject.tick();
      long expected = state.digest();
      C copy = call.get();
      state.move();
      require(copy.digest() == expected, "the copy differs from its source, or moves with it");
    }
    return call;
  }

  Supplier<Snapshot<T>> snapshot(boolean restores) {
    Snapshot<T> snapshot = ops.newSnapshot();
    for (int round = 0; round < 2; round++) {
      subject.tick();
      long expected = state.digest();
      snapshot.capture(state);
      subject.tick();
      require(state.digest() != expected, "the tick changed nothing");
      snapshot.restore();
      require(state.digest() == expected, "the restored state differs");
    }
    return () -> {
      if (restores) {
        snapshot.restore();
      } else {
        snapshot.capture(state);
      }
      return snapshot;
    };
  }

  /** The hand-written blend and the generated one check each other. */
  Supplier<T> lerp(boolean byHand) {
    T from = subject.fresh();
    T out = subject.fresh();
    state.move();
    Consumer<T> hand = into -> into.lerp(from, state, HALF);
    Consumer<T> generated = into -> ops.lerp(from, state, HALF, into);
    Consumer<T> timed = byHand ? hand : generated;
    T expected = subject.fresh();
    (byHand ? generated : hand).accept(expected);
    timed.accept(out);
    require(out.digest() == expected.digest(), "the two blends differ");
    require(out.digest() != state.digest(), "nothing was blended");
    return () -> {
      timed.accept(out);
      return out;
    };
  }

  Supplier<T> frame() {
    GameLoop<T> loop =
        GameLoop.builder(ops, state, (scene, tick) -> scene.move())
            .tickRate(10)
            .jitterTolerance(Duration.ZERO)
            .build();
    loop.updateNanos(150_000_000);
    T expected = subject.fresh();
    expected.lerp(subject.fresh(), state, HALF);
    long truth = state.digest();
    long[] drawn = new long[1];
    loop.render(scene -> drawn[0] = scene.digest());
    require(drawn[0] == expected.digest() && drawn[0] != truth, "the picture is not the blend");
    require(state.digest() == truth, "the true state was not put back");
    return () -> {
      loop.render(scene -> {});
      return state;
    };
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalStateException("A contender is wrong: " + otherwise);
    }
  }
}
