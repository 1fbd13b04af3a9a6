package game.items;

import java.util.ArrayList;
import java.util.List;

/** Holds classes that the root's package cannot name. */
public final class Bag {
  interface Item {
    int worth();
  }

  private static final class Coin implements Item {
    private int worth;

    @Override
    public int worth() {
      return worth;
    }
  }

  private final List<Item> items = new ArrayList<>();
  private Item[] favourites = {};

  public void step(int tick) {
    if (tick % 9 == 0) {
      Coin coin = new Coin();
      coin.worth = tick;
      items.add(coin);
      favourites = new Item[] {coin};
    }
  }

  public String text() {
    return items.size() + "/" + (favourites.length == 0 ? 0 : favourites[0].worth());
  }
}
