package dev.midtick.internal.snapshot;

import dev.midtick.Snapshot;

/**
 * A {@link Snapshot} with an object table of its own.
 *
 * @param <T> the root of the state
 */
public final class SingleImage<T> implements Snapshot<T> {
  private final Camera camera;
  private final Image image = new Image();

  /** Creates an empty snapshot. */
  public SingleImage(Camera camera) {
    this.camera = camera;
  }

  @Override
  public void capture(T state) {
    camera.capture(state, image);
  }

  @Override
  public void restore() {
    image.restore();
  }

  @Override
  public long checksum() {
    return image.checksum();
  }
}
