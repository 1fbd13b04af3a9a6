package other;

public class Base {
  protected String guarded(int n) {
    return "guarded " + n;
  }

  public String describe() {
    return "base";
  }

  protected static String guardedStatic(String text) {
    return "static " + text;
  }
}
