/** The command line of the sample game. It chooses a renderer; no other package uses it. */
@NullMarked
package dev.midtick.sample;

import org.jspecify.annotations.NullMarked;
