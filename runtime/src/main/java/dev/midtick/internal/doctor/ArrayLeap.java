package dev.midtick.internal.doctor;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One tick in which a few elements of an array leapt while the rest moved on.
 *
 * @param leaps the moves of those few
 * @param sudden the elements that went much further than in the ticks around, leaps or not
 * @param pace the longest move of any other element
 * @param snapAbove the field's own, if that snapped the whole object; else infinite
 */
record ArrayLeap(List<Move> leaps, BitSet sudden, double pace, double snapAbove, String when) {
  private static final int LONGEST_RUN = 4;

  /** Returns the options that let these leaps, all of one field, snap alone. */
  static String optionsFor(List<ArrayLeap> all) {
    int stride =
        IntStream.rangeClosed(1, LONGEST_RUN).filter(n -> leapInRuns(all, n)).max().orElse(1);
    double steady = Math.sqrt(stride) * all.stream().mapToDouble(ArrayLeap::pace).max().orElse(0);
    double shortest =
        all.stream().flatMap(each -> each.leaps.stream()).mapToDouble(Move::length).min().orElse(0);
    double middle = Math.sqrt(steady * shortest);
    double own = all.get(0).snapAbove;
    double snapAbove = Double.isFinite(own) ? own : Report.roundest(0.8 * middle, 1.2 * middle);
    return "snapAbove = " + Report.literal(snapAbove) + ", stride = " + stride;
  }

  /** Returns whether the runs of this length mostly leap whole. One may land near where it was. */
  private static boolean leapInRuns(List<ArrayLeap> all, int stride) {
    int whole = 0;
    int runs = 0;
    for (ArrayLeap each : all) {
      for (Move leap : each.leaps) {
        int first = leap.to().index / stride * stride;
        whole += each.sudden.nextClearBit(first) >= first + stride ? 1 : 0;
        runs++;
      }
    }
    return 4 * whole > 3 * runs;
  }

  Move longest() {
    return leaps.stream().max(Comparator.comparingDouble(Move::length)).orElseThrow();
  }

  String describe() {
    return "leaps by "
        + Report.number(longest().length())
        + " "
        + when
        + " while other elements move on, by up to "
        + Report.number(pace)
        + (Double.isFinite(snapAbove)
            ? ". That is past snapAbove, so nothing of the object is blended."
            : ", so it is drawn sliding across.");
  }
}
