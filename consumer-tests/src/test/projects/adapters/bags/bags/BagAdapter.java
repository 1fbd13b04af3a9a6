package bags;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import java.util.List;
import kit.Bag;

@Adapts(Bag.class)
public final class BagAdapter implements ContainerAdapter<Bag<Object>> {
  public BagAdapter() {}

  @Override
  public void read(Bag<Object> bag, ItemSink out) {
    for (int i = 0; i < bag.size(); i++) {
      out.accept(bag.get(i));
    }
  }

  @Override
  public void write(Bag<Object> bag, List<Object> items) {
    bag.clear();
    for (int i = 0; i < items.size(); i++) {
      bag.add(items.get(i));
    }
  }

  @Override
  public Bag<Object> create(Object settings, List<Object> items) {
    return new Bag<>();
  }
}
