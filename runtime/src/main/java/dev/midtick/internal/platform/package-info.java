/**
 * What differs between a desktop JVM, Android and a shrunk build. It uses no other package of
 * Midtick's.
 */
@NullMarked
package dev.midtick.internal.platform;

import org.jspecify.annotations.NullMarked;
