/**
 * Runs the game in Midtick's loop, alone or in every mode at once. All renderers share it; it uses
 * none of them.
 */
@NullMarked
package dev.midtick.sample.play;

import org.jspecify.annotations.NullMarked;
