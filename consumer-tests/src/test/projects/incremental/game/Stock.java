package game;

import java.util.HashSet;
import java.util.Set;

public class Stock {
  public final Set<Integer> keys = new HashSet<>();
  final WorldOps ops = null;

  @SuppressWarnings("HashOrder")
  java.util.IdentityHashMap<String, String> names;
}
