/** The rules for jMonkeyEngine, by name and with no dependency on it. */
@NullMarked
package dev.midtick.internal.type.jme;

import org.jspecify.annotations.NullMarked;
