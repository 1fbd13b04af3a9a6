/**
 * Watches all that a tick can reach, saved or not: finds the objects and the static fields, tells
 * what has changed and where that lies, and puts it back. It uses reflection, so nothing but the
 * doctor may load it.
 */
@NullMarked
package dev.midtick.internal.doctor.heap;

import org.jspecify.annotations.NullMarked;
