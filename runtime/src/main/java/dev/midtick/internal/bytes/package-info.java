/** Numbers and texts as bytes, for replays and save files. It uses nothing else of Midtick. */
@NullMarked
package dev.midtick.internal.bytes;

import org.jspecify.annotations.NullMarked;
