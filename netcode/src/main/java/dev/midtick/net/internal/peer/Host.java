package dev.midtick.net.internal.peer;

import dev.midtick.internal.loop.Engine;
import dev.midtick.net.internal.input.Seats;
import dev.midtick.net.internal.wire.Handshake;
import dev.midtick.net.internal.wire.HostHandshake;
import dev.midtick.net.internal.wire.PacketIo;
import dev.midtick.net.internal.wire.Protocol;
import java.io.IOException;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The peer that all input goes through. It alone decides who sits where, and from which tick to
 * which: it writes that into the seat's input, so no peer can see it otherwise.
 */
public final class Host extends Peer {
  private static final int MOST_SPECTATORS = 16;

  /** Those who wait for a seat or are being told why not count too. */
  private static final int MOST_LINKS = 64;

  /** A closing host has no later frame in which to say it again. */
  private static final int BYE_COPIES = 6;

  private static final long CHECK_EVERY = Protocol.SECOND / 10;
  private static final double VALUES_CHECKED_PER_SECOND = 50_000_000;

  private final HostHandshake handshake;
  private final List<RemoteGuest> guests = new ArrayList<>();
  private final @Nullable RemoteGuest[] bySeat;
  private boolean isRunning;
  private long nextCheckAt;

  /** Hosts a match that starts from the loop's present state. */
  public Host(Engine<?> engine, PacketIo io, PeerSettings settings) {
    super(engine, io, settings);
    handshake = new HostHandshake(io, settings.key());
    bySeat = new RemoteGuest[seats.count()];
    try {
      seats.startAt(clock.ticks(), null);
      begin(settings.maxRollback());
      // The host's player is to hear of a state that cannot be sent, and not the first guest.
      StatePackage.write(this, clock.ticks(), 0, 0);
    } catch (IOException e) {
      throw new AssertionError("Empty seats have nothing to read", e);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    startIfComplete();
  }

  @Override
  public int seat() {
    return 0;
  }

  @Override
  public boolean isRunning() {
    return isRunning;
  }

  @Override
  public int playerCount() {
    int count = 1;
    for (RemoteGuest guest : bySeat) {
      count += guest != null && guest.isReady() ? 1 : 0;
    }
    return count;
  }

  @Override
  public double ping() {
    double worst = 0;
    for (RemoteGuest guest : bySeat) {
      worst = guest == null ? worst : Math.max(worst, guest.link.roundTrip().mean());
    }
    return worst;
  }

  @Override
  public double lag() {
    return 0;
  }

  @Override
  public long pace(long units) {
    return isRunning ? units : 0;
  }

  @Override
  void receive(SocketAddress from) {
    RemoteGuest known = null;
    for (int i = 0; i < guests.size(); i++) {
      known = guests.get(i).link.address().equals(from) ? guests.get(i) : known;
    }
    if (Handshake.isHandshake(io)) {
      HostHandshake.Applicant applicant = handshake.receive(from);
      if (applicant != null) {
        add(applicant, known);
      }
    } else if (known == null) {
      io.drop();
    } else {
      known.receive();
    }
  }

  @Override
  void decide(long nanos) {
    for (int i = 0; i < guests.size(); i++) {
      guests.get(i).checkTimeouts(nanos);
    }
    for (int i = 0; i < guests.size(); i++) {
      if (guests.get(i).isApplying()) {
        admit(guests.get(i));
      }
    }
    startIfComplete();
    for (RemoteGuest guest : bySeat) {
      if (isRunning && guest != null && guest.isReady() && !guest.isSeated()) {
        // Its first input can be here by then, so that nobody has to wait for it.
        double roundTrip = ticksOf(guest.link.roundTrip().mean());
        guest.takeSeat(clock.ticks() + (long) Math.min(roundTrip, Protocol.INPUT_DELAY) + 1);
      }
    }
    afterLocalInput();
  }

  @Override
  void afterLocalInput() {
    for (int seat = 1; seat < bySeat.length; seat++) {
      RemoteGuest guest = bySeat[seat];
      if (guest == null || !guest.isSeated()) {
        seats.extend(seat, seats.log(0).end());
      }
    }
  }

  @Override
  void send() {
    if (!guests.isEmpty() && io.now() >= nextCheckAt && own.checkedTick < confirmed()) {
      own.checkedTick = confirmed();
      own.checksum = checksumAt(own.checkedTick);
      double cost = checksumWork() / VALUES_CHECKED_PER_SECOND * Protocol.SECOND;
      nextCheckAt = io.now() + Math.max(CHECK_EVERY, (long) cost);
    }
    own.isReady = isRunning;
    own.players = playerCount();
    for (int i = guests.size() - 1; i >= 0; i--) {
      own.farthest = latencyWithout(guests.get(i));
      if (!guests.get(i).send()) {
        guests.remove(i);
      }
    }
    dropOldInput();
  }

  @Override
  double latency() {
    return latencyWithout(null);
  }

  @Override
  long accepted() {
    return Long.MAX_VALUE;
  }

  @Override
  void sayBye(String cause) {
    String reason =
        cause.isEmpty() ? "The host ended the match." : "The host left the match: " + cause + ".";
    guests.forEach(guest -> guest.endMatch(reason, BYE_COPIES));
  }

  /** Frees the seat of a guest who goes. */
  void vacate(int seat) {
    bySeat[seat] = null;
  }

  private void add(HostHandshake.Applicant applicant, @Nullable RemoteGuest atSameAddress) {
    if (atSameAddress == null
        ? guests.size() == MOST_LINKS
        : atSameAddress.since > applicant.since()) {
      io.drop();
      return;
    }
    if (atSameAddress != null) {
      atSameAddress.leave(); // Its game has started again.
      guests.remove(atSameAddress);
    }
    RemoteGuest guest = new RemoteGuest(this, applicant);
    guests.add(guest);
    String mismatch = game.mismatch(applicant.game());
    if (mismatch != null) {
      guest.refuse(mismatch);
    } else if (applicant.mathWarning() != null) {
      warn("The machine at " + applicant.link().address() + " " + applicant.mathWarning());
    }
  }

  private void admit(RemoteGuest applicant) {
    if (applicant.isSpectator) {
      if (guests.stream().filter(RemoteGuest::isWatching).count() < MOST_SPECTATORS) {
        applicant.admit(Seats.NONE);
      } else {
        applicant.refuse("The match is full: it has " + MOST_SPECTATORS + " spectators.");
      }
      return;
    }
    int free = Seats.NONE;
    for (int seat = bySeat.length - 1; seat > 0; seat--) {
      RemoteGuest guest = bySeat[seat];
      if (guest == null) {
        free = seat;
      } else if (guest.link.heardAt() < applicant.appliedAt) {
        // It may be the applicant's own game that has crashed, whose seat is about to be free.
        return;
      }
    }
    if (free == Seats.NONE) {
      applicant.refuse("The match is full: all " + bySeat.length + " seats are taken.");
    } else {
      bySeat[free] = applicant;
      applicant.admit(free);
    }
  }

  private void startIfComplete() {
    if (!isRunning && playerCount() >= settings.players()) {
      isRunning = true;
      seats.arrive(0);
      for (RemoteGuest guest : bySeat) {
        if (guest != null && guest.isReady()) {
          guest.takeSeat(clock.ticks());
        }
      }
    }
  }

  private double latencyWithout(@Nullable RemoteGuest left) {
    double worst = 0;
    for (RemoteGuest guest : bySeat) {
      if (guest != null && guest != left && guest.isReady()) {
        worst = Math.max(worst, guest.link.roundTrip().slowOneWay());
      }
    }
    return worst;
  }

  private void dropOldInput() {
    seats.forgetBefore(rollback.oldest());
    for (int seat = 0; seat < seats.count(); seat++) {
      RemoteGuest slowest = null;
      long needed = Long.MAX_VALUE;
      for (int i = 0; i < guests.size(); i++) {
        if (guests.get(i).needed(seat) < needed) {
          slowest = guests.get(i);
          needed = slowest.needed(seat);
        }
      }
      seats.dropBefore(seat, needed);
      // At half the limit, so that a guest's own log never reaches it.
      if (slowest != null && seats.log(seat).fullness() > 0.5) {
        slowest.drop("its connection is too slow to keep up");
      }
    }
  }
}
