package dev.midtick.libraries;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.SimulatedNetwork;
import dev.midtick.net.Transport;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * One end of a match of a library's game. Each end has a class loader of its own, since libraries
 * have static fields.
 */
public final class MatchPeer<T extends Game> implements Runnable, AutoCloseable {
  private static final double FRAME = 1.0 / 23;
  private static final int FRAMES = 400;
  private static final int JOINS_AT = 150;

  private final LibraryContract<T> library;
  private final TickInput<Key> keys = TickInput.of(Key.class);
  private final SimulatedNetwork line =
      SimulatedNetwork.seeded(1).roundTrip(Duration.ofMillis(120));
  private final GameLoop<T> loop;
  private final Match match;
  private int frames;

  private enum Key {
    FIRE
  }

  private record Pipe(Queue<byte[]> in, Queue<byte[]> out) implements Transport {
    @Override
    public void send(ByteBuffer packet, SocketAddress to) {
      byte[] bytes = new byte[packet.remaining()];
      packet.get(bytes);
      out.add(bytes);
    }

    @Override
    public SocketAddress receive(ByteBuffer into) {
      if (in.isEmpty()) {
        return null;
      }
      into.put(in.remove());
      return address();
    }

    @Override
    public SocketAddress address() {
      return new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
    }

    @Override
    public void close() {}
  }

  private MatchPeer(LibraryContract<T> library, boolean isHost, Transport pipe) {
    this.library = library;
    loop =
        library
            .builder(isHost ? Mode.INTERPOLATE : Mode.RENDER_TICK)
            .input(keys)
            .input(TickInput.of(Key.class))
            .build();
    MatchSettings<T> settings =
        MatchSettings.of(library.format().build(), "").players(1).inputDelay(0, 0);
    match =
        isHost
            ? Match.host(loop, line.wrap(pipe), settings)
            : Match.join(loop, line.wrap(pipe), pipe.address(), settings);
  }

  /** Is called through another class loader, so it takes and returns only types of the JDK. */
  public static Runnable of(int library, boolean isHost, Queue<byte[]> in, Queue<byte[]> out) {
    return new MatchPeer<>(WovenGamesTest.libraries().get(library), isHost, new Pipe(in, out));
  }

  public static void main(String[] args) throws Exception {
    Method atHost = factoryInNewLoader();
    Method atGuest = factoryInNewLoader();
    for (int library = 0; library < WovenGamesTest.libraries().size(); library++) {
      Queue<byte[]> up = new ArrayDeque<>();
      Queue<byte[]> down = new ArrayDeque<>();
      Runnable host = (Runnable) atHost.invoke(null, library, true, up, down);
      Runnable guest = (Runnable) atGuest.invoke(null, library, false, down, up);
      for (int frame = 0; frame < FRAMES; frame++) {
        host.run();
        if (frame >= JOINS_AT) {
          guest.run();
        }
      }
      ((AutoCloseable) guest).close();
      ((AutoCloseable) host).close();
      System.out.print("done ");
    }
  }

  /** Runs a frame. The games ignore the key, but each change of it is a rollback for the other. */
  @Override
  public void run() {
    keys.set(Key.FIRE, frames++ % 6 < 3);
    line.advance(FRAME);
    loop.update(FRAME);
    loop.render(Game::draw);
  }

  /** Leaves the match, and compares its last confirmed state with a plain run. */
  @Override
  public void close() {
    assertThat(match.endReason()).isEmpty();
    assertThat(match.warnings()).isEmpty();
    assertThat(match.stats().rollbacks()).isGreaterThan(20);
    match.close();
    assertThat(loop.tickCount()).isGreaterThan(300);
    assertThat(loop.state().describe())
        .isEqualTo(library.plainRun((int) loop.tickCount()).describe());
  }

  private static Method factoryInNewLoader() throws IOException, ReflectiveOperationException {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
        .loadClass(MatchPeer.class.getName())
        .getMethod("of", int.class, boolean.class, Queue.class, Queue.class);
  }
}
