/** The rules and the adapter for libGDX, by name and with no dependency on it. */
@NullMarked
package dev.midtick.internal.type.gdx;

import org.jspecify.annotations.NullMarked;
