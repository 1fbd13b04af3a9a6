package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.net.Transport;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LoopbackTest {
  private final List<Process> processes = new ArrayList<>();

  @AfterEach
  void stop() {
    processes.forEach(Process::destroyForcibly);
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void twoProcessesPlayOverUdpAndWarnIfTheirMathDiffers() throws IOException {
    BufferedReader fromHost = start(LoopbackPeer.class.getName());
    // On x86, this JVM computes Math.sin as another platform would.
    BufferedReader fromGuest =
        start(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-UseLibmIntrinsic",
            LoopbackPeer.class.getName(),
            fromHost.readLine());
    List<String> guest = fromGuest.lines().skip(1).toList();
    List<String> host = fromHost.lines().toList();

    assertThat(host).hasSize(3 + LoopbackPeer.TICKS);
    assertThat(List.of(host.get(0), guest.get(0))).containsExactly("0 desyncs ", "0 desyncs ");
    assertThat(guest.subList(3, guest.size())).isEqualTo(host.subList(3, host.size()));
    assertThat(host.get(host.size() - 1).split(" ", -1)).asList().containsNoneOf("0.0", "0");
    boolean sinDiffers = !host.get(2).equals(guest.get(2));
    assertThat(host.get(1).contains("computes Math.sin")).isEqualTo(sinDiffers);
    assertThat(guest.get(1).contains("computes Math.sin")).isEqualTo(sinDiffers);
  }

  @Test
  void aPortThatIsTakenIsNamed() throws IOException {
    try (Transport first =
        Transport.udp(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
      InetSocketAddress taken = (InetSocketAddress) first.address();

      assertThat(assertThrows(IOException.class, () -> Transport.udp(taken)))
          .hasMessageThat()
          .startsWith("Cannot open UDP port " + taken.getPort());
    }
  }

  private BufferedReader start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    processes.add(process);
    return process.inputReader(UTF_8);
  }
}
