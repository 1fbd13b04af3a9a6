package dev.midtick.net;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatedNetworkTest {
  private static final int MANY = 10_000;

  private final SimulatedNetwork network = SimulatedNetwork.seeded(1);
  private final Transport one = network.newTransport();
  private final Transport two = network.newTransport();

  /** A packet's number, and the milliseconds that it took. */
  private record Arrival(int number, int millis) {}

  @Test
  void aPacketTakesHalfTheRoundTripAndNamesItsSender() throws IOException {
    network.roundTrip(Duration.ofMillis(100));
    ByteBuffer into = ByteBuffer.allocate(10);
    one.send(ByteBuffer.wrap(new byte[] {1, 2, 3}, 1, 2), two.address());

    network.advance(0.049);
    assertThat(two.receive(into)).isNull();
    network.advance(0.001);

    assertThat(two.receive(into)).isEqualTo(one.address());
    assertThat(into.flip()).isEqualTo(ByteBuffer.wrap(new byte[] {2, 3}));
  }

  @Test
  void jitterSpreadsTheDelayToBothSides() throws IOException {
    network.roundTrip(Duration.ofMillis(100)).jitter(Duration.ofMillis(20));

    IntSummaryStatistics delays =
        stream(one, two).stream().mapToInt(Arrival::millis).summaryStatistics();

    assertThat(delays.getMin()).isEqualTo(31);
    assertThat(delays.getMax()).isEqualTo(70);
    assertThat(delays.getAverage()).isWithin(1).of(50);
  }

  @ParameterizedTest
  @CsvSource({"1, 1.25", "5, 5"})
  void aShareIsLostInRunsOfTheGivenLength(double burst, double meanRun) throws IOException {
    network.loss(0.2).bursts(burst);

    List<Arrival> arrivals = stream(one, two);

    long gaps =
        IntStream.range(1, arrivals.size())
            .filter(i -> arrivals.get(i).number > arrivals.get(i - 1).number + 1)
            .count();
    assertThat((double) arrivals.size() / MANY).isWithin(0.03).of(0.8);
    assertThat((double) (MANY - arrivals.size()) / gaps).isWithin(meanRun / 8).of(meanRun);
  }

  @Test
  void lossCanBeOneWay() throws IOException {
    network.loss(one, two, 1);

    assertThat(stream(one, two)).isEmpty();
    assertThat(stream(two, one)).hasSize(MANY);
  }

  @Test
  void aShareComesTwice() throws IOException {
    network.duplicates(0.1);

    assertThat((double) stream(one, two).size() / MANY).isWithin(0.02).of(1.1);
  }

  @Test
  void aShareIsOvertaken() throws IOException {
    network.reordering(0.1);

    List<Arrival> arrivals = stream(one, two);

    long overtaken =
        IntStream.range(1, MANY)
            .filter(i -> arrivals.get(i).number < arrivals.get(i - 1).number)
            .count();
    assertThat(arrivals).hasSize(MANY);
    assertThat((double) overtaken / MANY).isWithin(0.02).of(0.1);
  }

  @Test
  void theSeedDecidesEverything() throws IOException {
    assertThat(lossyRun(7)).isEqualTo(lossyRun(7));
    assertThat(lossyRun(7)).isNotEqualTo(lossyRun(8));
  }

  @Test
  void aWrappedTransportGetsTheDelayInBothDirections() throws IOException {
    SimulatedNetwork clean = SimulatedNetwork.seeded(1);
    Transport plain = clean.newTransport();
    Transport wrapped = network.roundTrip(Duration.ofMillis(100)).wrap(clean.newTransport());

    wrapped.send(ByteBuffer.allocate(1), plain.address());
    plain.send(ByteBuffer.allocate(1), wrapped.address());
    assertThat(wrapped.receive(ByteBuffer.allocate(1))).isNull();
    assertThat(plain.receive(ByteBuffer.allocate(1))).isNull();
    network.advance(0.05);

    assertThat(wrapped.receive(ByteBuffer.allocate(1))).isEqualTo(plain.address());
    assertThat(plain.receive(ByteBuffer.allocate(1))).isEqualTo(wrapped.address());
  }

  @Test
  void aClosedTransportThrowsAndPacketsToItVanish() throws IOException {
    two.close();

    one.send(ByteBuffer.allocate(1), two.address());

    assertThrows(ClosedChannelException.class, () -> two.receive(ByteBuffer.allocate(1)));
    assertThrows(
        ClosedChannelException.class, () -> two.send(ByteBuffer.allocate(1), one.address()));
  }

  @Test
  void whatCannotWorkIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> network.loss(5));
    assertThrows(IllegalArgumentException.class, () -> network.loss(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> network.bursts(0.5));
    assertThrows(IllegalArgumentException.class, () -> network.jitter(Duration.ofMillis(-1)));
    assertThrows(IllegalArgumentException.class, () -> network.advance(-1));
    assertThrows(IOException.class, () -> one.send(ByteBuffer.allocate(1201), two.address()));
  }

  private static List<Arrival> lossyRun(long seed) throws IOException {
    SimulatedNetwork other = SimulatedNetwork.seeded(seed).loss(0.1).jitter(Duration.ofMillis(9));
    return stream(other, other.newTransport(), other.newTransport());
  }

  private List<Arrival> stream(Transport from, Transport to) throws IOException {
    return stream(network, from, to);
  }

  /** Sends a numbered packet every millisecond, and returns what arrives. */
  private static List<Arrival> stream(SimulatedNetwork network, Transport from, Transport to)
      throws IOException {
    List<Arrival> arrivals = new ArrayList<>();
    ByteBuffer buffer = ByteBuffer.allocate(Integer.BYTES);
    for (int now = 0; now < MANY + 200; now++) {
      if (now < MANY) {
        from.send(buffer.clear().putInt(now).flip(), to.address());
      }
      while (to.receive(buffer.clear()) != null) {
        arrivals.add(new Arrival(buffer.getInt(0), now - buffer.getInt(0)));
      }
      network.advance(0.001);
    }
    return arrivals;
  }
}
