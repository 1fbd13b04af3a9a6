/** Work on arrays that knows nothing of games. Uses no other package. */
@NullMarked
package dev.midtick.internal.array;

import org.jspecify.annotations.NullMarked;
