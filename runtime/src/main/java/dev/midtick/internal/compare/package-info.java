/**
 * Checksums and diffs. They read saved states, never the live objects, and depend neither on
 * identity hashes, nor on hash order, nor on the JVM.
 */
@NullMarked
package dev.midtick.internal.compare;

import org.jspecify.annotations.NullMarked;
