package dev.midtick.internal.track;

import org.jspecify.annotations.Nullable;

/** Wraps an object so that hash containers compare it by identity. */
public record Identity(Object object) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Identity identity && identity.object == object;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(object);
  }
}
