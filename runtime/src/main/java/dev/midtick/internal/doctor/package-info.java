/**
 * The doctor: runs a game's ticks in several ways, undoes them, and names the fields that behave
 * badly. One class a check; {@code Fault} holds all the wording. Uses snapshots, poses and diffs,
 * and reaches the loop only through a {@code DryRun}. It allocates freely.
 */
@NullMarked
package dev.midtick.internal.doctor;

import org.jspecify.annotations.NullMarked;
