package game;

import dev.midtick.annotation.Interpolate;
import lombok.AccessLevel;
import lombok.Getter;
import lombok.NoArgsConstructor;
import lombok.experimental.FieldDefaults;

/** Code that was generated before Lombok made {@code health} private would not compile. */
@FieldDefaults(level = AccessLevel.PRIVATE)
@NoArgsConstructor
public class Player {
  @Interpolate public float x;
  @Getter int health;
}
