package dev.midtick.teavm;

import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Period;
import java.util.BitSet;
import java.util.Collections;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.dependency.DependencyListener;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Adds Midtick's changes to a build. TeaVM loads it; a game never names it. */
public final class MidtickPlugin implements TeaVMPlugin {
  /** For TeaVM. */
  public MidtickPlugin() {}

  @Override
  public void install(TeaVMHost host) {
    if (host.getExtension(TeaVMWasmGCHost.class) == null) {
      throw new IllegalStateException(
          "Midtick needs TeaVM's target WEBASSEMBLY_GC. In JavaScript, floats are computed as"
              + " doubles, so a game would not play as it does on a JVM.");
    }
    host.add(new Amendments(BitSet.class, SingleMethods.OfBitSet.class));
    host.add(new Amendments(CharSequence.class, SingleMethods.OfCharSequence.class));
    host.add(new Amendments(Charset.class, SingleMethods.OfCharset.class));
    host.add(new Amendments(Class.class, ClassMethods.class));
    host.add(new Amendments(ClassLoader.class, SingleMethods.OfClassLoader.class));
    host.add(new Amendments(Collections.class, CollectionsMethods.class));
    host.add(new Amendments(Double.class, SingleMethods.OfDouble.class));
    host.add(new Amendments(Duration.class, DurationMethods.class));
    host.add(new Amendments(Math.class, MathMethods.class));
    host.add(new Amendments(Objects.class, SingleMethods.OfObjects.class));
    host.add(new Amendments(OptionalInt.class, SingleMethods.OfOptionalInt.class));
    host.add(new Amendments(OptionalLong.class, SingleMethods.OfOptionalLong.class));
    host.add(new Amendments(Period.class, PeriodMethods.class));
    host.add(new Amendments(PriorityQueue.class, PriorityQueueMethods.class));
    host.add(new Amendments(Random.class, RandomMethods.class));
    host.add(new Amendments(Runtime.class, SingleMethods.OfRuntime.class));
    host.add(new Amendments(StrictMath.class, StrictMathMethods.class));
    host.add(new InexactFunctions());
    host.add(new ExactOperators());
    host.add(new NamesHook());
    host.add(new LateLinking());
    addBoth(host, new ReachedClosures());
    addBoth(host, new LaterIndexes());
  }

  private static <T extends ClassHolderTransformer & DependencyListener> void addBoth(
      TeaVMHost host, T change) {
    host.add((ClassHolderTransformer) change);
    host.add((DependencyListener) change);
  }
}
