/**
 * Turns frame times into ticks with exact integer arithmetic, and paces frames. Uses only the JDK.
 */
@NullMarked
package dev.midtick.internal.time;

import org.jspecify.annotations.NullMarked;
