/**
 * Each seat's input as changes from tick to tick, and the frames that follow from them. Knows
 * nothing of packets.
 */
@NullMarked
package dev.midtick.net.internal.input;

import org.jspecify.annotations.NullMarked;
