package kit;

import java.util.Arrays;

/** A library's list, in which the last item takes the place of a removed one. */
public class Bag<E> {
  private Object[] data = new Object[2];
  private int size;

  public Bag() {}

  public int size() {
    return size;
  }

  @SuppressWarnings("unchecked")
  public E get(int index) {
    return (E) data[index];
  }

  public void add(E item) {
    if (size == data.length) {
      data = Arrays.copyOf(data, 2 * size);
    }
    data[size++] = item;
  }

  public void remove(int index) {
    data[index] = data[--size];
    data[size] = null;
  }

  public void clear() {
    while (size > 0) {
      remove(size - 1);
    }
  }
}
