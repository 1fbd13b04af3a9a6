/** The Maven goal {@code midtick:weave}. */
@NullMarked
package dev.midtick.maven;

import org.jspecify.annotations.NullMarked;
