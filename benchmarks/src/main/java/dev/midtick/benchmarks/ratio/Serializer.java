package dev.midtick.benchmarks.ratio;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.midtick.SaveFormat;
import dev.midtick.StateOps;
import dev.midtick.benchmarks.speed.Subject;
import dev.midtick.benchmarks.state.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.fory.Fory;
import org.apache.fory.logging.LoggerFactory;

/**
 * One library's way from a state to bytes in memory and back. Each keeps aliases and cycles.
 *
 * @param <T> the root of the state
 */
public record Serializer<T extends Scene<T>>(
    Function<T, byte[]> writer, Function<byte[], Scene<?>> reader) {

  /** Returns Midtick's. */
  public static <T extends Scene<T>> Serializer<T> midtick(StateOps<T> ops) {
    SaveFormat<T> format = SaveFormat.builder(ops).build();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    return new Serializer<>(
        state -> {
          try {
            out.reset();
            format.write(state, out);
            return out.toByteArray();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        bytes -> {
          try {
            return format.read(new ByteArrayInputStream(bytes)).state();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** Returns Kryo's default serializers, which write no field names. */
  public static <T extends Scene<T>> Serializer<T> kryo() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    kryo.setReferences(true);
    Output out = new Output(1024, -1);
    return new Serializer<>(
        state -> {
          out.reset();
          kryo.writeClassAndObject(out, state);
          return out.toBytes();
        },
        bytes -> (Scene<?>) kryo.readClassAndObject(new Input(bytes)));
  }

  /** Returns Fory's compatible mode, which lets fields be added and removed. */
  public static <T extends Scene<T>> Serializer<T> fory() {
    LoggerFactory.disableLogging();
    Fory fory =
        Fory.builder()
            .withXlang(false)
            .withCompatible(true)
            .withRefTracking(true)
            .withMaxDepth(1000)
            .requireClassRegistration(false)
            .build();
    return new Serializer<>(fory::serialize, bytes -> (Scene<?>) fory.deserialize(bytes));
  }

  /** Returns the bytes of a state, once they have been read back to an equal one. */
  public byte[] checkedBytes(T state) {
    byte[] bytes = writer.apply(state);
    if (reader.apply(bytes).digest() != state.digest()) {
      throw new IllegalStateException("A contender is wrong: what it read differs");
    }
    return bytes;
  }

  /** Returns the writing of a state that has just ticked. */
  public Call writing(Subject<T> subject) {
    checkedBytes(subject.state());
    Object[] result = new Object[1];
    return new Call(subject::tick, () -> result[0] = writer.apply(subject.state()));
  }

  /** Returns the reading of a state. */
  public Call reading(Subject<T> subject) {
    byte[] bytes = checkedBytes(subject.state());
    Object[] result = new Object[1];
    return new Call(() -> {}, () -> result[0] = reader.apply(bytes));
  }

  /** Returns the writing of a state by a format that has not seen any of its objects. */
  public static <T extends Scene<T>> Call firstWriting(Subject<T> subject) {
    List<Serializer<T>> fresh = new ArrayList<>();
    Object[] result = new Object[1];
    return new Call(
        () -> fresh.add(midtick(subject.ops())),
        () -> result[0] = fresh.remove(0).writer.apply(subject.state()));
  }
}
