/**
 * Checksums and diffs. Both read saved images, never the live objects, and neither depends on
 * identity hashes, hash order or the JVM.
 */
@NullMarked
package dev.midtick.internal.compare;

import org.jspecify.annotations.NullMarked;
