/** A library whose state lies in classes that no source can name. */
public class Clock {
  public Runnable alarm;

  public void countEveryKind() {
    alarm =
        new Runnable() {
          private boolean z;
          private byte b;
          private char c;
          private short s;
          private long j;
          private float f;
          private double d;
          private String text = "";
          private transient int scratch;

          @Override
          public void run() {
            z = !z;
            text = z ? "on" : "off";
            d = f = j = s = b = (byte) -++c;
            scratch++;
          }
        };
  }

  public void countInLambda(long step, int[] count) {
    alarm = () -> count[0] += (int) step;
  }

  public void countInSuperclass() {
    class Inherits extends beside.Ticking implements Runnable {
      @Override
      public void run() {
        tick();
      }
    }
    alarm = new Inherits();
  }

  public void hold(Object captured) {
    alarm =
        new Runnable() {
          Object declared;

          @Override
          public void run() {
            declared = captured;
          }
        };
  }

  public interface Listener extends Runnable {}
}
