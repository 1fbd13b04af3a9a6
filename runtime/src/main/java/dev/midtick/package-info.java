/**
 * Midtick's public API. Start at {@link dev.midtick.StateOps} for copies and snapshots, and at
 * {@code GameLoop} for the loop. The work is done in the {@code internal} packages, which may
 * change in any release.
 */
@NullMarked
package dev.midtick;

import org.jspecify.annotations.NullMarked;
